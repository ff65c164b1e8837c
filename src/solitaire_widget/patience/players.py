"""Hints and computer players for any user's game. They use only the visible cards."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator
from statistics import fmean

from ..core.default_players import MOST_MOVES
from ..core.hint import Hint
from ..core.lines import DONE, MoveSequence
from ..core.moves import DRAW, Move
from ..core.observation import Observation
from ..support.jobs import Steps
from ..words import say
from .evaluation import Evaluation
from .mechanics import State
from .position import PatiencePosition, turns_up_a_card, visible_cards
from .search import Frontier, Node, ignoring_pile_order

# How many positions each player may look at for one move.
STEADY, EXPERT = 1000, 4000
# In the default evaluation's units: the value of earning typical points, and the cost of any move.
WORTH_OF_SCORING, _COST_OF_A_MOVE = 1.5, 0.05
MOST_IDLE_MOVES, _IDLE_MOVES_TO_GIVE_UP, _MOST_REPEATS = 20, 200, 20
_LEAST_GAIN = 1e-6


def computer_move(observation: Observation[PatiencePosition], most: int) -> Steps[Hint]:
    if len(observation.history) >= MOST_MOVES:
        return Hint(None, say("advice.gives_up"))
    return (yield from hint(observation, most))


def hint(observation: Observation[PatiencePosition], most: int = EXPERT) -> Steps[Hint]:
    line, reason = yield from best_line(observation, most)
    return Hint(line[0] if line else None, reason)


def best_line(
    observation: Observation[PatiencePosition], most: int = EXPERT
) -> Steps[tuple[MoveSequence, str]]:
    """The moves towards the best position that the search finds, and the reason for them.

    If none is better than the present one, it is a draw, or else a way to any points left.
    """
    search = _Lookahead(observation)
    if search.is_hopeless:
        return DONE, say("advice.gives_up")
    nodes = yield from search.explore(most)
    best = search.best([search.root, *search.worth_reaching(nodes)])
    if best.parent:
        return search.advice(best)
    if search.should_draw():
        return (DRAW,), say("patience.hint.draw")
    if scoring := (yield from search.nearest_points(most)):
        return search.advice(scoring)
    if turning_up := [node for node in nodes if node in search.reveals]:
        return search.advice(search.best(turning_up))
    if drawing := search.way_to_a_draw(nodes):
        return (*search.advice(drawing)[0], DRAW), say("patience.hint.allows_draw")
    return DONE, say("advice.gives_up")


def greedy(observation: Observation[PatiencePosition]) -> Hint:
    """Choose the move that earns the most. If none earns points, choose by the evaluation."""
    best = max(observation.legal_moves(), key=observation.points_for)
    if len(observation.history) >= MOST_MOVES:
        return Hint(None, say("advice.gives_up"))
    if (points := observation.points_for(best)) > 0:
        return Hint(best, say("advice.most_points", points=points))
    search = _Lookahead(observation)
    nodes = [node for node in search.children(search.root) if search.is_new(node.state)]
    nodes = [search.valued(node) for node in nodes if node.points == 0]
    choice = max(nodes, key=lambda node: node.value, default=None)
    is_better = choice and choice.value > search.root.value
    if not is_better and search.should_draw():
        return Hint(DRAW, say("advice.nothing_earns"))
    if choice and (is_better or observation.masked.trail.idle_moves < MOST_IDLE_MOVES):
        line, reason = search.advice(choice)
        return Hint(line[0], reason)
    return Hint(None, say("advice.gives_up"))


class _Lookahead:
    """A search that stops wherever an unseen card turns up.

    The unseen cards are guessed, because the user's rules must be given real ones.
    """

    def __init__(self, observation: Observation[PatiencePosition]) -> None:
        self._position = observation.guess(observation.rng())
        self._mechanics, self._evaluation = (
            self._position.mechanics,
            Evaluation(self._position.plan),
        )
        self._earlier_cards = set(self._position.trail.earlier_cards)
        self.root = self.valued(Node(self._position.state))
        self.reveals: set[Node] = set()
        self._wins: set[Node] = set()
        self._gains: set[int] = set()
        # A game may pay for a move that can be taken back. Such points are sought only once.
        pack = Counter(self._position.plan.user_rules.pack)
        made = Counter((move.card, move.target) for move, _ in observation.history if move.card)
        self._spent = {move for move, count in made.items() if count >= pack[move[0]]}
        is_repeating = any(count > _MOST_REPEATS * pack[card] for (card, _), count in made.items())
        self.is_hopeless = is_repeating or self._position.trail.idle_moves > _IDLE_MOVES_TO_GIVE_UP

    def valued(self, node: Node) -> Node:
        node.value = self._evaluation.value(self._mechanics, node.state)
        return node

    def is_new(self, state: State) -> bool:
        return visible_cards(state) not in self._earlier_cards

    def children(self, node: Node) -> Iterator[Node]:
        mechanics = self._mechanics
        for transfer in filter(None, mechanics.actions(node.state)):
            points = mechanics.points(node.state, transfer)
            if (transfer.move.card, transfer.move.target) in self._spent:
                points = min(points, 0)
            yield Node(mechanics.after(node.state, transfer), node, transfer, points)

    def _goes_on(self, node: Node) -> bool:
        """Note whether a node turns up a card or wins, and return whether to search past it."""
        if turns_up_a_card(self.root.state, node.state):
            self.reveals.add(node)
        elif self._mechanics.rules.is_won(self._mechanics.piles(node.state)):
            self._wins.add(node)
        return node not in self.reveals and node not in self._wins

    def explore(self, most: int) -> Steps[list[Node]]:
        key = ignoring_pile_order(self._position.plan)
        nodes, seen = [self.root], {(key(self.root.state), round(self.root.value, 6))}
        frontier = Frontier(self._evaluation.is_default)
        frontier.add(self.root)
        while len(nodes) <= most and not self._wins and (node := frontier.take()):
            for child in self.children(node):
                kind = key(child.state), round(self.valued(child).value, 6)
                if kind in seen or (node is self.root and not self.is_new(child.state)):
                    continue
                seen.add(kind)
                nodes.append(child)
                if child.points > node.points:
                    self._gains.add(child.points - node.points)
                if self._goes_on(child):
                    frontier.add(child)
            yield
        return nodes

    def best(self, nodes: list[Node]) -> Node:
        """Return the best node, which is a win if there is one.

        Points are added to the default evaluation, but only break ties in the user's own.
        """
        is_default = self._evaluation.is_default
        worth_of_a_point = WORTH_OF_SCORING / fmean(self._gains or [1])

        def worth(node: Node) -> tuple[bool, float, int, int]:
            extra = worth_of_a_point * node.points - _COST_OF_A_MOVE * node.depth
            return node in self._wins, node.value + extra * is_default, node.points, -node.depth

        return max(nodes, key=worth)

    def should_draw(self) -> bool:
        """Whether a draw is legal, and the stock has not just been gone through for nothing."""
        earlier_cards = self._position.trail.earlier_cards
        return (
            DRAW in self._position.actions and visible_cards(self.root.state) not in earlier_cards
        )

    def worth_reaching(self, nodes: list[Node]) -> list[Node]:
        """The nodes that score, turn up a card, or beat every position since that last happened."""
        if self._position.trail.idle_moves > 2 * MOST_IDLE_MOVES:
            return [*self._wins]
        useful, would_draw = self.reveals | self._wins, self.should_draw()
        best_so_far = max(self._recent_values(), default=self.root.value)
        return [
            node
            for node in nodes
            if node in useful
            or node.points > 0
            or (
                node.value > best_so_far + _LEAST_GAIN
                and not (would_draw and self._is_a_shuffle(node))
            )
        ]

    def _recent_values(self) -> Iterator[float]:
        earlier_cards, idle_moves = self._position.trail
        for cards in earlier_cards[::-1][:idle_moves]:
            piles = list(zip(self.root.state, cards, strict=True))
            if any(now.down != down for now, (down, _, _) in piles):
                return
            state = tuple(
                self._mechanics.stack(now.index, now.cards[:down] + cards, down, redeals)
                for now, (down, redeals, cards) in piles
            )
            yield self._evaluation.value(self._mechanics, state)

    def way_to_a_draw(self, nodes: list[Node]) -> Node | None:
        """If the rules refuse a draw, find moves that allow one. Filling empty piles often does."""
        mechanics, node = self._mechanics, self.root
        if DRAW in self._position.actions or not mechanics.draw_transfers(node.state):
            return None
        if found := [one for one in nodes if mechanics.can_draw(one.state)]:
            return min(found, key=lambda one: one.depth)
        while not mechanics.can_draw(node.state):
            child = max(self.children(node), key=_piles_in_use, default=node)
            if _piles_in_use(child) <= _piles_in_use(node):
                return None
            node = child
        return node

    def nearest_points(self, most: int) -> Steps[Node | None]:
        """Find the shortest line that gains points. It may pass through earlier positions."""
        waiting, seen = deque([self.root]), {self.root.state}
        while waiting and len(seen) <= most:
            for child in self.children(waiting.popleft()):
                if child.points > 0:
                    return child
                if child.state not in seen and self._goes_on(child):
                    seen.add(child.state)
                    waiting.append(child)
            yield
        return None

    def _is_a_shuffle(self, node: Node) -> bool:
        """Whether a line empties no pile, and each of its moves could simply be taken back."""
        mechanics = self._mechanics
        if _piles_in_use(node) < _piles_in_use(self.root):
            return False
        while node.parent and node.action:
            source, target = node.action.source.index, node.action.target.index
            back = mechanics.pile_move(node.state[target], node.action.count, target, source)
            if mechanics.rules.refusal(mechanics.piles(node.state), back):
                return False
            node = node.parent
        return True

    def advice(self, node: Node) -> tuple[MoveSequence, str]:
        """A reason gives no count of moves, because the next search may find another way."""
        moves, position, points = list[Move](), self._position, 0
        for action in node.line():
            moves.append(position.move_for(action))
            if (points := self._mechanics.points(position.state, action)) > 0:
                break
            position = position.moved(moves[-1])
        if node in self._wins:
            reason = say("patience.hint.wins" + "_now" * (node.depth == 1))
        elif points > 0 and moves[-1].card:
            key = "patience.hint.leads_to_points" if moves[1:] else "advice.earns"
            reason = say(key, count=points, card=moves[-1].card.label)
        elif node in self.reveals:
            reason = say("patience.hint.turns_up" + "_now" * (node.depth == 1))
        else:
            reason = say("patience.hint.improves")
        return tuple(moves), reason


def _piles_in_use(node: Node) -> int:
    return sum(bool(stack.cards) for stack in node.state)
