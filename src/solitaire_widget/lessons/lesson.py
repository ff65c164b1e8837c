"""The public `Lesson` class: a sequence of steps, and one learner's progress through them."""

from collections.abc import Iterable
from itertools import islice

from ..game.game import Game, game_of
from ..records import homework
from ..support.checks import flag, person, sentence, whole_number
from ..support.errors import quoted
from ..support.exports import LESSON_WORK, export
from ..support.files import FilePath
from ..support.grids import Row, html_grid, text_grid
from ..support.public_objects import PublicObject
from ..words import say
from .marking import to_hand_in
from .step import Step
from .tutor import Progress, Tutor

MOST_STEPS, MOST_TRIES = 200, 50


class Lesson(PublicObject[Tutor]):
    """A list of up to 200 steps. Show it with `SolitaireWidget(lesson)`.

    It keeps the learner's `progress`, and a notebook shows that as a grid. For a test, `tries`
    closes a step after that many wrong tries, and `show_answers=False` takes away Answer.

    >>> lesson = Lesson([Step(Klondike(deal=7), "Move the queen.", goal="QD")], title="Columns")
    >>> lesson.play("QD>7")
    >>> lesson.finished
    True
    """

    def __init__(
        self,
        steps: Iterable[Step],
        title: str = "",
        *,
        tries: int | None = None,
        show_answers: bool = True,
    ) -> None:
        listed = tuple(islice(steps, MOST_STEPS + 1)) if isinstance(steps, Iterable) else ()
        if not 0 < len(listed) <= MOST_STEPS or not all(isinstance(s, Step) for s in listed):
            raise ValueError(
                f"steps must be a list of 1 to {MOST_STEPS} Steps, not {quoted(steps)}."
            )
        self._engine = Tutor(
            listed,
            "",
            None if tries is None else whole_number("tries", tries, 1, MOST_TRIES),
            flag("show_answers", show_answers),
        )
        self.title = title

    @property
    def title(self) -> str:
        """The title shown above the cards. You can change it."""
        return str(self._engine.title)

    @title.setter
    def title(self, title: str) -> None:
        self._engine.title = sentence("title", title) or say("lesson.title")
        self._engine.key = ""

    @property
    def player_name(self) -> str:
        """The name that the work is handed in under. You can change it."""
        return self._engine.player_name

    @player_name.setter
    def player_name(self, name: str) -> None:
        self._engine.player_name = person("player_name", name)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps, in order."""
        return self._engine.steps

    @property
    def progress(self) -> list[Progress]:
        """For each step: `passed`, `wrong_tries` and `saw_answer`."""
        return self._engine.progress.copy()

    @property
    def finished(self) -> bool:
        """Whether every step has been passed, apart from the explanations."""
        return self._engine.finished

    @property
    def game(self) -> Game:
        """The game of the present step."""
        return game_of(self._engine.game)

    def play(self, move: str) -> str | None:
        """Try a move, or `"done"`. Returns why it was wrong; None if it was not."""
        complaint = self._engine.play(move)
        return complaint and str(complaint)

    def reply(self, reply: str | float) -> str | None:
        """Reply to a `Question`, with a number or a choice. Returns why it was wrong, or None.

        Text that cannot be read gets advice, and is not a wrong try.
        """
        complaint = self._engine.reply(reply)
        return complaint and str(complaint)

    def next_step(self) -> None:
        """Go to the next step, whether or not this one is passed. At the end, this does nothing."""
        self._engine.next_step()

    def save(self, path: FilePath) -> None:
        """Write the learner's tries to a file, to hand in. `gradebook` marks it."""
        export(path, homework.to_json(to_hand_in(self._engine)), LESSON_WORK, "save()")

    def result_code(self) -> str:
        """Return what `save` writes, as a code to paste into a message."""
        return homework.to_code(to_hand_in(self._engine))

    def _grid(self) -> tuple[Row, list[Row]]:
        header = [say(f"lesson.column.{name}") for name in ("step", *Progress._fields)]
        no, yes = say("lesson.no"), say("lesson.yes")
        return header, [
            (number, yes if passed else no, tries, yes if saw_answer else no)
            for number, (passed, tries, saw_answer) in enumerate(self.progress, 1)
            if number - 1 in self._engine.marked
        ]

    def __repr__(self) -> str:
        return f"{self.title}\n{text_grid(*self._grid())}"

    def _repr_html_(self) -> str:
        return html_grid(*self._grid(), caption=self.title)
