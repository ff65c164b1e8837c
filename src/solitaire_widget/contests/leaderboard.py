"""A class leaderboard, from a folder of records."""

import csv
import dataclasses
import io
import os
from collections import Counter
from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..core.engine import Engine
from ..core.referee import OVER
from ..core.rules import changed_rules
from ..game.loading import read_file
from ..records import record
from ..support.errors import InvalidRecord
from ..support.extras import require
from ..support.files import FilePath, write_atomically
from ..support.grids import Row, html_grid, text_grid
from ..support.progress import with_progress


class Standing(NamedTuple):
    contest: str  # the game, cards and rules
    rank: int
    name: str
    score: int
    seconds: float
    file: str


class LeftOut(NamedTuple):
    file: str
    reason: str


class Note(NamedTuple):
    file: str
    note: str


@dataclasses.dataclass(frozen=True, repr=False)
class Leaderboard:
    """What `leaderboard` found. It shows as a ranking for each deal.

    Each of `rows` has `contest`, `rank`, `name`, `score`, `seconds` and `file`. Each of `left_out`
    has `file` and `reason`, and each of `notes` has `file` and `note`.
    """

    rows: list[Standing]
    left_out: list[LeftOut]
    notes: list[Note] = dataclasses.field(default_factory=list)

    def _noted_rows(self) -> tuple[Row, list[Row]]:
        """The rows, with a last column of notes if there are any."""
        notes = dict(self.notes)
        if not notes:
            return Standing._fields, [*self.rows]
        return (*Standing._fields, "note"), [(*row, notes.get(row.file, "")) for row in self.rows]

    def to_pandas(self) -> Any:
        """The rows as a pandas DataFrame."""
        header, rows = self._noted_rows()
        return require("pandas", "to_pandas()").DataFrame(rows, columns=header)

    def to_csv(self, path: FilePath | None = None) -> str | None:
        """Save the rows for a spreadsheet; with no path, return the text."""
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        header, rows = self._noted_rows()
        writer.writerows([header, *(map(_defused, row) for row in rows)])
        if path is None:
            return text.getvalue()
        write_atomically(path, "\ufeff" + text.getvalue())  # Excel needs the mark to read UTF-8
        return None

    def _grids(self) -> Iterator[tuple[str, Row, list[Row]]]:
        contests: dict[str, list[Row]] = {}
        notes, header = dict(self.notes), ("Rank", "Name", "Score", "Seconds", "File")
        for contest, rank, name, score, seconds, file in self.rows:
            note = [notes.get(file, "")] if notes else []
            contests.setdefault(contest, []).append((rank, name, score, int(seconds), file, *note))
        for contest, rows in contests.items():
            yield contest, (*header, "Note") if notes else header, rows
        if self.left_out:
            yield "Left out", ("File", "Why"), [*self.left_out]

    def __repr__(self) -> str:
        tables = [f"{title}\n{text_grid(header, rows)}" for title, header, rows in self._grids()]
        return "\n\n".join(tables) or "The folder holds no records."

    def _repr_html_(self) -> str | None:
        return "".join(html_grid(head, rows, title) for title, head, rows in self._grids()) or None


def leaderboard(folder: FilePath, *, progress: bool = True) -> Leaderboard:
    """Replay every record in `folder` and below, and rank those of the same cards and rules.

    A file that is damaged, or a game that does not count, is listed with its reason.
    """
    root = Path(folder).expanduser()
    if not root.is_dir():
        error = NotADirectoryError if root.exists() else FileNotFoundError
        raise error(f"leaderboard takes a folder of records, and {str(root)!r} is not a folder.")
    left_out: list[LeftOut] = []
    notes: list[Note] = []
    contests: dict[Hashable, list[Standing]] = {}
    paths = _files_in(root, left_out)
    for path in with_progress(paths, len(paths), "record", progress):
        file, game = _shown(path, root), _game_or_reason(path)
        if isinstance(game, str):
            left_out.append(LeftOut(file, game))
            continue
        if note := record.notes(game):
            notes.append(Note(file, note))
        name = game.player_name or _shown(path.with_suffix(""), root)
        entry = Standing(_title(game), 0, name, game.score, game.referee.ms / 1000, file)
        contests.setdefault(game.referee.opening, []).append(entry)
    rows = [*_ranked(sorted(contests.values(), key=len, reverse=True))]
    return Leaderboard(rows, left_out, notes)


def _files_in(root: Path, left_out: list[LeftOut]) -> list[Path]:
    """All but hidden files, such as Jupyter's checkpoints, which would count a game twice."""

    def note(error: OSError) -> None:
        left_out.append(
            LeftOut(_shown(Path(error.filename), root), f"unreadable: {error.strerror}")
        )

    paths = []
    for folder, folders, files in os.walk(root, onerror=note):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths += [Path(folder, name) for name in files if not name.startswith(".")]
    return sorted(paths, key=str)


def _shown(path: Path, root: Path) -> str:
    return path.relative_to(root).as_posix().encode(errors="replace").decode()


def _game_or_reason(path: Path) -> Engine | str:
    try:
        if not path.is_file():  # reading a pipe would wait for ever
            return "unreadable: not an ordinary file"
        game = read_file(path)
    except InvalidRecord as error:
        return f"damaged: {error}"
    except OSError as error:
        return f"unreadable: {error.strerror}"
    reasons = {
        "assisted": game.assisted,
        "unfinished": game.status is not OVER,
        "practice": not game.timed,
        "on a manual clock": game.clock_kind == "manual",
    }
    return ", ".join(reason for reason, holds in reasons.items() if holds) or game


def _title(game: Engine) -> str:
    changed = [f"{name}={value}" for name, value in changed_rules(game.position.rules).items()]
    cards = "set up by hand" if game.deal is None else f"deal {game.deal}"
    return ", ".join([game.dealer.title, cards, *changed])


def _ranked(contests: list[list[Standing]]) -> Iterator[Standing]:
    titles: Counter[str] = Counter()
    for entries in contests:
        title = entries[0].contest
        titles[title] += 1
        if titles[title] > 1:  # two layouts
            title += f" ({titles[title]})"
        ranks: dict[int, int] = {}
        for place, entry in enumerate(sorted(entries, key=lambda entry: -entry.score), 1):
            yield entry._replace(contest=title, rank=ranks.setdefault(entry.score, place))


def _defused(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))  # noqa: RUF001
    return f"'{cell}" if is_formula else cell
