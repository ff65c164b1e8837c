"""A class leaderboard, from the games that were handed in."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Literal, NamedTuple

from ..game.game import Game
from ..game.registry import BY_NAME
from ..support import checks
from ..support.files import FilePath
from ..support.grids import Row
from ..support.sheets import Grid, Sheet
from .archives import in_natural_order
from .entries import Entry, deals_that_count, entry_of, sifted
from .extraction import LeftOut, Paper, papers_in
from .people import Note, Roster, loose_ends, person_of, ranks


class Standing(NamedTuple):
    contest: str  # the game, cards and rules
    rank: int
    name: str
    score: int
    seconds: float
    file: str


class Total(NamedTuple):
    rank: int
    name: str
    total: int
    deals: int


class League(Sheet, list[Total]):
    """A list of each person's `rank`, `name`, `total`, and count of `deals` played."""

    @property
    def rows(self) -> list[Total]:
        """The same, as a plain list."""
        return list(self)

    def _sheet(self) -> tuple[Row, list[Row]]:
        return Total._fields, [*self]

    def _grids(self) -> Iterator[Grid]:
        if self:
            yield "Totals", ("Rank", "Name", "Total", "Deals"), [*self]


@dataclasses.dataclass(frozen=True, repr=False)
class Leaderboard(Sheet):
    """What `leaderboard` found. It shows as a ranking for each deal.

    Each of `rows` has `contest`, `rank`, `name`, `score`, `seconds` and `file`. Each of `left_out`
    has `file` and `reason`, and each of `notes` has `file` and `note`. `missing` is the names on
    the roster that have no row.
    """

    rows: list[Standing]
    left_out: list[LeftOut]
    notes: list[Note] = dataclasses.field(default_factory=list)
    missing: list[str] = dataclasses.field(default_factory=list)

    def totals(self) -> League:
        """A league over all the deals: the sum of each person's best ranked score on each."""
        names: dict[str, str] = {}
        best: dict[str, dict[str, int]] = defaultdict(dict)
        for row in self.rows:
            names.setdefault(person := person_of(row.name), row.name)
            best[person].setdefault(row.contest, row.score)  # the rows run from the highest
        sums = [(names[who], sum(scores.values()), len(scores)) for who, scores in best.items()]
        sums.sort(key=lambda one: (-one[1], one[0]))
        places = ranks(total for _, total, _ in sums)
        return League(Total(rank, *one) for rank, one in zip(places, sums, strict=True))

    def _sheet(self) -> tuple[Row, list[Row]]:
        """The rows, with a last column of notes if there are any."""
        notes = dict(self.notes)
        if not notes:
            return Standing._fields, [*self.rows]
        return (*Standing._fields, "note"), [(*row, notes.get(row.file, "")) for row in self.rows]

    def _grids(self) -> Iterator[Grid]:
        contests: dict[str, list[Row]] = {}
        notes, header = dict(self.notes), ("Rank", "Name", "Score", "Seconds", "File")
        for contest, rank, name, score, seconds, file in self.rows:
            note = [notes.get(file, "")] if notes else []
            contests.setdefault(contest, []).append((rank, name, score, int(seconds), file, *note))
        for contest, rows in contests.items():
            yield contest, (*header, "Note") if notes else header, rows
        yield from loose_ends(self.left_out, self.missing)


def leaderboard(
    folder: FilePath,
    *,
    progress: bool = True,
    keep: Literal["all", "first", "best"] = "all",
    roster: Iterable[str] | None = None,
    deals: Iterable[int | Game] | int | Game | None = None,
) -> Leaderboard:
    """Replay every game in a folder, a zip or a file, and rank those of the same cards and rules.

    `keep` chooses among one person's games of a deal. `roster` is the names that are expected.
    `deals` is those that count, as numbers or games. What is left out is listed, with why.
    """
    keep = checks.one_of("keep", keep, ("all", "first", "best"))
    people, is_set = Roster(roster), deals_that_count(deals)
    left_out: list[LeftOut] = []
    contests: dict[Hashable, list[Entry]] = defaultdict(list)
    for paper in papers_in("leaderboard", folder, BY_NAME, progress):
        if isinstance(paper, Paper) and "room" in paper.record and not paper.record.get("events"):
            continue  # the cards that a room deals
        entry = paper if isinstance(paper, LeftOut) else entry_of(paper, people, is_set)
        if isinstance(entry, LeftOut):
            left_out.append(entry)
        else:
            contests[entry.opening].append(entry)
    rows: list[Standing] = []
    notes: list[Note] = []
    titles: Counter[str] = Counter()
    for entries in sorted(contests.values(), key=lambda entries: entries[0].contest):
        title = str(entries[0].contest)
        titles[title] += 1
        if titles[title] > 1:  # two layouts
            title += f" ({titles[title]})"
        ranked = sifted(entries, keep, left_out)
        ranked.sort(key=lambda one: (-one.score, in_natural_order(one.file)))
        for rank, one in zip(ranks(one.score for one in ranked), ranked, strict=True):
            rows.append(Standing(title, rank, one.name, one.score, one.seconds, one.file))
        notes += [Note(one.file, "; ".join(one.notes)) for one in ranked if one.notes]
    left_out.sort(key=lambda one: in_natural_order(one.file))
    return Leaderboard(rows, left_out, notes, people.missing(row.name for row in rows))
