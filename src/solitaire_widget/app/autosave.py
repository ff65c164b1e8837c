"""Keeps a game or a lesson on disk while it is played."""

import json
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from ..core.engine import Engine
from ..matches.opponent import Opponent
from ..matches.statistics import match_text
from ..records import record
from ..storage import history
from ..storage.data_folder import DataFolder
from ..storage.saved_games import OPPONENT, PLAYING, STATE, SavedGame, key_for

# A snapshot is the record of a game or a lesson with one more field, which has this name.
SNAPSHOT_FIELD, SNAPSHOT_VERSION = "sitting", 2


class Autosave:
    """There is one for each game or lesson, however many tables show it.

    Its methods raise TakenOver if another table has continued the game, or OSError.
    """

    def __init__(self) -> None:
        self.saved: SavedGame | None = None
        self.is_played = False  # by a person on a table, and not only from Python
        self._written: dict[str, object] = {}

    def use(self, saved: SavedGame | None) -> None:
        """Write to this saved game from now on. With None, the next write makes a new one."""
        self.saved, self._written = saved, {}

    def place_in(self, folder: DataFolder, parent: str, key: str) -> SavedGame:
        assert folder.path
        if self.saved and self.saved.path.parent.name != parent:
            try:
                self.use(self.saved.taken_over(folder.path / parent))
            except FileNotFoundError:
                self.use(None)
        self.saved = self.saved or SavedGame.create(folder.path / parent, key)
        return self.saved

    def write(self, version: object, text: Callable[[], str], name: str = STATE) -> None:
        """Write one of the files, unless that has been done for the same `version`."""
        if self.saved and self._written.get(name) != version:
            with suppress(ValueError):  # it is too long for a record
                self.saved.write(name, text())
            self._written[name] = version

    def delete(self) -> None:
        if self.saved:
            self.saved.delete()
        self.use(None)


class GameAutosave(Autosave):
    """The autosave of a game, which goes into the history when it ends."""

    def __init__(self, game: Engine) -> None:
        super().__init__()
        self.id, self._game = secrets.token_hex(8), game
        self.has_ended = False  # it is in the history, or another table has it

    def write_game(
        self, folder: DataFolder, opponent: Opponent | None, details: Mapping[str, object]
    ) -> None:
        game = self._game
        self.place_in(folder, PLAYING, key_of_game(game))
        if opponent and opponent.has_finished:
            self.write(opponent, partial(record.to_json, opponent.game), OPPONENT)
        version = len(game.referee.events), game.player_name, game.now(), details
        self.write(version, lambda: snapshot_text(record.write(game), details))

    def add_to_history(self, folder: DataFolder, opponent: Opponent | None) -> str | None:
        """Move the game to the history, and return its file's name there."""
        game, name = self._game, history.new_name()
        is_waiting = opponent and opponent.is_thinking and not game.is_discarded
        try:
            text = match_text(game, opponent)
        except ValueError:  # it is too long for a record
            self.delete()
            return None
        saved = self.place_in(folder, PLAYING, key_of_game(game))
        saved.move_out(text, history.path_of(folder, name))
        self.end()

        def add_the_result() -> None:
            with suppress(OSError):
                history.replace(folder, name, match_text(game, opponent))

        if is_waiting and opponent and opponent.thinking:
            opponent.thinking.when_done(add_the_result)
        return name

    def end(self) -> None:
        self.saved, self.has_ended = None, True


def key_of_game(game: Engine) -> str:
    cards = str(game.deal) if game.deal else game.definition.write_cards(game.referee.opening)
    return key_for(game.definition.name, cards)


def snapshot_text(stored: record.Record, details: Mapping[str, object]) -> str:
    return json.dumps(stored | {SNAPSHOT_FIELD: {"version": SNAPSHOT_VERSION, **details}})
