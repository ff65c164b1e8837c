"""Plays a person's moves, with the cards that then go to their foundations by themselves."""

from ..core.engine import Engine
from ..core.moves import Move
from ..core.position import playable
from ..core.referee import Referee


class AutomaticMoves:
    """Its methods are actions for `Engine.act`. `is_on` is the player's `auto_home` setting."""

    def __init__(self, game: Engine) -> None:
        self._game = game
        self._unseen: set[str | None] = set()  # the cards that moved since the player last looked

    def play(self, referee: Referee, ms: int, text: str, is_on: bool, is_ahead: bool) -> str | None:
        """Returns why the move was a mistake, if it was. `Screen.play` explains `is_ahead`."""
        if not is_ahead:
            self._unseen.clear()
        if text[:2] in self._unseen:
            return None
        referee.require_open()
        move = playable(referee.position, text)
        mistake: str | None = referee.position.refusal(move)
        awards = referee.play(ms, move)
        while is_on and (safe := self._next_move()):
            self._unseen.add(safe.card)
            awards += referee.play(ms, safe)
        referee.latest_awards = awards
        return mistake

    def undo(self, referee: Referee, ms: int, is_on: bool) -> None:
        """Take back the player's move, together with the automatic moves that followed it."""
        referee.undo(ms)
        while is_on and referee.can_undo and referee.undone[-1] == self._next_move():
            referee.undo(ms)

    def redo(self, referee: Referee, ms: int, is_on: bool) -> None:
        referee.redo(ms)
        while is_on and referee.can_redo and referee.undone[-1] == self._next_move():
            referee.redo(ms)

    def _next_move(self) -> Move | None:
        game = self._game
        return game.definition.safe_move(game.observation()) if game.referee.is_open else None
