"""A finished game as a challenge code, and back."""

from collections.abc import Mapping
from contextlib import suppress

from ..core.dealer import AnyDealer
from ..core.deals import read_deal
from ..core.engine import Engine
from ..core.rules import changed_rules, values_of
from ..support.errors import InvalidRecord
from ..words import say
from . import packing, record

# A code leaves out what its reader can work out.
_IMPLIED: record.Record = {
    "format": record.FORMAT,
    "status": "over",
    "assisted": False,
}
_STEPS_MS = (1, 10, 100, 1000)


def to_code(game: Engine) -> str:
    whole = record.write(game)
    if whole["status"] != "over" or whole["assisted"]:
        raise ValueError(say(f"match.refused.{'assisted' if whole['assisted'] else 'unfinished'}"))
    short = {name: whole[name] for name in whole if name not in (*_IMPLIED, "opponent_score")}
    short["rules"] = changed_rules(game.position.rules)
    if game.deal and "carried" not in whole:
        del short["cards"]
    # A very busy game fits with coarser times, as long as they replay to the same score.
    for step in _STEPS_MS:
        events = [(ms if act == "time_up" else ms - ms % step, act) for ms, act in whole["events"]]
        code = packing.encode(short | {"events": events})
        with suppress(InvalidRecord):
            from_code(code, {game.dealer.name: game.dealer})
            return code
    raise ValueError(say("match.code.no_room", most=packing.LONGEST_CODE))


def from_code(code: object, dealers: Mapping[str, AnyDealer]) -> Engine:
    whole: record.Record = packing.decode(code) | _IMPLIED
    # Whatever is wrong here, reading the record names it.
    with suppress(LookupError, TypeError, ValueError, AttributeError):
        dealer = dealers[whole["game"]]
        usual = values_of(dealer.rules_type(), variants=whole["version"] > 1)
        whole["rules"] = usual | whole["rules"]
        if "cards" not in whole:
            position = dealer.dealt(read_deal(whole["deal"]), dealer.rules_with(whole["rules"]))
            whole["cards"] = dealer.write_cards(position)
    return record.read(whole, dealers)
