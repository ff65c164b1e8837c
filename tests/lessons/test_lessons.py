import pytest

import solitaire_widget as sw
from solitaire_widget.support.jobs import finish
from solitaire_widget.words import PHRASES
from tests.helpers import COURSES, klondike, play, universe


def sixes(**options):
    return klondike("6D", "<AC> 5H", "6S", "6C", "2C", "2S", "KS", stock="9H", **options)


def lesson_of(goal, game=None, **options):
    return sw.Lesson([sw.Step(game or sixes(), "Move 5♥.", goal, **options)])


def test_a_wrong_try_is_explained_counted_and_taken_back():
    lesson = lesson_of("5H>3", wrong="Think of spades.")
    assert "colours must alternate" in lesson.play("5H>1")
    assert lesson.play("5H>4") == (
        "That move earns 23 points. It is allowed, but it is not what this step asks. "
        "Think of spades."
    )
    assert (lesson.game.history, lesson.game.score, lesson.finished) == ([], 0, False)
    assert lesson.play("5h to 3") is None
    assert lesson.progress == [(True, 2, False)] and lesson.finished
    assert "passed" in lesson.play("draw")


@pytest.mark.parametrize(
    ("goal", "moves"),
    [
        ("5H", "5H>4"),
        ("5h -> 3", "5H"),
        ("5H>3 AC>F", "5H>3 AC>F"),
        (["draw", "done"], "draw Done"),
        (24, "5H>3 AC>F"),
        (lambda game: game.view().foundations["C"] == 2, "5H>3 AC>F 2C>F"),
    ],
)
def test_each_kind_of_goal_is_met_by_its_last_move_and_has_an_answer(goal, moves):
    lesson = lesson_of(goal)
    for move in moves.split():
        assert not lesson.finished
        assert lesson.play(move) is None
    assert lesson.finished
    assert len(finish(lesson.steps[0]._engine.find_answer())) == len(moves.split())


def test_free_play_fails_when_the_moves_or_the_game_run_out():
    lesson = lesson_of(23, within=1)
    assert lesson.play("draw").endswith("Your score would be 0, but you need 23.")
    lesson = lesson_of(lambda game: game.solved)
    assert lesson.play("draw") is None
    assert "does not meet the goal" in lesson.play("done")
    assert lesson.game.status == "playing"


def test_play_on_the_game_itself_is_judged_too():
    lesson = lesson_of("5H>3")
    lesson.game.play("draw")
    lesson.game.play("5H>3")
    assert lesson.progress == [(True, 1, False)]


def test_a_wrong_card_is_free_unless_the_step_is_about_it():
    game = universe("8D - - - - -", "2C - - - - -")
    lesson = lesson_of("8D", game)
    assert "does not fit" in lesson.play("2C") and lesson.game.score == 0
    lesson = lesson_of("2C", game)
    assert lesson.play("2C") is None and lesson.game.score == -500


def test_a_step_keeps_its_own_copy_and_a_manual_clocks_time(clock):
    game = play(sixes(timed=True, clock=clock), "draw")
    clock.advance(75)
    lesson = lesson_of("5H>3", game)
    clock.advance(1000)
    lesson.play("5H>4")
    assert (lesson.game.bonus_factor, len(game.history)) == (15, 1)
    assert not lesson_of("5H>3", sixes(timed=True)).game.timed


def test_a_goal_that_raises_is_reported_and_not_held_against_the_learner():
    lesson = lesson_of(lambda game: game.score and game.stars)
    assert "AttributeError" in lesson.play("5H>3")
    assert lesson.progress == [(False, 0, False)]


def test_a_lessons_text_stays_text():
    lesson = sw.Lesson(lesson_of("5H").steps, title="<script>x</script>")
    assert "<script>" not in lesson._repr_html_() and "<script>" in repr(lesson)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lesson_of("5H>1"), "goal cannot be played.*alternate"),
        (lambda: lesson_of("5X>1"), "not a card"),
        (lambda: lesson_of(""), "goal must contain"),
        (lambda: lesson_of(2.5), "goal must be"),
        (lambda: lesson_of(None, answer="5H>3"), "no goal is an explanation"),
        (lambda: lesson_of(100_000, within=1), "cannot be met with within=1"),
        (lambda: lesson_of(lambda game: game.solved, within=2), "cannot be met"),
        (lambda: lesson_of(100, klondike("AS")), "cannot be met"),
        (lambda: lesson_of(0), "met before any move"),
        (lambda: lesson_of(99, answer="5H>3"), "does not meet the goal"),
        (lambda: lesson_of("draw draw", within=1), "ends before draw"),
        (lambda: lesson_of("5H", point_at="AC"), "not visible"),
        (lambda: lesson_of("draw", play(klondike("AS"), "AS")), "is already over"),
        (lambda: sw.Step(sixes(), "x" * 2001, "5H"), "at most 2,000"),
        (lambda: sw.Step("text", sixes(), "5H"), "takes a game"),
        (lambda: sw.Lesson([]), "Steps"),
        (lambda: sw.Lesson("title", lesson_of("5H").steps), "Steps"),
    ],
)
def test_a_bad_lesson_is_refused_when_it_is_written(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


@pytest.mark.parametrize("name", COURSES)
def test_every_step_of_a_course_is_played_wrongly_and_rightly(name):
    lesson, kinds = COURSES[name](), set()
    for number, step in enumerate(lesson.steps):
        assert lesson.play("7C>9")
        assert lesson.play("draw" if finish(step._engine.find_answer()) == ["done"] else "done")
        assert lesson.progress[number] == (False, 2, False)
        assert [lesson.play(move) for move in step._engine.answer] == [None] * len(
            step._engine.answer
        )
        assert lesson.progress[number].passed
        kinds |= {award.kind for award in lesson.game.awards}
        lesson.next_step()
    every_award = {key.split(".")[-1] for key in PHRASES if key.startswith(f"{name}.award.")}
    assert lesson.finished and kinds == every_award


def test_a_card_as_a_goal_is_not_met_by_dropping_it_where_it_does_not_fit():
    lesson = lesson_of("8D", universe("8D - - - - -", "2C - - - - -", bases="7S QH", series=3))
    assert "does not fit" in lesson.play("8D>2") and not lesson.finished
    lesson.game.play("8D>2")
    assert (lesson.finished, lesson.game.score) == (False, 0)
    assert lesson.play("8D>1") is None and lesson.finished


def test_a_goal_that_only_a_mistake_or_a_repeat_can_meet_is_not_called_impossible():
    wrong = lesson_of(
        lambda game: game.score < 0, universe("8D - - - - -", "2C - - - - -"), within=1
    )
    assert wrong.play("2C") is None and wrong.finished
    patient = lesson_of(lambda game: len(game.history) == 3, klondike(stock="9H"), within=3)
    assert [patient.play("draw") for _ in range(3)] == [None] * 3 and patient.finished


def test_a_step_shows_what_was_revealed_and_pointed_at_in_its_game():
    game = sixes()
    game.reveal()
    game.point_at("AC")
    lesson = lesson_of("5H>3", game, point_at="6S")
    for _ in range(2):
        assert "<A♣>" in str(lesson.game) and lesson.game._scene().marks.rings == ("AC", "6S")
        assert lesson.play("5H>4")
