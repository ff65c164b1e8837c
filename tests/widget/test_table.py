import json
import os
import re
import subprocess
import sys
import time

import pytest
import traitlets
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.core.cards import PACK
from tests.helpers import klondike, play, universe, wander
from tests.strategies import json_values


def cards_named(value):
    text = json.dumps(value, ensure_ascii=False)
    return {card for card in PACK if re.search(rf'"{card}"|(?<!\d){card.label}', text)}


def test_a_game_is_chosen_on_the_table(sit):
    browser = sit()
    assert browser.table.game is None
    browser.press("play-universe", deal="99999999999999999999")
    game = browser.table.game
    assert (type(game), game.deal, game.timed) == (sw.Universe, 10**20 - 1, True)


def test_a_bad_deal_number_is_explained(sit):
    browser = sit()
    browser.press("play-klondike", deal="0")
    assert browser.table.game is None
    assert "A deal is a whole number" in browser.notice


def test_only_a_game_can_be_shown():
    with pytest.raises(TypeError, match="shows a game"):
        sw.SolitaireWidget(sw.Klondike)


def test_the_table_and_python_move_each_other(sit):
    browser = sit(sw.Klondike(7, timed=False))
    table, scores = browser.table, []
    table.observe(lambda change: scores.append(change.new), "score")
    browser.move("QD")
    assert table.game.history[0].move == "QD>7"
    table.game.done()
    assert (scores, table.status, table.round) == ([3, 23], "over", 1)
    assert table.scene["board"]["score"] == 23


def test_traits_cannot_be_written_from_either_side(sit):
    browser = sit(sw.Klondike(7))
    table, script = browser.table, browser.table._esm
    with pytest.raises(traitlets.TraitError):
        table.score = 9
    table.set_state({"score": 9, "scene": {}, "_esm": "alert(1)", "nonsense": 1})
    assert (table.score, table._esm) == (0, script)
    assert browser.received[-1]["state"] == {"scene": table.scene, "_esm": script}


def test_a_repeated_or_late_message_changes_nothing(sit):
    browser = sit(sw.Klondike(7, timed=False))
    first, second = browser.move("draw"), browser.move("draw")
    browser.deliver(second)
    browser.deliver(first)
    assert len(browser.table.game.history) == 2
    browser.done()
    browser.press("same_deal")
    browser.move("draw", deal_serial=first["deal_serial"])
    assert browser.table.game.history == []


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(
    json_values
    | st.dictionaries(
        st.sampled_from(
            ["client", "n", "kind", "last_answered", "deal_serial", "ms_left", "text", "values"]
        ),
        json_values | st.just("\ud800"),
    )
)
def test_a_malformed_message_changes_nothing(sit, junk):
    browser = sit(sw.Klondike(7, timed=False))
    sound = {"client": "two", "n": 1, "kind": "move", "text": "KS>F", "deal_serial": 1}
    browser.deliver(sound | junk if isinstance(junk, dict) else junk)
    assert (browser.table.game.history, browser.table.status) == ([], "ready")
    json.dumps(browser.received, ensure_ascii=False).encode()


def test_a_button_that_is_not_on_show_does_nothing(sit):
    browser = sit(sw.Klondike(7))
    browser.move("draw")
    assert browser.table.status == "ready"
    browser.press("start")
    browser.move("draw")
    browser.send("press", "undo")
    assert len(browser.table.game.history) == 1


def test_a_refusal_drops_the_moves_behind_it_at_no_cost(sit):
    browser = sit(universe("KC QD JS TH 9C 8D"))
    browser.move("8D>2", last_answered=1)
    browser.move("9C", last_answered=1)
    assert (browser.table.score, browser.table.game.history) == (0, [])
    assert "not open" in browser.notice and "1 move that you made after" in browser.notice
    browser.move("8D")
    assert browser.table.score == 500


def test_asking_why_drops_nothing(sit):
    browser = sit(sw.Klondike(7, timed=False))
    browser.move("5H", last_answered=1, is_unpredicted=True)
    browser.move("QD", last_answered=1)
    assert browser.table.score == 3


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_no_hidden_card_or_deal_number_is_sent(sit, kind):
    game = kind(987654321, timed=False)
    browser = sit(game)
    for _ in wander(game, 1, 90):
        browser.received.clear()
        browser.send("hello")
        assert cards_named(browser.received)
        assert cards_named(browser.received).isdisjoint(game.view().unseen)
        assert "987654321" not in json.dumps(browser.table.get_state())
        assert len(json.dumps(browser.received)) < 10_000


def test_card_ids_say_nothing(sit):
    def ids():
        piles = sit(sw.Klondike(7)).table.scene["board"]["piles"]
        return [card["id"] for pile in piles for card in pile["cards"]]

    assert ids() != ids()


def test_no_face_is_sent_while_the_clock_stands_still(sit):
    browser = sit(sw.Klondike(7))
    assert cards_named(browser.table.scene) == set()
    browser.press("start")
    browser.move("QD")
    browser.move("5H")
    assert "5H" in browser.faces()
    browser.table.game.pause()
    assert cards_named(browser.table.scene) == set()


def test_help_stops_the_clock_until_it_is_closed(sit):
    browser = sit(play(sw.Klondike(7, rules=sw.KlondikeRules.classic(draw=1)), "draw"))
    browser.press("help")
    assert (browser.table.status, browser.faces()) == ("paused", [])
    *pictures, rules = browser.block("columns")["blocks"]
    assert {"Only a king may fill an empty column."} < set(rules["items"])
    assert [picture["type"] for picture in pictures] == ["image", "image"]
    browser.press("back")
    assert browser.table.status == "playing"


def test_giving_up_universe_asks_first(sit):
    browser = sit(play(sw.Universe(7), "draw"))
    browser.press("done")
    assert browser.table.status == "paused"
    browser.press("give_up")
    assert (browser.table.status, browser.panel["title"]) == ("over", "Game over")


def test_the_closing_screen_adds_up(sit):
    browser = sit(play(klondike("<9C> <2S> AS", "KD", stock="4H"), "AS 2S"))
    browser.done()
    assert browser.block("table")["rows"] == [
        ["Cards to the foundations", "2", "3"],
        ["Cards turned up", "2 × 3", "6"],
        ["Bonus Factor at the end", "1 × 20", "20"],
    ]
    assert browser.block("table")["footer"][-1] == browser.block("figure")["text"] == "29"
    assert browser.block("text")["text"] == (
        "Cards on the foundations: 2. Cards left: 3. Face down in the columns: 0."
    )


def test_new_game_keeps_the_rules_and_same_deal_the_cards(sit):
    first = sw.Klondike(7, rules=sw.KlondikeRules(draw=1), timed=False)
    browser, opening = sit(first), first.position
    browser.move("draw")
    browser.done()
    browser.press("same_deal")
    assert browser.table.game.position == opening
    browser.done()
    browser.press("new_game")
    game = browser.table.game
    assert (game.rules, game.timed) == (first.rules, False) and game.position != opening


def test_a_burst_of_moves_arrives_as_a_few_scenes_and_the_last_is_right(sit):
    browser = sit(sw.Klondike(7, timed=False))
    play(browser.table.game, "draw " * 10_000)
    for _ in range(200):
        if browser.table.scene["news"]["n"] == 10_000:
            break
        time.sleep(0.05)
    assert browser.table.scene["news"]["n"] == 10_000
    assert len(browser.received) < 300


def test_the_bundle_is_small(sit):
    assert len(sit().table._esm.encode()) < 150_000


def test_an_observer_can_change_the_table_while_a_scene_is_being_sent():
    table = sw.SolitaireWidget(game := sw.Klondike(7, timed=False))
    table.observe(lambda change: table.score, "scene")
    table.observe(lambda change: change.new == "over" and table.watch("greedy"), "status")
    game.done()
    assert table.game.player_name == "greedy"
    assert table.scene["panel"] is None


def test_no_saved_game_is_offered_once_python_says_to_keep_none(sit_at_widget):
    first = sit_at_widget(sw.Klondike(7, timed=False))
    first.move("QD")
    first.close()
    browser = sit_at_widget()
    assert "continue" in browser.buttons
    browser.table.keep_statistics = False
    assert "continue" not in browser.buttons


def test_a_new_table_gets_a_rebuilt_front_end(tmp_path, monkeypatch):
    script = tmp_path / "table.js"
    monkeypatch.setattr("solitaire_widget.front_end.bundle._SCRIPT", script)
    for version in (1, 2):
        script.write_text(f"// version {version}")
        os.utime(script, (version, version))
        table = sw.SolitaireWidget()
        assert table.get_state("_esm")["_esm"].endswith(f"// version {version}")
        table.close()


def test_a_script_that_makes_a_table_ends_quietly(tmp_path, monkeypatch):
    monkeypatch.delenv("SOLITAIRE_WIDGET_HOME")  # the usual folder is found by a late import
    for variable in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    code = "import solitaire_widget as sw; table = sw.SolitaireWidget(sw.Klondike(7))"
    assert subprocess.check_output([sys.executable, "-c", code], stderr=subprocess.STDOUT) == b""
