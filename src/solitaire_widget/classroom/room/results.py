"""A room's own verdict on its players' files, so that the leaderboard of its folder agrees."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ...records.record import Record
from ...support.files import FilePath
from ..entries import DealsThatCount, Entry, entry_of
from ..submissions import Rejected
from .folder import ScoreUpdate, game_at
from .standings import Standings


class RoomResults:
    """Checks each game under `root`, and asks the room about those that were played in one."""

    def __init__(self, root: FilePath, deals: DealsThatCount) -> None:
        self._root, self._deals = root, deals
        self._standings = lru_cache(maxsize=None)(_standings_of)

    def check(self, stored: Record, file: str) -> Entry | Rejected | None:
        entry, path = entry_of(self._deals, stored), Path(self._root, file).expanduser()
        if not isinstance(entry, Entry) or not (update := ScoreUpdate.named(path.name)):
            return entry
        if not (standings := self._standings(path.parent)):
            return entry._replace(
                note="This was read outside its room's folder, so the room's result may differ."
            )
        if standings.latest_update(update.player) != update:
            return Rejected("The room uses a later file from the same player, or cannot read this.")
        if not (row := standings.rows.get(update.player)):
            return Rejected("This game reached the room only after you had closed it.")
        if not row.rank:
            return entry if entry.attempt > 1 else Rejected(f"The room refused this: {row.note}.")
        note = "This game is still being played." * (not row.is_over)
        if row.is_over and row.score != entry.score:
            note = (
                "This is the score that the room had when you closed it. With the moves that "
                f"arrived later, it would be {entry.score:,}."
            )
        return entry._replace(score=row.score, is_from_room=True, note=note)


def _standings_of(folder: Path) -> Standings | None:
    with suppress(OSError, ValueError):
        standings = Standings(game_at(folder))
        standings.refresh()
        return standings
    return None
