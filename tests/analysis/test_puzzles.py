import random

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.grades import ease
from solitaire_widget.core.engine import Engine
from solitaire_widget.game.game import game_of
from solitaire_widget.game.registry import BY_CLASS
from solitaire_widget.support.jobs import finish
from tests.own_games import defined

either_game = pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])


def passes(step, game, moves):
    """Whether the moves meet the step's goal in another game that looks the same."""
    for move in moves:
        game.play(move)
    return step._engine.goal.is_met(game._engine, moves)


def lookalike(step, rng):
    """Even the waste under the cards on show is shuffled in with the hidden ones."""
    position = step.game.view().sample(rng).position
    if isinstance(step.game, sw.Klondike):
        shown = next(p for p in step.game._scene().piles if p.id == "waste").faces_in_view()
        buried = len(position.waste) - len(shown)
        cards = rng.sample(
            [*position.waste[:buried], *position.stock], buried + len(position.stock)
        )
        position = position._replace(waste=(*cards[:buried], *shown), stock=tuple(cards[buried:]))
    return game_of(Engine(BY_CLASS[type(step.game)], position))


@either_game
@pytest.mark.parametrize("level, lengths", [(1, {2}), (2, {3}), (3, {4, 5, 6})])
@pytest.mark.sweep
def test_an_answer_holds_whatever_is_hidden_and_from_level_two_greedy_fails(kind, level, lengths):
    lesson, rng = sw.puzzles(kind, count=6, level=level, seed=1), random.Random(1)
    assert len({step.text[:4] for step in lesson.steps}) > 1
    for step in lesson.steps:
        assert len(step.answer) in lengths and step.answer[0].card.label in step.explanation
        assert all(passes(step, lookalike(step, rng), step.answer) for _ in range(10))
        alone = sw.Lesson([step])
        for _ in step.answer * (level > 1):
            alone.play(sw.players.greedy(alone.game.view()) or "done")
        assert not alone.finished
        for move in step.answer:
            assert lesson.play(move) is None
        lesson.next_step()
    assert lesson.finished


@either_game
def test_a_seed_gives_the_same_set_so_that_it_can_be_homework(kind, tmp_path):
    lesson = sw.puzzles(kind, 3, 2, seed=5)
    for move in lesson.steps[0].answer:
        lesson.play(move)
    lesson.save(tmp_path / "mine.json")
    book = sw.gradebook(tmp_path, sw.puzzles(kind, 3, 2, seed=5))
    assert (book.rows[0].passed, book.notes) == (1, [])
    assert sw.gradebook(tmp_path, sw.puzzles(kind, 3, 2, seed=6)).rows == []


def test_another_line_passes_too_but_done_does_not():
    steps = [step for step in sw.puzzles(sw.Klondike, 12, 1, 1).steps if "Earn" in step.text]
    others = 0
    for step in steps:
        lesson = sw.Lesson([step])
        assert lesson.play("done") and not lesson.finished
        for first, position in step.game.position.successors():
            for second in position.legal_moves():
                lesson = sw.Lesson([step])
                lesson.play(first)
                lesson.play(second)
                others += lesson.finished and [first, second] != step.answer
    assert others


@pytest.mark.parametrize("option", [{"level": 4}, {"count": 0}, {"seed": "a"}])
def test_a_bad_option_is_named(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        sw.puzzles(sw.Klondike, **option)


def test_a_game_of_ones_own_says_that_it_has_none():
    with pytest.raises(ValueError, match="Golf has no built-in puzzles"):
        sw.puzzles(defined("Golf"))


@either_game
@pytest.mark.long
def test_graded_deals_can_be_won_and_come_in_order(kind):
    deals = [sw.winnable_deal(kind, seed=1, difficulty=d) for d in ("easy", "medium", "hard")]
    assert [sw.solve(kind(deal), 60, shorten=False).verdict for deal in deals] == ["winnable"] * 3
    easy, medium, hard = (finish(ease(BY_CLASS[kind], kind(1).rules, deal)) for deal in deals)
    assert easy > medium > hard
    with pytest.raises(ValueError, match="difficulty"):
        sw.winnable_deal(kind, difficulty="tough")
