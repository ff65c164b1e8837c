"""What a lesson's question adds to its screen: a form for the reply, and the moves that follow."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ...core.engine import Engine
from ...core.phrasing import awards_in_words
from ...lessons.goals import make
from ...lessons.replies import ExpectedReply, UnreadableReply
from ...lessons.tutor import Tutor
from ...words import joined, say
from ...words.language import Language
from ..protocol import Button, ChoiceJson, ReplyForm

_MOST_AWARDS_LISTED = 6


def reply_form(lesson: Tutor, expected: ExpectedReply, send: Callable[[str], None]) -> ReplyForm:
    tried, is_open = lesson.wrong_replies[lesson.index], lesson.is_open
    is_known = lesson.is_passed or lesson.shows_answer

    def choice(number: int, text: str) -> ChoiceJson:
        name = expected.read(text)
        action = partial(lambda reply, _: send(reply), name)
        button = Button(f"choice-{number}", action, text, enabled=is_open and name not in tried)
        is_right = is_known and expected.is_right(name)
        return {
            "button": button,
            "verdict": "right" if is_right else "wrong" if name in tried else "",
        }

    check = Button("reply", lambda press: send(press.text("reply")), "", "primary", enabled=is_open)
    return {
        "label": say("lesson.reply.label"),
        "choices": [choice(*numbered) for numbered in enumerate(expected.choices, 1)],
        "check": None if expected.choices else check,
    }


def was_tried(lesson: Tutor, expected: ExpectedReply, text: str, language: Language) -> bool:
    """Pressing Enter again on the same wrong reply must not use up another try."""
    with suppress(UnreadableReply):
        tried = map(expected.meaning, lesson.wrong_replies[lesson.index])
        return expected.meaning(expected.read(text, language)) in tried
    return False


def explanation(lesson: Tutor) -> str:
    """The step's own sentence, and then what the moves after a teacher's question earned."""
    exercise = lesson.exercise
    awards = lesson.game.referee.awards[len(exercise.begun().referee.awards) :]
    if not exercise.expected or exercise.key:  # a built-in step's sentence does the sum itself
        awards = []
    groups = [awards] if len(awards) > _MOST_AWARDS_LISTED else [[award] for award in awards]
    return joined([exercise.right, *map(awards_in_words, groups)])


class Demonstration:
    """The lesson has played a question's moves at once. This shows them one at a time."""

    def __init__(self, lesson: Tutor, moves: list[str]) -> None:
        self.game: Engine = lesson.exercise.begun()
        self._moves, self._lesson = [*moves], lesson
        self._shown_for = lesson.game.referee
        self.advance()

    @property
    def is_running(self) -> bool:
        """It stops if the learner goes to another step, or begins this one again."""
        return bool(self._moves) and self._lesson.game.referee is self._shown_for

    def advance(self) -> None:
        make(self.game, self._moves.pop(0))
