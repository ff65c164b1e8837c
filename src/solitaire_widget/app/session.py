"""One person at one table: what they have set up, and what they are in the middle of.

It starts every game, keeps it while it is played, and has it filed when it ends.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..classroom.room.client import RoomClient
from ..classroom.room.folder import RoomGame
from ..classroom.room.watcher import FolderWatcher
from ..core.clock import ManualClock
from ..core.engine import Engine
from ..core.referee import OVER, Referee
from ..game.game import Game
from ..game.players import Player, name_of
from ..game.registry import BY_NAME
from ..lessons.courses import course_of
from ..lessons.lesson import Lesson
from ..matches.match import Match
from ..matches.opponent import Opponent, computers_name
from ..storage import data_folder
from ..storage.attempts import Attempts
from ..storage.bookmarks import Bookmarks
from ..storage.saved_games import Taken
from ..support.jobs import Job
from ..support.public_objects import engine_of
from ..widget.room import Room
from ..words import say
from . import snapshots
from .activities import Activity, Study, Turn, Waiting, Watching
from .autosave import keeper_of
from .options import Setup, Terms
from .problems import Problem
from .settings import Settings, remember, remembered_name

_FIRST_LOOK_SECONDS = 1


class Sitting:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.setup = Setup(remembered_name())
        self.current: Activity | None = None
        # What Same deal again would deal: the cards on the table, with any changes since.
        self.terms: Terms | None = None
        self.guest_name = ""
        self._attempts = Attempts()
        # Opponents who are still at a game that the person has finished and left.
        self._still_thinking: list[Job[int]] = []
        self._complaint = ""
        self.bookmarks = Bookmarks(lambda: self._folder)

    @property
    def is_in_progress(self) -> bool:
        return isinstance(self.current, Turn) and self.current.is_in_progress

    @property
    def is_kept(self) -> bool:
        """Whether what is on the table could be continued later."""
        return isinstance(self.current, Turn | Study) and bool(keeper_of(self.current).slot)

    def is_own(self, turn: Turn) -> bool:
        """Whether the person played this game, and alone at their table."""
        return keeper_of(turn).is_played and not turn.is_one_of_two

    def has_seen(self, turn: Turn) -> bool:
        """Whether the person has already played or watched these cards."""
        is_guest = turn.is_one_of_two and not turn.is_first_of_two
        return self._attempts.has_seen(turn.game, self.setup.name, is_guest, bool(self._folder))

    def set_up(self, fields: Mapping[str, str]) -> None:
        old, self.setup = self.setup, self.setup.with_fields(fields)
        if self.terms:
            self.terms = self.terms.after_change(old, self.setup)
        if old.name != self.setup.name:
            if old.name and self.setup.name:
                self._attempts.forget()
            self.rename(self.setup.name)

    def rename(self, name: str) -> None:
        self.setup = replace(self.setup, name=name)
        if self._folder:
            remember("player_name", name)

    def take(self, thing: Game | Match | Lesson | Room) -> None:
        """Sit down at what Python has made."""
        if isinstance(thing, Lesson):
            self._turn_to(Study(thing), None)
            return
        if isinstance(thing, Room):
            waiting = Waiting(FolderWatcher(engine_of(thing).room))
            self._turn_to(waiting, None)
            waiting.watcher.errand.run_soon().wait(_FIRST_LOOK_SECONDS)
            self.look_in(waiting)
            return
        opponent = engine_of(thing) if isinstance(thing, Match) else None
        game = engine_of(thing.game if isinstance(thing, Match) else thing)
        # A finished game, or one on a manual clock, may well be somebody else's.
        if game.player_name and game.status is not OVER and game.clock_kind != "manual":
            self.setup = replace(self.setup, name=game.player_name)
        if game.status is OVER:
            self._attempts.knows_of(game)
        terms = Terms.of(game, opponent.who if opponent else None)
        self._turn_to(Turn(game, terms, opponent), terms)

    def look_in(self, waiting: Waiting) -> bool:
        """Join a room's game, if one is open. Returns whether there is anything new to show."""
        watcher, told = waiting.watcher, waiting.trouble
        if watcher.latest:
            self.join(watcher.latest)
            return True
        watcher.errand.run_soon()
        waiting.trouble = watcher.trouble
        return waiting.trouble != told

    def join(self, opened: RoomGame) -> None:
        terms = Terms.of(opened.cards)
        self._turn_to(Turn(terms.game(self.setup.name), terms, seat=RoomClient(opened)), None)

    def begin(self, terms: Terms) -> None:
        """Deal a game. As in all that follows, one in progress is thrown away: ask first."""
        against = terms.against
        name = self.setup.name or (say("match.first_player") if against == "friend" else "")
        game = terms.game(name)
        self._discard()
        self.setup = replace(self.setup, deal="")
        opponent = None if against is None or against == "friend" else Opponent(game, against)
        self._deal_to(Turn(game, terms, opponent), terms)

    def begin_against(self, theirs: Engine, is_own: bool = False) -> None:
        if is_own:
            self._attempts.knows_of(theirs)
        self.begin(Terms.of(theirs, theirs))

    def hand_over(self, first: Turn, name: str) -> None:
        """Give the second of two people their turn."""
        self.guest_name = name
        game = first.terms.game(name or say("match.second_player"))
        second = Turn(game, first.terms, Opponent(game, first.game))
        self._deal_to(second, self.terms)
        keeper_of(second).is_played = True
        self.keep()
        keeper_of(first).forget()

    def learn(self, course: str) -> None:
        self.study(course_of(BY_NAME[course]))

    def study(self, lesson: Lesson) -> None:
        tutor = engine_of(lesson)
        self._discard()
        self._turn_to(Study(lesson, is_from_the_menu=bool(tutor.course)), None)
        if tutor.puzzles:
            self.bookmarks.move_to(*tutor.puzzles)

    def watch(self, terms: Terms, player: Player, discards: bool = True) -> None:
        game = terms.game("").again(ManualClock(), computers_name(name_of(player)))
        if discards:
            self._discard()
        self._attempts.count(game, self.setup.name, False, bool(self._folder))
        game.act(Referee.start)
        self._turn_to(Watching(game, player), terms)

    def offers(self) -> Iterator[snapshots.Offer]:
        """What can be continued, from the latest."""
        own = keeper_of(self.current).slot if isinstance(self.current, Turn | Study) else None
        return snapshots.offers(own) if self._folder else iter(())

    def kept_work(self, study: Study) -> list[snapshots.KeptWork]:
        return snapshots.kept_work(study.tutor) if self._folder else []

    def work_to_offer(self, study: Study) -> list[snapshots.KeptWork]:
        """Whoever picks Learn to play has just passed over Continue for an unfinished course."""
        kept = [] if any(study.tutor.tries) else self.kept_work(study)
        least = len(study.tutor.steps) if study.is_from_the_menu else 1
        return kept if any(one.passed >= least for one in kept) else []

    def resume_work(self, study: Study, kept: snapshots.KeptWork) -> None:
        keeper = keeper_of(study)
        with suppress(OSError):  # another table has it now, so this one keeps its own
            keeper.slot = kept.slot.taken_over()
        keeper.is_played = True
        snapshots.go_on_with(kept.work, kept.step, study.tutor)

    def resume(self, offer: snapshots.Offer) -> str | None:
        """Take over a kept game. Returns anything that the player should know."""
        try:
            slot = offer.slot.taken_over()
        except OSError:
            raise Problem(say("table.continue.gone")) from None
        try:
            activity, menu, has_lost_opponent = snapshots.restore(slot)
        except ValueError:
            if not (kind := BY_NAME[offer.game]).is_released:
                raise Problem(say("table.continue.changed", game=kind.title)) from None
            with suppress(OSError):
                slot.set_aside()
            raise Problem(say("table.continue.damaged")) from None
        if not self.is_kept:
            self._discard()
        keeper = keeper_of(activity)
        keeper.slot, keeper.is_played, keeper.is_counted = slot, True, True
        terms = activity.terms if isinstance(activity, Turn) and not activity.seat else None
        self._turn_to(activity, terms)
        self.setup = self.setup.with_fields(menu)
        if isinstance(activity, Turn):
            if not activity.game.timed:
                activity.game.act(Referee.resume)  # there is no clock to wait for
            if not activity.is_one_of_two:
                self._attempts.knows_of(activity.game)
                self.setup = replace(self.setup, name=activity.game.player_name or self.setup.name)
        return say("table.continue.alone") if has_lost_opponent else None

    def note_play(self, is_first_go: bool = False) -> None:
        """The person has done something in the game or the lesson."""
        if isinstance(self.current, Turn | Study):
            keeper_of(self.current).is_played = True
        if isinstance(self.current, Turn) and is_first_go:
            self._count(self.current)

    def keep(self, is_attended: bool = True, with_time: bool = False) -> str | None:
        """Bring the data folder up to date. Returns anything that the player should know.

        If time runs out while nobody attends, the kept game stays as they left it.
        """
        activity = self.current
        if not isinstance(activity, Turn | Study):
            return None
        keeper, folder = keeper_of(activity), self._folder
        if isinstance(activity, Turn):
            activity.note_opponent_score()
            if activity.seat:
                activity.seat.exchange(activity.game)
            events = activity.game.settled().events
            is_left_alone = not is_attended and events and events[-1][1] == "time_up"
            if is_left_alone or activity.game.clock_kind == "manual":
                return None
        if folder is None or not keeper.is_played:
            keeper.forget()
            return None
        try:
            keeper.keep(activity, self.setup, folder, with_time)
        except Taken:
            if isinstance(activity, Turn):
                self._turn_to(None, None)
                return say("table.continue.taken")
            keeper.is_taken = False  # a lesson goes on here too, and is kept apart
        except OSError:
            return self._complain(activity)
        return None

    def rest(self) -> None:
        """Nobody is looking, so an opponent need not think yet."""
        if isinstance(turn := self.current, Turn) and turn.opponent and turn.opponent.thinking:
            if keeper_of(turn).is_played and turn.is_finished and not turn.game.is_discarded:
                waiting = {*self._still_thinking, turn.opponent.thinking}
                self._still_thinking = [job for job in waiting if not job.is_done]
            else:
                turn.opponent.thinking.stop()

    def close(self) -> None:
        self.keep(is_attended=False, with_time=True)
        self.rest()
        for job in self._still_thinking:
            job.stop()

    @property
    def _folder(self) -> Path | None:
        return data_folder.folder() if self._settings.keep_statistics else None

    def _deal_to(self, turn: Turn, terms: Terms | None) -> None:
        self._turn_to(turn, terms)
        if not turn.game.timed:  # its cards are face up at once
            self._count(turn)

    def _turn_to(self, activity: Activity | None, terms: Terms | None) -> None:
        if isinstance(self.current, Turn) and self.current.game.timed:
            self.current.game.act(Referee.pause)
        if activity:
            self.keep()
        self.rest()
        self.current, self.terms, self._complaint = activity, terms, ""

    def _count(self, turn: Turn) -> None:
        keeper, game = keeper_of(turn), turn.game
        if not keeper.is_counted and game.clock_kind != "manual":
            keeper.is_counted = True
            is_guest = turn.is_one_of_two and not turn.is_first_of_two
            number = self._attempts.count(game, self.setup.name, is_guest, bool(self._folder))
            game.attempt = max(game.attempt, number)

    def _discard(self) -> None:
        turn = self.current
        if not isinstance(turn, Turn) or turn.is_finished:
            return
        keeper, game = keeper_of(turn), turn.game
        if turn.is_in_progress and turn.counts:
            game.is_discarded = True
            game.act(Referee.done)
        else:
            keeper.is_played = False
        self.keep()

    def _complain(self, activity: Turn | Study) -> str | None:
        """Once while it is played, and again when it ends."""
        state = "statistics" if isinstance(activity, Turn) and activity.is_finished else "continue"
        if self._complaint == state:
            return None
        self._complaint = state
        return say(f"table.not_kept.{state}")
