"""Puzzles from the middle of real games."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.awards import total
from ..core.cards import Card
from ..core.definition import AnyDefinition
from ..core.difficulty import PuzzleGoal, PuzzleKit
from ..core.engine import Engine
from ..core.position import Position
from ..core.referee import OVER, PLAYING, Referee
from ..core.rules import Rules
from ..game.advice import advise
from ..game.game import Game, game_of
from ..game.registry import require_kind
from ..lessons.goals import Goal, in_words
from ..lessons.lesson import MOST_STEPS, Lesson
from ..lessons.step import Step
from ..support import checks
from ..support.jobs import Steps, finish
from ..support.public_objects import engine_of
from ..words import joined, say
from .foresight import POINTS, Solution, solutions


class _Level(NamedTuple):
    """The requirements for a puzzle at one level of difficulty."""

    fewest_moves: int
    most_moves: int
    best_odds: float  # the highest allowed chance of solving it by moving at random
    beats: tuple[str, ...]  # the computer players that must fail to solve it


LEVELS = {
    1: _Level(2, 2, 0.6, ()),
    2: _Level(3, 3, 0.3, ("greedy",)),
    3: _Level(4, 6, 0.1, ("greedy", "steady")),
}
_FIRST_MOVE, _MOST_DEALS_A_PUZZLE = 4, 300


def puzzles(
    game: type[Game],
    count: int = 10,
    level: int = 1,
    seed: int | None = 1,
    *,
    rules: Rules | None = None,
) -> Lesson:
    """A lesson of puzzles, each of which can be worked out from the visible cards.

    `level` is 1 to 3. The same `seed` and level give the same puzzles, as homework needs.
    With `seed=None` one is picked, and the title names it.

    >>> lesson = puzzles(Klondike, count=3, level=2, seed=1)
    >>> table = SolitaireWidget(lesson)
    """
    kind = require_kind("puzzles", game)
    seed = random.SystemRandom().randrange(1, 10**6) if seed is None else seed
    return finish(
        puzzle_set(
            kind,
            kind.checked_rules(rules),
            checks.whole_number("count", count, 1, MOST_STEPS),
            checks.whole_number("level", level, 1, len(LEVELS)),
            checks.whole_number("seed", seed, 0, 10**20),
        )
    )


def puzzle_set(
    kind: AnyDefinition, rules: Rules, count: int, level: int, seed: int
) -> Steps[Lesson]:
    if not (kit := kind.puzzle_kit):
        raise ValueError(
            f"{kind.title} has no built-in puzzles. You can write your own with sw.Step and "
            "sw.Lesson."
        )
    rng, steps = random.Random(f"puzzles {level} {seed}"), []
    used: Counter[str] = Counter()
    for _ in range(count):
        for _ in range(_MOST_DEALS_A_PUZZLE):
            game = Engine(kind, kind.dealt(1 + int(rng.random() * 10**9), rules))
            if step := (yield from _puzzle_in(game, kit, LEVELS[level], used)):
                steps.append(step)
                break
        else:
            raise ValueError(say("puzzle.none", level=level))
    lesson = Lesson(steps, say("puzzle.title", game=kind.title, level=level, seed=seed))
    engine_of(lesson).puzzles = kind.name, level, seed
    engine_of(lesson).key = f"{kind.title} puzzles, level {level}, set {seed}"
    return lesson


def _puzzle_in(
    game: Engine, kit: PuzzleKit[Position], level: _Level, used: Counter[str]
) -> Steps[Step | None]:
    """Play with `steady`, and return the first puzzle whose kind of goal is not overused."""
    while game.status is not OVER:
        if game.status is not PLAYING:
            game.act(Referee.start)
            continue
        if len(game.referee.moves_of_round) >= _FIRST_MOVE and 2 < len(game.legal_moves()) < 10:
            start = Engine(game.definition, game.position)
            on_show = frozenset(c for pile in start.scene().piles for c in pile.faces_in_view())
            found = yield from solutions(kit, start.position, on_show, level.most_moves)
            for way in sorted(
                found, key=lambda way: (used[way.goal.kind], -len(way.line), way.odds)
            ):
                is_fresh = used[way.goal.kind] <= used.total() / 2
                if is_fresh and (yield from _is_of_level(start, kit, way, level)):
                    used[way.goal.kind] += 1
                    return _step(start, kit, way)
        move = (yield from advise("steady", game.observation())).move
        game.act(Referee.play, move) if move else game.act(Referee.done)
    return None


def _is_of_level(
    start: Engine, kit: PuzzleKit[Position], way: Solution, level: _Level
) -> Steps[bool]:
    if len(way.line) < level.fewest_moves or way.odds > level.best_odds:
        return False
    goal = _StepGoal(kit, start.position, way.goal)
    for player in level.beats:
        game = start.fresh_copy()
        for _ in way.line:
            if move := (yield from advise(player, game.observation())).move:
                game.act(Referee.play, move)
            if goal.is_met(game, []):
                return False
    return True


class _StepGoal(Goal):
    """A lesson goal that checks a `PuzzleGoal`. Done earns points, but never solves a puzzle."""

    takes_done, refuses_wrong_cards = False, True

    def __init__(self, kit: PuzzleKit[Position], start: Position, goal: PuzzleGoal) -> None:
        self._kit, self._start, self._goal = kit, start, goal
        self.written = goal[:2]

    def is_met(self, game: Engine, made: Sequence[str]) -> bool:
        if self._goal.kind == POINTS:
            return game.score >= int(self._goal.what)
        return self._goal in self._kit.goals(self._start, game.position)

    def shortfall(self, game: Engine) -> str:
        if self._goal.kind == POINTS and game.referee.is_open:
            return say("lesson.short", score=game.score, goal=self._goal.what)
        return super().shortfall(game)


def _step(start: Engine, kit: PuzzleKit[Position], way: Solution) -> Step:
    (kind, what, pile), count = way.goal, len(way.line)
    topic = "puzzle" if kind == POINTS else f"{start.definition.name}.puzzle"
    key, label = f"{topic}.{kind}", what.label if isinstance(what, Card) else what
    numbered = [
        say("puzzle.move", number=number, move=move)
        for number, move in enumerate(_explained(start, way), 1)
    ]
    step = Step(
        game_of(start),
        say(key, what=label, count=count),
        _StepGoal(kit, start.position, way.goal),  # type: ignore[arg-type]
        point_at=what if isinstance(what, Card) else pile.split(),
        within=count,
        answer=way.line,
        right=say("puzzle.explained", moves=joined(numbered)),
    )
    engine_of(step).reasons = numbered
    engine_of(step).set_key(key, what=label, count=count)
    return step


def _explained(start: Engine, way: Solution) -> Iterator[str]:
    """Describe each move with its purpose: the first later move that it enables, or its points."""
    position, line = start.position, way.line
    for index, move in enumerate(line):
        after, words = position.moved(move), in_words(move, start)
        was, now = set(position.legal_moves()), set(after.legal_moves())
        then = next((m for m in line[index + 1 :] if m in now and m not in was), None)
        points = total(position.awards(move, position.limit_ms))
        if (
            then
            and then.card
            and then.card is not move.card
            and not (points and way.goal.kind == POINTS)
        ):
            key = "puzzle.place" if then.target == move.target else "puzzle.for"
            yield say(key, move=words, card=then.card.label)
        elif points > 0:
            yield say("puzzle.earns", move=words, count=points)
        else:
            yield say("puzzle.plain", move=words)
        position = after
