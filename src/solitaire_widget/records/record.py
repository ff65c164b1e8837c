"""Converts a game to and from its record. Reading replays every event to verify the record."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from ..core.awards import Award
from ..core.clock import ManualClock
from ..core.deals import read_deal
from ..core.definition import AnyDefinition
from ..core.engine import Engine
from ..core.referee import PAUSED, PLAYING, Carried, Event, Referee, Status
from ..core.rules import values_of
from ..storage.data_folder import DataFolder
from ..support import checks
from ..support.errors import IllegalMove, InvalidRecord, quoted
from ..support.json_text import MOST_EVENTS
from ..words import joined, say

Record = dict[str, Any]

FORMAT = "solitaire-widget"
VERSION = 2
_CLOCKS = ("real", "manual", "none")
_MOST_POINTS = 10**15


def write(game: Engine) -> Record:
    """Return the game's record. A running game is written as if it had been paused now."""
    game.up_to_date()
    with game.lock:
        record = unpaused_record(game)
        if game.referee.status is PLAYING:
            record["events"].append((min(game.now(), game.referee.deadline - 1), "pause"))
            record["status"] = PAUSED.value
    if len(record["events"]) > MOST_EVENTS:
        raise ValueError(
            f"This game is too long to save: a record can contain at most {MOST_EVENTS:,} events."
        )
    return record


def unpaused_record(game: Engine) -> Record:
    referee, rules = game.referee, game.referee.opening.rules
    record = {
        "format": FORMAT,
        "version": VERSION,
        "game": game.definition.name,
        "player_name": game.player_name,
        "score": referee.score,
        "status": referee.status.value,
        "clock": game.clock_kind,
        "assisted": referee.assisted,
        "rules": values_of(rules),
        "deal": None if game.deal is None else str(game.deal),
        "cards": game.definition.write_cards(referee.opening),
    }
    if game.opponent_score is not None:
        record["opponent_score"] = game.opponent_score
    if game.attempt > 1:
        record["attempt"] = game.attempt
    if game.is_discarded:
        record["discarded"] = True
    if referee.carried:
        fields = referee.carried._asdict().items()
        record["carried"] = {k: value for k, value in fields if (k, value) != ("ms_left", None)}
    return record | {"events": list(referee.events)}


def to_json(game: Engine) -> str:
    return as_json(write(game))


def to_hand_in(game: Engine, folder: DataFolder | None = None) -> Record:
    """The record, with the id of the data folder that it comes from.

    A game that was read from someone's file keeps that person's id, unless it has been renamed.
    """
    name, original_id = game.handed_in_by
    found = (name == game.player_name and original_id) or (folder or DataFolder.default()).id()
    return write(game) | ({"folder_id": found} if found else {})


def notes(game: Engine) -> str:
    """Return the notes to show beside this game in a ranking, such as its attempt number."""
    attempt = [say("match.note.attempt", number=game.attempt)] if game.attempt > 1 else []
    return joined([*attempt, *[say("match.note.discarded")] * game.is_discarded], ", ")


def as_json(record: Record) -> str:
    """Format a record as short ASCII lines, which editors and email programs do not alter.

    Each event is on its own line.
    """
    head = json.dumps({name: record[name] for name in record if name != "events"}, indent=1)
    events = ",\n".join(f'  [{ms}, "{action}"]' for ms, action in record["events"])
    return f'{head[:-2]},\n "events": [\n{events}\n ]\n}}\n'


def read(record: object, definitions: Mapping[str, AnyDefinition]) -> Engine:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InvalidRecord(f'This is not a solitaire record: it has no "format": "{FORMAT}".')
    try:
        version = checks.whole_number("version", _field(record, "version"), 1, 10**9)
        if version > VERSION:
            raise ValueError(
                "This record was saved by a newer version of solitaire-widget (record format "
                f"{version}). Upgrade solitaire-widget to read it."
            )
        definition = _definition(_field(record, "game"), definitions)
    except ValueError as error:
        raise InvalidRecord(str(error)) from None
    try:
        game = opening(record, definition)
        _replay(game.referee, _field(record, "events"), game.timed)
        _check_claims(record, game.referee)
    except ValueError as error:
        advice = (
            ""
            if definition.is_built_in
            else f" {definition.say('changed', title=definition.title)}"
        )
        raise InvalidRecord(f"{error}{advice}") from None
    return game


def _field(record: Record, name: str) -> Any:
    if name not in record:
        raise ValueError(f'The record has no "{name}" field.')
    return record[name]


def _definition(name: object, definitions: Mapping[str, AnyDefinition]) -> AnyDefinition:
    if isinstance(name, str) and name in definitions:
        return definitions[name]
    raise ValueError(
        f"This record is for a game called {quoted(name)}, which is not defined here. If somebody "
        "wrote that game themselves, run the cell that defines it first."
    )


def opening(record: Record, definition: AnyDefinition) -> Engine:
    """Return the record's game in its opening position, before any events."""
    names = list(values_of(definition.rules_type(), variants=record["version"] > 1))
    values = checks.fields(_field(record, "rules"), names, "rules")
    rules = definition.rules_with(dict(zip(names, values, strict=True)))
    position = definition.read_cards(rules, _field(record, "cards"))
    clock = checks.one_of("clock", _field(record, "clock"), _CLOCKS)
    deal = _field(record, "deal")
    if deal is not None:
        deal = read_deal(deal if isinstance(deal, str) else quoted(deal))
    carried = None
    if "carried" in record:
        carried = _carried(record["carried"], definition, position.limit_ms)
        if clock == "real" and (deal or not carried.is_only_memory):
            raise ValueError('A game on the real clock cannot have "carried" points.')
        if carried.status is Status.BETWEEN_ROUNDS and not position.next_round():
            raise ValueError(
                'The record\'s "carried" status is between rounds, but there is no next round.'
            )
    elif deal and definition.dealt(deal, rules) != position:
        raise ValueError(f"The cards in the record do not match deal {deal}.")
    game = Engine(
        definition,
        position,
        deal=deal,
        timed=clock != "none",
        clock=ManualClock() if clock == "manual" else None,
        player_name=_field(record, "player_name"),
        carried=carried,
    )
    if "opponent_score" in record:
        game.opponent_score = _points("opponent_score", record["opponent_score"])
    game.attempt = checks.whole_number("attempt", record.get("attempt", 1), 1, _MOST_POINTS)
    game.handed_in_by = game.player_name, checks.folder_id(record.get("folder_id"))
    game.is_discarded = checks.flag("discarded", record.get("discarded", False))
    return game


def _carried(carried: object, definition: AnyDefinition, limit_ms: int) -> Carried:
    given = {"ms_left": None, **carried} if isinstance(carried, dict) else carried
    awards, memory, status, ms_left = checks.fields(given, list(Carried._fields), "carried")
    if ms_left is not None:
        ms_left = checks.whole_number('The "ms_left" in "carried"', ms_left, 0, limit_ms)
    if not isinstance(awards, list):
        raise ValueError(f'The "awards" in "carried" must be a list, not {quoted(awards)}.')
    statuses = [one for one in Status if one is not PAUSED]
    return Carried(
        tuple(_award(award, definition) for award in awards),
        definition.read_memory(memory),
        checks.one_of('The "status" in "carried"', status, statuses),
        ms_left,
    )


def _award(award: object, definition: AnyDefinition) -> Award:
    match award:
        case [points, str(kind), str(reason)] if definition.has_phrase(f"kind.{kind}"):
            return Award(_points('The points of an award in "carried"', points), kind, reason)
    raise ValueError(
        f'Each award in "carried" must be [points, kind, reason], not {quoted(award)}.'
    )


def _points(name: str, value: object) -> int:
    return checks.whole_number(name, value, -_MOST_POINTS, _MOST_POINTS)


def _replay(referee: Referee, events: object, timed: bool) -> None:
    if not isinstance(events, list) or len(events) > MOST_EVENTS:
        raise ValueError(f'"events" must be a list of at most {MOST_EVENTS:,} events.')
    done = 0
    try:
        for _, action in referee.replay(_in_time(events, referee, timed)):
            if len(referee.events) != done + 1 or referee.events[-1][1] != action:
                raise IllegalMove("That action is not possible at that point in the game.")
            done += 1
    except IllegalMove as cause:
        event = quoted(events[done])
        raise ValueError(
            f"Event {done + 1} in the record, {event}, cannot be replayed. {cause}"
        ) from None


def _in_time(events: list[object], referee: Referee, timed: bool) -> Iterator[Event]:
    """Yield each event, checking its form and its time just before it is applied."""
    for event in events:
        match event:
            case [int(ms), str(action)] if not isinstance(ms, bool):
                _check_time(referee, ms, action, timed)
                yield ms, action
            case _:
                raise IllegalMove('Each event must be [milliseconds, "action"].')


def _check_time(referee: Referee, ms: int, action: str, timed: bool) -> None:
    if ms < referee.ms:
        raise IllegalMove("It is earlier than the event before it.")
    if not timed or referee.status is not PLAYING:
        if ms > referee.ms or action == "time_up":
            raise IllegalMove("The clock was not running, so no time can have passed.")
    elif action == "time_up":
        if ms != referee.deadline:
            raise IllegalMove(
                f"It says that time ran out, but the time limit is at {referee.deadline} ms."
            )
    elif ms >= referee.deadline:
        raise IllegalMove(f"It comes after time ran out, at {referee.deadline} ms.")


def _check_claims(record: Record, referee: Referee) -> None:
    score = _points("score", _field(record, "score"))
    if score != referee.score:
        raise ValueError(
            f"The record claims a score of {score}, but its moves earn {referee.score}."
        )
    status = _field(record, "status")
    if status != referee.status.value:
        raise ValueError(
            f"The record gives the status as {quoted(status)}, but replaying it ends with the "
            f"status {referee.status!r}."
        )
    assisted = checks.flag("assisted", _field(record, "assisted"))
    if referee.assisted and not assisted:
        raise ValueError(
            "The record claims that the game was not assisted, but its events include help, such "
            "as a hint or an undo."
        )
    referee.assisted = assisted
    referee.pause(referee.ms)
