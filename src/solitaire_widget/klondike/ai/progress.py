"""What counts as progress in Klondike, and the lines that lead to it, using only visible cards."""

from collections import Counter, deque
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import groupby

from ...core.cards import Card
from ...core.lines import MOST_PARTS_NAMED, MoveSequence
from ...core.moves import DRAW, Move
from ...core.observation import MASK
from ...support.jobs import Steps, finish
from ..position import KlondikePosition
from ..tableau import FITS_ON
from ..view import KlondikeObservation, idle_passes
from .bits import places_in_reach
from .reasons import is_safe

_MOST_POSITIONS = 1200
# These limits prevent endless loops. No sensible game reaches them.
_MOST_IDLE_PASSES, _MOST_REARRANGEMENTS, _MOST_MOVES_OF_A_CARD = 3, 3, 12


def plans_in(position: KlondikePosition) -> Iterator[MoveSequence]:
    """Yield each card move, and the draws that lead to each move of a stock card.

    While any stock card is unseen, a single draw replaces the stock cards' plans.
    """
    moves = (move for move in _distinct(position) if move.card)
    yield from ((move,) for move in moves if not _changes_nothing(position, move))
    if MASK in position.stock:
        yield (DRAW,)
        return
    talon = position.waste + position.stock
    for place, draws in places_in_reach(position):
        if draws:
            drawn = position._replace(waste=talon[: place + 1], stock=())
            moves = (move for move in _distinct(drawn) if move.card is talon[place])
            yield from ((DRAW,) * draws + (move,) for move in moves)


def _distinct(position: KlondikePosition) -> list[Move]:
    """Return the legal moves, leaving out those to any empty column but the first."""
    spare = [number for number, (_, up) in enumerate(position.columns, 1) if not up][1:]
    return [move for move in position.legal_moves() if move.target not in spare]


def _changes_nothing(position: KlondikePosition, move: Move) -> bool:
    """Whether the move takes a whole column to an empty one."""
    found = position.find(move.card) if move.card else None
    if not found or not isinstance(move.target, int) or position.columns[move.target - 1].up:
        return False
    return not found[1] and not position.columns[found[0]].down


def column_turned_up(position: KlondikePosition, move: Move) -> int | None:
    """The number of the column in which a move turns up a card, if it does."""
    found = position.find(move.card) if move.card else None
    return found[0] + 1 if found and not found[1] and position.columns[found[0]].down else None


def makes_progress(position: KlondikePosition, plan: MoveSequence) -> bool:
    """Whether a plan shows a card, plays to a foundation or plays from the stock.

    The points for those moves do not matter, since the rules may set them to zero.
    """
    move = plan[-1]
    if move.card is None or move.target == "F" or column_turned_up(position, move):
        return True
    return len(plan) > 1 or move.card in position.waste


def was_taken_back(observation: KlondikeObservation, move: Move) -> bool:
    """Whether this move would return a card that was deliberately taken off its foundation."""
    is_return = observation.masked.rules.take_back and move.target == "F"
    return is_return and any(entry.move == move for entry in observation.history)


def safe_move(observation: KlondikeObservation) -> Move | None:
    """Return a foundation move for a card that is no longer needed and was not taken back."""
    position, made = observation.masked, {entry.move for entry in observation.history}
    # When a draw turns several cards, playing a waste card changes which others can be reached.
    spacers = position.waste[-1:] if position.rules.draw > 1 else ()
    for move in position.legal_moves():
        card = move.card if move.target == "F" and move not in made else None
        if card and card not in spacers and is_safe(position, card):
            return move
    return None


def useful_plans(observation: KlondikeObservation) -> Steps[list[MoveSequence]]:
    """The plans worth following, with direct progress first. Following them ends the game."""
    position, every_plan = observation.masked, [*plans_in(observation.masked)]
    moved = Counter(entry.move.card for entry in observation.history if entry.move.card)
    plans = [plan for plan in every_plan if makes_progress(position, plan)]
    returns = [plan for plan in plans if was_taken_back(observation, plan[-1])]
    if not (plans := [plan for plan in plans if plan not in returns]):
        gone_home = {entry.move.card for entry in observation.history if entry.move.target == "F"}
        is_sane = all(count < _MOST_MOVES_OF_A_CARD for count in moved.values())
        line = (yield from detour(position, gone_home)) if is_sane else None
        return [line] if line else returns[:1]
    if idle_passes(observation) >= _MOST_IDLE_PASSES:
        return [min(plans, key=len)]
    return plans + [plan for plan in every_plan if _rearranges(observation, plan[0], moved)]


def _rearranges(observation: KlondikeObservation, move: Move, moved: Counter[Card]) -> bool:
    """Whether the move earns nothing, but empties a column or uncovers a card for a foundation."""
    position, card = observation.masked, move.card
    if not card or move.target == "F" or not (found := position.find(card)):
        return False
    earlier = (entry.move.card for entry in reversed(observation.history) if entry.move.card)
    if card is next(earlier, None) or moved[card] >= _MOST_REARRANGEMENTS:
        return False
    down, run = position.columns[found[0]]
    if not found[1]:
        return not down
    under = run[found[1] - 1]
    return position.foundation_rank(under.suit) == under.rank - 1


def line_for(position: KlondikePosition, plan: MoveSequence) -> MoveSequence:
    """The plan, and then the moves that it makes possible, if those are the point of it."""
    if len(plan) > 1 and plan[0].card:
        return plan  # it is a detour
    if plan[-1].card is None or column_turned_up(position, plan[-1]):
        return plan
    at_once = {p[-1].card for p in plans_in(position) if makes_progress(position, p)}
    lines, nearest = [(plan, after(position, plan))], plan if makes_progress(position, plan) else ()
    for _ in range(2):
        following = []
        for line, now in lines:
            for more in sorted(plans_in(now), key=len):
                last = more[-1]
                if last.card in (None, plan[-1].card, *at_once) or not makes_progress(now, more):
                    continue
                if len(more) > 1 and nearest:
                    continue  # a second search through the stock is too much to foresee
                if column_turned_up(now, last):
                    return line + more
                nearest = nearest or line + more
                following.append((line + more, after(now, more)))
        lines = following[:4]
    return nearest or plan


def ways_to_show(position: KlondikePosition, line: MoveSequence) -> list[MoveSequence]:
    """The line, alone or with the progress that it allows. Those that turn up a card come first."""
    now = after(position, line)
    plans = [plan for plan in plans_in(now) if plan[-1].card and makes_progress(now, plan)]
    longer = sorted((line + line_for(now, plan) for plan in plans), key=len)
    lines = [line, *(way for way in longer if len([*groupby(way)]) <= MOST_PARTS_NAMED)]
    return sorted(lines, key=lambda way: not column_turned_up(after(position, way[:-1]), way[-1]))


def after(position: KlondikePosition, line: MoveSequence) -> KlondikePosition:
    for move in line:
        position = position.moved(move)
    return position


def detour(start: KlondikePosition, gone_home: Collection[object]) -> Steps[MoveSequence | None]:
    """The shortest line that makes progress through moves that look useless on their own.

    It is empty if there is certainly no such line, and None if the search could not tell. A card in
    `gone_home` makes no progress by returning to its foundation.
    """
    talon = start.waste + start.stock
    in_reach = [talon[place] for place, _ in places_in_reach(start)]
    seen = {frozenset(start.columns)}
    queue = deque([(start._replace(stock=(), waste=()), tuple[Move, ...]())])
    while queue:
        if len(seen) > _MOST_POSITIONS:
            return None
        yield
        position, line = queue.popleft()
        for move in position.legal_moves():
            assert move.card
            is_home = move.target == "F" and move.card.rank > start.foundation_rank(move.card.suit)
            if column_turned_up(position, move) or (is_home and move.card not in gone_home):
                return (*line, move)
            if (shape := frozenset((moved := position.moved(move)).columns)) in seen:
                continue
            if any(_has_a_place(moved, card) for card in in_reach):
                moved = moved._replace(stock=start.stock, waste=start.waste)
                plays = (plan for plan in plans_in(moved) if plan[-1].card in in_reach)
                return (*line, move, *min(plays, key=len))
            seen.add(shape)
            queue.append((moved, (*line, move)))
    return ()


def _has_a_place(position: KlondikePosition, card: Card) -> bool:
    fills = card.rank == 13 or position.rules.empty_column == "any"
    return any(card in FITS_ON[up[-1]] if up else fills for _, up in position.columns)


def has_no_useful_move(observation: KlondikeObservation) -> bool:
    """Whether the cards that have been seen prove that nothing more can be gained."""
    position = observation.masked
    if position.is_won or any(makes_progress(position, plan) for plan in plans_in(position)):
        return False
    return _is_dead_end(position)


@lru_cache(maxsize=64)
def _is_dead_end(position: KlondikePosition) -> bool:
    return finish(detour(position, ())) == ()
