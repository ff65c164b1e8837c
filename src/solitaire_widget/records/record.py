"""A game as its record, and back. Reading replays every event, and believes nothing else."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.awards import Award
from ..core.clock import ManualClock
from ..core.deals import read_deal
from ..core.referee import PAUSED, PLAYING, Carried, Referee, Status
from ..support import checks
from ..support.errors import IllegalMove, InvalidRecord, quoted
from ..words import PHRASES, say

if TYPE_CHECKING:
    from ..game.game import Game

G = TypeVar("G", bound="Game[Any]")
Record = dict[str, Any]

FORMAT = "solitaire-widget"
VERSION = 1
MOST_EVENTS = 100_000
_CLOCKS = ("real", "manual", "none")
_MOST_POINTS = 10**15


def write(game: Game[Any]) -> Record:
    game._settled()
    with game._lock:
        referee = game._referee
        events, status = list(referee.events), referee.status
        if status is PLAYING:
            events.append((min(game._now(), referee.deadline - 1), "pause"))
            status = PAUSED
        if len(events) > MOST_EVENTS:
            raise ValueError(
                f"A record holds at most {MOST_EVENTS:,} events, and this game has more."
            )
        record = {
            "format": FORMAT,
            "version": VERSION,
            "game": game._name,
            "player_name": game.player_name,
            "score": referee.score,
            "status": status.value,
            "clock": game._clock_kind,
            "assisted": referee.assisted,
            "rules": dataclasses.asdict(referee.opening.rules),
            "deal": None if game.deal is None else str(game.deal),
            "cards": game._dealer.write_cards(referee.opening),
        }
    if game._opponent_score is not None:
        record["opponent_score"] = game._opponent_score
    if game._attempt > 1:
        record["attempt"] = game._attempt
    if game._is_discarded:
        record["discarded"] = True
    if referee.carried:
        record["carried"] = referee.carried._asdict()
    return record | {"events": events}


def notes(game: Game[Any]) -> str:
    """What should be known wherever this game is ranked."""
    attempt = [say("match.note.attempt", number=game._attempt)] if game._attempt > 1 else []
    return ", ".join([*attempt, *[say("match.note.discarded")] * game._is_discarded])


def as_json(record: Record) -> str:
    """ASCII in short lines, which editors and mail programs leave alone. An event is a line."""
    head = json.dumps({name: record[name] for name in record if name != "events"}, indent=1)
    events = ",\n".join(f'  [{ms}, "{action}"]' for ms, action in record["events"])
    return f'{head[:-2]},\n "events": [\n{events}\n ]\n}}\n'


def read(record: object, games: Mapping[str, type[G]]) -> G:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InvalidRecord(f'This is not a solitaire record: it has no "format": "{FORMAT}".')
    try:
        version = checks.whole_number("version", _field(record, "version"), 1, 10**9)
        if version > VERSION:
            raise ValueError(
                f"This record has format version {version}, which is newer than this release "
                "reads. Upgrade solitaire-widget."
            )
        game = _opening(record, games[checks.one_of("game", _field(record, "game"), [*games])])
        _replay(game._referee, _field(record, "events"), game.timed)
        _check_claims(record, game._referee)
    except ValueError as error:
        raise InvalidRecord(str(error)) from None
    return game


def _field(record: object, name: str, within: str = "The record") -> Any:
    if not isinstance(record, dict) or name not in record:
        raise ValueError(f'{within} has no "{name}".')
    return record[name]


def fields(record: object, names: list[str], within: str) -> list[Any]:
    """The values of exactly these fields."""
    values = [_field(record, name, f'"{within}"') for name in names]
    if isinstance(record, dict) and (unknown := [name for name in record if name not in names]):
        raise ValueError(f'"{within}" has an unknown field, {quoted(unknown[0])}.')
    return values


def _opening(record: Record, kind: type[G]) -> G:
    dealer = kind._dealer
    names = [field.name for field in dataclasses.fields(dealer.RULES)]
    rules = dealer.RULES(*fields(_field(record, "rules"), names, "rules"))
    position = dealer.read_cards(rules, _field(record, "cards"))
    clock = checks.one_of("clock", _field(record, "clock"), _CLOCKS)
    deal = _field(record, "deal")
    if deal is not None:
        deal = read_deal(deal if isinstance(deal, str) else quoted(deal))
    carried = None
    if "carried" in record:
        if clock != "none":
            raise ValueError('Only a practice game can have "carried" points.')
        carried = _carried(record["carried"], kind)
        if carried.status is Status.BETWEEN_ROUNDS and not position.next_round():
            raise ValueError('"carried" is between rounds, but no round is left.')
    elif deal and dealer.dealt(deal, rules) != position:
        raise ValueError(f"The cards are not those of deal {deal}.")
    game = kind._at(
        position,
        deal=deal,
        timed=clock != "none",
        clock=ManualClock() if clock == "manual" else None,
        player_name=_field(record, "player_name"),
        carried=carried,
    )
    if "opponent_score" in record:
        game._opponent_score = _points("opponent_score", record["opponent_score"])
    game._attempt = checks.whole_number("attempt", record.get("attempt", 1), 1, _MOST_POINTS)
    game._is_discarded = checks.flag("discarded", record.get("discarded", False))
    return game


def _carried(carried: object, kind: type[Game[Any]]) -> Carried:
    awards, memory, status = fields(carried, list(Carried._fields), "carried")
    if not isinstance(awards, list):
        raise ValueError(f"The carried awards must be a list, not {quoted(awards)}.")
    statuses = [one for one in Status if one is not PAUSED]
    return Carried(
        tuple(_award(award, kind) for award in awards),
        kind._dealer.read_memory(memory),
        checks.one_of("The carried status", status, statuses),
    )


def _award(award: object, game: type[Game[Any]]) -> Award:
    match award:
        case [points, str(kind), str(reason)] if f"{game._name}.kind.{kind}" in PHRASES:
            return Award(_points("A carried award", points), kind, reason)
    raise ValueError(f"A carried award must be [points, kind, reason], not {quoted(award)}.")


def _points(name: str, value: object) -> int:
    return checks.whole_number(name, value, -_MOST_POINTS, _MOST_POINTS)


def _replay(referee: Referee[Any], events: object, timed: bool) -> None:
    if not isinstance(events, list) or len(events) > MOST_EVENTS:
        raise ValueError(f'"events" must be a list of at most {MOST_EVENTS:,} events.')
    for number, event in enumerate(events, 1):
        try:
            match event:
                case [int(ms), str(action)] if not isinstance(ms, bool):
                    _check_time(referee, ms, action, timed)
                    referee.repeat(ms, action)
                case _:
                    raise IllegalMove('An event is [milliseconds, "action"].')
            if len(referee.events) != number or referee.events[-1][1] != action:
                raise IllegalMove("It does not happen at that point of a game.")
        except IllegalMove as cause:
            raise ValueError(f"Event {number}, {quoted(event)}, does not hold. {cause}") from None


def _check_time(referee: Referee[Any], ms: int, action: str, timed: bool) -> None:
    if ms < referee.ms:
        raise IllegalMove("It is earlier than the event before it.")
    if not timed or referee.status is not PLAYING:
        if ms > referee.ms or action == "time_up":
            raise IllegalMove("The clock was not running, so no time can have passed.")
    elif action == "time_up":
        if ms != referee.deadline:
            raise IllegalMove(f"Time is up at {referee.deadline} ms.")
    elif ms >= referee.deadline:
        raise IllegalMove(f"It is late: time was up at {referee.deadline} ms.")


def _check_claims(record: Record, referee: Referee[Any]) -> None:
    score = _points("score", _field(record, "score"))
    if score != referee.score:
        raise ValueError(
            f"The record claims a score of {score}, but its moves earn {referee.score}."
        )
    status = _field(record, "status")
    if status != referee.status.value:
        raise ValueError(
            f"The status is {quoted(status)}, but the events end in {referee.status!r}."
        )
    assisted = checks.flag("assisted", _field(record, "assisted"))
    if referee.assisted and not assisted:
        raise ValueError("The record claims that it was not assisted, but its events show help.")
    referee.assisted = assisted
    referee.pause(referee.ms)
