import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.records import base62, packing
from tests.helpers import WINNING_LINE, play, universe, wander
from tests.strategies import games, json_values, seeds

SAMPLES = Path(__file__).parents[1] / "samples/v1"
WON = (SAMPLES / "klondike-won.json").read_text()


def summary(game):
    names = "deal rules timed player_name score seconds_left assisted awards history position"
    return [type(game), *(getattr(game, name) for name in names.split())]


@pytest.mark.parametrize(
    ("name", "status", "score", "moves"),
    [
        ("klondike-won", "over", 902, 105),
        ("universe-manual-clock", "over", 333000, 146),
        ("layout-unfinished", "paused", 3, 1),
        ("copy", "over", 23, 1),
    ],
)
def test_format_1_opens_whole(name, status, score, moves):
    path = SAMPLES / f"{name}.json"
    game = sw.load(path)
    assert (game.status, game.score, len(game.history)) == (status, score, moves)
    written, stored = json.loads(game.to_json()), json.loads(path.read_text())
    assert written == stored | {"version": 2, "rules": written["rules"] | stored["rules"]}


@pytest.mark.parametrize("name", ["klondike-won", "universe-manual-clock"])
def test_a_stored_code_opens_whole(name):
    match = sw.Match.from_code((SAMPLES / f"{name}.code").read_text())
    assert summary(match.opponent) == summary(sw.load(SAMPLES / f"{name}.json"))


@pytest.mark.parametrize("name", ["klondike-three-passes", "universe-two-rounds"])
def test_format_2_opens_whole_as_a_file_and_as_a_code(name):
    path = SAMPLES.with_name("v2") / f"{name}.json"
    game = sw.load(path)
    written, stored = json.loads(game.to_json()), json.loads(path.read_text())
    assert written == stored | {"version": 2, "rules": written["rules"] | stored["rules"]}
    match = sw.Match.from_code(path.with_suffix(".code").read_text())
    assert summary(match.opponent) == summary(game) and game.rules != type(game.rules)()


@given(games(), seeds, st.lists(st.sampled_from(["pause", "undo", "copy", "done"]), max_size=4))
def test_any_game_survives_saving_and_loading(made, seed, actions):
    game, clock = made
    for action in [*actions, "pause"]:
        list(wander(game, seed, seed % 70, clock))
        if action == "copy":
            game = game.copy()
        elif action != "undo" or game._engine.up_to_date().can_undo:
            getattr(game, action)()
        loaded = sw.from_json(game.to_json())
        assert summary(loaded) == summary(game)
        assert loaded.status == ("paused" if game.status == "playing" else game.status)
    assert loaded.view() == game.view()


@given(games(), seeds)
def test_any_finished_game_survives_a_code(made, seed):
    game, clock = made
    list(wander(game, seed, 300, clock))
    game.done()
    code = game.challenge_code()
    assert len(code) <= 2000 and code.isalnum()
    chatted = "`" + "\r\n> ".join(code[at : at + 30] for at in range(0, len(code), 30)) + "\u200b` "
    assert summary(sw.Match.from_code(chatted).opponent) == summary(game)


def test_an_unfinished_game_plays_on_and_saving_leaves_it_running(tmp_path):
    game = play(sw.Klondike(7), "QD")
    game.save(tmp_path / "game.json")
    loaded = sw.load(str(tmp_path / "game.json"))
    assert (game.status, loaded.status) == ("playing", "paused")
    loaded.resume()
    assert len(play(loaded, "draw").history) == 2


def test_a_wrong_card_in_a_round_that_was_stuck_from_the_start():
    game = play(universe("2C - - - - -", deck=""), "2C")
    assert summary(sw.from_json(game.to_json())) == summary(game)


@pytest.mark.parametrize(
    "saved",
    [
        WON.encode("utf-8-sig"),
        WON.replace("\n", "\r\n").encode(),
        WON.replace("\n", "\r").encode(),
        WON.encode("utf-16"),
        WON.encode("utf-16-be"),
        "\ufeff" + WON,
        WON.replace("\n ", "\n\xa0").encode(),
        WON.replace('"seconds": 300', '"seconds": 300.0').replace("[0,", "[0.0,"),
        json.dumps(json.loads(WON), indent="\t", sort_keys=True, ensure_ascii=False).encode(),
        json.dumps(json.loads(WON), ensure_ascii=False).encode("cp1252"),
        WON.encode("utf-32"),
    ],
    ids=range(11),
)
def test_a_resaved_file_reads_like_a_clean_one(saved):
    game = sw.from_json(saved)
    assert summary(game) == summary(sw.from_json(WON))
    assert (game.player_name, [entry.move for entry in game.history]) == ("Zoë", WINNING_LINE)


@pytest.mark.parametrize("name", ["Müller €", "“Q”", "A\xa0B", "Françoise", "李雷"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
def test_a_name_comes_through_each_encoding_that_can_hold_it(name, encoding):
    text = json.dumps(json.loads(WON) | {"player_name": name}, ensure_ascii=False, indent="\xa0")
    saved = text.encode(encoding, errors="replace")
    assert sw.from_json(saved).player_name == name.encode(encoding, "replace").decode(encoding)


def test_a_file_in_another_code_page_still_opens():
    text = json.dumps(json.loads(WON) | {"player_name": "Šťastný"}, ensure_ascii=False)
    assert sw.from_json(text.encode("cp1250")).score == 902


def changed(**fields):
    return json.dumps(json.loads(WON) | fields)


def with_event(index, event):
    events = json.loads(WON)["events"]
    events[index] = event
    return changed(events=events)


BAD_RECORDS = {
    "is empty": " \n",
    "is cut off": WON[:900],
    "not valid JSON": WON.replace(",", ";", 1),
    "starts with": b"\x89PNG\r\n",
    'no "format"': '{"cells": []}',
    "JSON text": None,
    "newer version .*record format 3": changed(version=3),
    "'os.system', which is not defined": changed(game="os.system"),
    "claims a score of 9999": changed(score=9999),
    "do not match deal 6": changed(deal="6"),
    'has no "draw"': changed(rules={}),
    "replaying it ends with": changed(status="paused"),
    'on the real clock cannot have "carried"': changed(
        carried={"awards": [], "memory": None, "status": "playing"}
    ),
    "clock was not running": changed(clock="none"),
    "Event 2 in the record, .* not face up": with_event(1, [5, "AS>F"]),
    "Event 4 in the record, .* earlier": with_event(3, [0, "draw"]),
    "Event 2 in the record, .* after time ran out": with_event(1, [300_000, "draw"]),
    "Event 2 in the record, .* the time limit is at 300000": with_event(1, [5, "time_up"]),
    "Event 2 in the record, .* not possible at that point": with_event(1, [5, "resume"]),
    "events include help": (SAMPLES / "layout-unfinished.json")
    .read_text()
    .replace('"assisted": true', '"assisted": false'),
    "too large": " " * 16_000_001,
    "nested more than": "[" * 500_000,
    "more than 8 levels": changed(note=[[[[[[[[[1]]]]]]]]]),
    "levels deep": '{"a":' * 50_000,
    "at most 100,000": changed(events=[[0, "draw"]] * 100_001),
}


@pytest.mark.parametrize("cause", BAD_RECORDS)
def test_a_bad_record_names_the_first_thing_wrong(cause):
    with pytest.raises(sw.InvalidRecord, match=cause):
        sw.from_json(BAD_RECORDS[cause])


def paths_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 4)):
            yield from paths_in(value[key], (*path, key))


@st.composite
def damaged_records(draw):
    record = json.loads(draw(st.sampled_from(sorted(SAMPLES.glob("*.json")))).read_text())
    *parents, key = draw(st.sampled_from([*paths_in(record)][1:]))
    holder = record
    for parent in parents:
        holder = holder[parent]
    holder[key] = draw(json_values)
    return record


def opens_or_is_refused(read, data):
    try:
        game = read(data)
    except sw.InvalidRecord as error:
        assert 10 < len(str(error)) < 400
    else:
        assert game.score == sum(award.points for award in game.awards)


@settings(max_examples=600)
@given(damaged_records())
def test_fuzzed_fields(record):
    opens_or_is_refused(sw.from_json, json.dumps(record))


@settings(max_examples=300)
@given(st.integers(0, len(WON)), st.binary(max_size=4), st.integers(0, 9))
def test_fuzzed_bytes(at, junk, cut):
    opens_or_is_refused(sw.from_json, WON[:at].encode() + junk + WON[at + cut :].encode())


@settings(max_examples=200)
@given(damaged_records())
def test_fuzzed_codes_with_a_good_checksum(record):
    code = base62.written(base62.GAME, 1, packing.pack(record | {"events": [(0, "done")]}))
    opens_or_is_refused(lambda code: sw.Match.from_code(code).opponent, code)


def test_every_slip_in_a_code_is_caught():
    code = (SAMPLES / "klondike-won.code").read_text().strip()
    for at in range(3, len(code), 7):
        for slipped in (code[:at], code[:at] + "xy"[code[at] == "x"] + code[at + 1 :]):
            with pytest.raises(sw.InvalidRecord, match="incomplete or mistyped"):
                sw.Match.from_code(slipped)
    for text, cause in ("hello", "not a challenge"), (None, "not a challenge"), ("SW3a", "newer"):
        with pytest.raises(sw.InvalidRecord, match=cause):
            sw.Match.from_code(text)


def test_a_very_busy_game_still_fits_a_code(clock):
    game = sw.Klondike(7, clock=clock)
    for step in range(2500):
        clock.advance(hash((step, 1)) % 220 / 1000)
        game.play("draw")
    game.done()
    code = game.challenge_code()
    opponent = sw.Match.from_code(code).opponent
    assert (len(code) <= 2000, opponent.score, len(opponent.history)) == (True, game.score, 2500)


def test_a_game_too_long_for_a_code_says_so():
    game = sw.Klondike(3, timed=False)
    list(wander(game, 1, 9000))
    game.done()
    with pytest.raises(ValueError, match="Send its record as a file"):
        game.challenge_code()


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    path.write_text(WON)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        sw.Klondike(7).save(path)
    assert (path.read_text(), [*tmp_path.iterdir()]) == (WON, [path])
