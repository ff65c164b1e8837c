"""The things that a user can be doing. The session's state is exactly one of them."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..analysis.reviewer import Reviewer
from ..classroom.room.client import RoomClient
from ..classroom.room.watcher import FolderWatcher
from ..core.engine import Engine
from ..core.referee import OVER, PLAYING, Referee
from ..core.rules import changed_rules
from ..game.players import Player
from ..lessons import marking
from ..lessons.lesson import Lesson
from ..matches.opponent import Computer, Opponent
from ..matches.statistics import history_text
from ..records import homework, record
from ..storage import history, saved_games
from ..storage.data_folder import DataFolder
from ..support.jobs import Job
from ..support.public_objects import engine_of
from ..support.scheduling import Scheduler
from . import clock_policy
from .autosave import Autosave
from .options import GameOptions, MenuState

# A snapshot is the record of a game or a lesson with one more field, which has this name.
SNAPSHOT_FIELD, SNAPSHOT_VERSION = "sitting", 2


class Activity:
    """The base of all activities. By itself, it is the opening screen with no game."""

    lesson: Lesson | None = None
    autosave: Autosave | None = None

    @property
    def game(self) -> Engine | None:
        return None

    @property
    def underlying(self) -> Activity:
        """The activity that is saved or thrown away. For an overlay, it is the one beneath."""
        return self

    @property
    def next_options(self) -> GameOptions | None:
        """What Same deal again would deal, if it is allowed."""
        return None

    @property
    def thinking(self) -> Job[int] | None:
        """The computer opponent's work in the background."""
        return None

    @property
    def counts(self) -> bool:
        """Whether it goes into the statistics when it ends."""
        return False

    @property
    def is_finished(self) -> bool:
        return False

    @property
    def is_in_progress(self) -> bool:
        """Whether leaving now would throw play away."""
        return False

    @property
    def changes_by_itself(self) -> bool:
        """Whether it must be saved every second, even if nobody does anything."""
        return False

    def apply_menu_change(self, old: MenuState, new: MenuState) -> None:
        """Change `next_options` as the user has just changed the menu."""

    def save(self, folder: DataFolder, is_shown: bool) -> None:
        """Bring the data folder up to date. `is_shown` is whether any page shows the table."""

    def leave(self) -> None:
        """The user is going on to something else, and may come back."""

    def throw_away(self) -> None:
        """The user is going on to something else, and will not come back."""


class _DealtGame(Activity):
    """An activity with one game, whose cards can be dealt again."""

    def __init__(self, game: Engine, options: GameOptions) -> None:
        self._game, self.options = game, options

    @property
    def game(self) -> Engine:
        return self._game

    @property
    def next_options(self) -> GameOptions | None:
        return self.options

    def apply_menu_change(self, old: MenuState, new: MenuState) -> None:
        self.options = self.options.after_change(old, new)


class Playing(_DealtGame):
    """One person's game, alone or against an opponent."""

    autosave: Autosave

    def __init__(
        self, game: Engine, options: GameOptions, opponent: Opponent | None = None
    ) -> None:
        super().__init__(game, options)
        self.opponent = opponent
        self.against = options.against  # in this game, whatever the menu says later
        self.autosave = Autosave.of(game)

    @property
    def thinking(self) -> Job[int] | None:
        return self.opponent.thinking if self.opponent else None

    @property
    def is_one_of_two(self) -> bool:
        """Whether two people are taking turns at one table."""
        return self.against == "friend"

    @property
    def is_first_of_two(self) -> bool:
        return self.is_one_of_two and self.opponent is None

    @property
    def is_guest(self) -> bool:
        return self.is_one_of_two and self.opponent is not None

    @property
    def is_own(self) -> bool:
        """Whether the table's usual user played this game."""
        return self.autosave.is_played and not self.is_one_of_two

    @property
    def counts(self) -> bool:
        """A user's own kind of game does not count, because its rules may be edited."""
        game = self.game
        return game.definition.is_built_in and game.on_real_clock and not self.is_one_of_two

    @property
    def is_finished(self) -> bool:
        return self.game.status is OVER and not self.is_first_of_two

    @property
    def is_in_progress(self) -> bool:
        has_begun = self.game.referee.history or self.game.status is OVER or self.is_guest
        return bool(has_begun) and not self.is_finished

    @property
    def changes_by_itself(self) -> bool:
        game = self.game
        return self.autosave.is_played and game.on_real_clock and game.referee.status is PLAYING

    @property
    def has_unseen_time_up(self) -> bool:
        """Whether the time ran out and no page has sent a message since. It may have crashed."""
        events = self.game.up_to_date().events
        return len(events) > self.autosave.events_seen and events[-1][1] == "time_up"

    def leave(self) -> None:
        clock_policy.pause(self.game)

    def throw_away(self) -> None:
        if self.is_in_progress and self.counts:
            self.game.is_discarded = True
            self.game.act(Referee.done)
        elif not self.is_finished:
            self.autosave.is_played = False

    def save(self, folder: DataFolder, is_shown: bool) -> None:
        game, autosave, opponent = self.game, self.autosave, self.opponent
        self._note_opponent_score()
        if autosave.has_ended or game.clock_kind == "manual" or self.has_unseen_time_up:
            return
        if not folder.path or not autosave.is_played or (self.is_finished and not self.counts):
            autosave.delete()
            return
        autosave.place_in(folder, saved_games.PLAYING, key_of_game(game))
        if self.is_finished:
            self._add_to_history(folder)
            return
        if opponent and opponent.has_finished:
            autosave.write(True, partial(record.to_json, opponent.game), saved_games.OPPONENT)
        version = len(game.referee.events), game.player_name, game.now(), is_shown
        autosave.write(version, lambda: _snapshot(record.write(game), self._details(is_shown)))

    def _details(self, is_shown: bool) -> dict[str, object]:
        options, against = self.options, self.against
        details: dict[str, object] = {
            "id": self.autosave.id,
            "was_running": self.game.referee.status is PLAYING,
            "rules": changed_rules(options.opening.rules),
            "time": options.time,
            "winnable": options.winnable,
            "difficulty": options.difficulty,
            "two_in_turn": self.is_one_of_two,
            "opponent": self.opponent.game.player_name if self.opponent else None,
        }
        return details | (against.stored() if isinstance(against, Computer) else {})

    def _history_text(self) -> str:
        self._note_opponent_score()  # the opponent's thread may have finished just now
        if not (opponent := self.opponent):
            return history_text(self.game, "")
        name = f"{'bot' if opponent.is_built_in else 'name'}:{opponent.game.player_name}"
        computer = opponent.who if isinstance(opponent.who, Computer) else None
        return history_text(self.game, "best" if opponent.is_own_best else name, computer)

    def _note_opponent_score(self) -> None:
        if self.opponent and self.opponent.has_finished and self.game.status is OVER:
            self.game.opponent_score = self.opponent.game.score

    def _add_to_history(self, folder: DataFolder) -> str | None:
        is_waiting = self.opponent and self.opponent.is_thinking and not self.game.is_discarded
        try:
            text = self._history_text()
        except ValueError:  # it is too long for a record
            self.autosave.delete()
            return None
        name = self.autosave.add_to_history(folder, text)

        def add_the_result() -> None:
            with suppress(OSError):
                history.replace(folder, name, self._history_text())

        if is_waiting and self.thinking:
            self.thinking.when_done(add_the_result)
        return name


class PlayingInRoom(Playing):
    """A game in a room. Once it has started, it runs to its end whatever happens to the page."""

    def __init__(
        self,
        game: Engine,
        client: RoomClient,
        scheduler: Scheduler,
        started_at: float | None = None,
    ) -> None:
        super().__init__(game, GameOptions.of(game))
        self.client, self._scheduler = client, scheduler
        self._room_clock = clock_policy.RoomClock(game, started_at)

    @property
    def next_options(self) -> None:
        return None

    @property
    def has_unseen_time_up(self) -> bool:
        return False

    @property
    def is_in_progress(self) -> bool:
        return bool(self.game.referee.events) and not self.is_finished

    @property
    def changes_by_itself(self) -> bool:
        return self.is_in_progress or self.client.has_unsent_result

    def throw_away(self) -> None:
        """The game is ended, so that the room does not go on waiting for this player."""
        if self.is_in_progress:
            self.game.is_discarded = True
            self.game.act(Referee.done)

    def catch_up(self) -> None:
        self._room_clock.catch_up(self._scheduler.unix_time())
        if self.is_in_progress and self.client.must_stop:
            self.game.run_out_the_clock()

    def save(self, folder: DataFolder, is_shown: bool) -> None:
        self.catch_up()
        try:
            super().save(folder, is_shown)
        except OSError:
            self.client.exchange(self.game)
            raise
        self.client.exchange(self.game)

    def _details(self, is_shown: bool) -> dict[str, object]:
        client = self.client
        return super()._details(is_shown) | {
            "room": [str(client.game.path), client.player, client.session_number, client.joined],
            "is_repeat": client.is_repeat,
            "zero": self._room_clock.started_at,
            "shown_at": self._scheduler.unix_time() if is_shown else None,
        }

    def _add_to_history(self, folder: DataFolder) -> str | None:
        if name := super()._add_to_history(folder):
            history.await_room_result(folder, name, self.client.game.path, self.client.player)
        return name


class LessonActivity(Activity):
    """A lesson, a built-in course or a set of puzzles."""

    lesson: Lesson
    autosave: Autosave

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.tutor = lesson, engine_of(lesson)
        self.autosave = Autosave.of(self.tutor)

    @property
    def game(self) -> Engine:
        return self.tutor.game

    def save(self, folder: DataFolder, is_shown: bool) -> None:
        tutor, autosave = self.tutor, self.autosave
        if not folder.path or not autosave.is_played:
            autosave.delete()
        elif any(tutor.tries) or tutor.index:
            is_offered = tutor.course and not tutor.finished
            parent = saved_games.PLAYING if is_offered else saved_games.LESSONS
            try:
                self._write(folder, parent)
            except saved_games.TakenOver:  # both tables go on, each with a save of its own
                autosave.use(None)
                self._write(folder, parent)

    def _write(self, folder: DataFolder, parent: str) -> None:
        tutor = self.tutor
        self.autosave.place_in(folder, parent, saved_games.key_for(tutor.stored_title))

        def snapshot() -> str:
            work = homework.write(marking.homework_of(tutor))
            return _snapshot(work | {"game": tutor.course}, {"step": tutor.index + 1})

        version = sum(map(len, tutor.tries)), tutor.index, tutor.player_name, tutor.title
        self.autosave.write(version, snapshot)


class Watching(_DealtGame):
    """Watching a computer player or a player function."""

    def __init__(self, game: Engine, options: GameOptions, player: Player) -> None:
        super().__init__(game, options)
        self.player = player


class Overlay(Activity):
    """An activity that interrupts another, `back`, which is kept as it was."""

    def __init__(self, back: Activity, after_closing: Callable[[], object] | None = None) -> None:
        self.back, self.after_closing = back, after_closing

    @property
    def underlying(self) -> Activity:
        return self.back.underlying

    @property
    def changes_by_itself(self) -> bool:
        return self.back.changes_by_itself

    @property
    def next_options(self) -> GameOptions | None:
        return self.back.next_options

    def apply_menu_change(self, old: MenuState, new: MenuState) -> None:
        self.back.apply_menu_change(old, new)

    def save(self, folder: DataFolder, is_shown: bool) -> None:
        self.back.save(folder, is_shown)

    def leave(self) -> None:
        self.back.leave()

    def throw_away(self) -> None:
        self.back.throw_away()


class Replaying(Overlay):
    """Going through a finished game."""

    title = ""  # replaces the usual heading
    step = 0  # stored here so that it is not lost while another overlay is open

    def __init__(
        self, game: Engine, back: Activity, after_closing: Callable[[], object] | None = None
    ) -> None:
        super().__init__(back, after_closing)
        self._game = game

    @property
    def game(self) -> Engine:
        return self._game


class Reviewing(Replaying):
    """Going through a finished game with its review, which is worked out meanwhile."""

    def __init__(
        self, game: Engine, back: Activity, after_closing: Callable[[], object] | None = None
    ) -> None:
        super().__init__(game, back, after_closing)
        self.reviewer = Reviewer(game)
        self.job = Job(self.reviewer.run)
        self.shows_summary = True


class Retrying(Overlay, LessonActivity):
    """The lesson on a review's mistakes. It is not saved, since the review can make it again."""

    def __init__(self, lesson: Lesson, back: Reviewing) -> None:
        Overlay.__init__(self, back)
        LessonActivity.__init__(self, lesson)


class WaitingForRoom(Activity):
    """Waiting until a game is opened in a room."""

    def __init__(self, watcher: FolderWatcher) -> None:
        self.watcher = watcher


def key_of_game(game: Engine) -> str:
    cards = str(game.deal) if game.deal else game.definition.write_cards(game.referee.opening)
    return saved_games.key_for(game.definition.name, cards)


def _snapshot(stored: record.Record, details: dict[str, object]) -> str:
    return json.dumps(stored | {SNAPSHOT_FIELD: {"version": SNAPSHOT_VERSION, **details}})
