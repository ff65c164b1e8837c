"""Whole games and single gestures, with a real pointer, in JupyterLab."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.helpers import WINNING_LINE, WON_DEAL, best_now

from .both_games import play_both_games


def test_both_games_are_played_by_drag_click_and_keys(lab):
    play_both_games(lab)


@pytest.mark.long
def test_klondike_is_won_by_drags_and_clicks(lab):
    player = lab.show()
    player.field("deal").fill(str(WON_DEAL))
    player.press("play-klondike")
    player.press("start")
    twin = sw.Klondike(WON_DEAL, timed=False)
    for number, move in enumerate(WINNING_LINE):
        player.make(move, twin, by_click=number % 2)
    expect(player.panel).to_contain_text("You cleared the table!")
    assert lab.moves() == WINNING_LINE
    assert lab.value("[table.game.solved, table.score]") == [True, player.score]
    expect(player.panel.locator("tfoot")).to_contain_text(str(player.score))


@pytest.mark.long
def test_five_rounds_of_universe(lab, no_animation):
    player = lab.show("sw.Universe(deal=7)")
    twin = sw.Universe(7, timed=False)
    for round in range(1, 6):
        player.press("start" if round == 1 else "next_round")
        twin.start()
        expect(player.gauge("round")).to_have_text(f"{round} / 5")
        while twin.status == "playing":
            player.make(best_now(twin), twin, by_click=len(twin.history) % 3)
        expect(player.host.locator(".star.lit")).to_have_count(twin.stars)
        assert lab.value("table.score") == player.score
    assert lab.moves() == [e.move for e in twin.history]
    assert lab.value("table.status") == "over"
    expect(player.panel.locator("tfoot").last).to_contain_text(f"{player.score:,}")


@pytest.mark.long
def test_time_runs_out_with_no_click_and_no_message_per_tick(lab):
    player = lab.show("sw.Klondike(deal=7, rules=sw.KlondikeRules(seconds=5))")
    player.press("start")
    player.click("QD")
    player.wait()
    serial = int(player.table.get_attribute("data-serial"))
    expect(player.gauge("bonus")).not_to_have_text("20")
    expect(player.panel).to_contain_text("Time is up")
    expect(player.gauge("time")).to_have_text("0:00")
    expect(player.gauge("bonus")).to_have_text("0")
    assert int(player.table.get_attribute("data-serial")) <= serial + 2
    assert lab.value("[table.status, table.score]") == ["over", player.score] == ["over", 3]


def test_python_moves_the_table_inside_a_box(lab):
    lab.run(
        "import ipywidgets, solitaire_widget as sw\n"
        "table = sw.SolitaireWidget(sw.Klondike(deal=7, timed=False))\n"
        "ipywidgets.VBox([ipywidgets.HBox([table, ipywidgets.Label('beside')])])"
    )
    player = lab.player()
    lab.value("table.game.play('QD>7')")
    expect(player.card("QD")).to_have_attribute("data-pile", "column-7")
    assert player.host.bounding_box()["width"] > 800
    player.press("undo")
    assert (player.faces("column-3"), lab.value("table.score")) == (["QD"], 0)


def test_targets_light_up_and_a_refused_card_slides_back_with_the_reason(lab):
    player = lab.show("sw.Klondike(deal=7, timed=False)")
    home = player.place("QD")
    player.drag("QD", "column-6", release=False)
    expect(player.host.locator(".ring.target")).to_have_attribute("data-ringed", "column-7")
    player.page.mouse.up()
    expect(player.toast).to_have_text("K♦ is red, and so is Q♦: colours must alternate.")
    assert (player.place("QD"), lab.value("table.game.history")) == (home, [])


def test_a_wrong_card_is_told_which_ranks_fit(lab):
    player = lab.show("sw.Universe(deal=7, timed=False)")
    player.click("KS")
    expect(player.toast).to_contain_text("needs 6 or 8")
    assert player.score == lab.value("table.score") == -500


def test_practice_is_one_click_away_and_has_no_timer(lab):
    player = lab.show()
    player.press("practise-klondike")
    assert len(player.faces()) == 7
    expect(player.gauge("time")).to_have_count(0)


def test_a_paused_page_holds_no_face(lab):
    player = lab.show("sw.Klondike(deal=7)")
    player.press("start")
    player.click("QD")
    player.click("5H")
    expect(player.toast).to_be_visible()
    player.press("pause")
    page = player.table.inner_html()
    assert not [sign for sign in ("#face-", "data-face", "♥", "♦", "queen", "king") if sign in page]
    player.press("resume")
    assert "QD" in player.faces()


def test_a_card_keeps_its_grab_point_and_lands_where_it_overlaps_most(lab):
    columns = ["5H", "", "6S", "6C", "KD", "KH", "KS"]
    player = lab.show(f"sw.Klondike.from_layout({columns}, timed=False)")
    player.page.wait_for_timeout(900)  # for the deal to land, since real boxes are measured
    mouse, target = player.page.mouse, player.place("6C")
    grabbed = player.point("5H", 0.05, 0.05)
    mouse.move(*grabbed)
    mouse.down()
    # The pointer is beside column 4, and nearer to column 3 than the card's middle is.
    dropped = target["x"] - 0.4 * target["width"], grabbed[1] + 30
    mouse.move(*dropped, steps=4)
    held = player.card("5H").bounding_box()
    assert abs(held["x"] + 0.05 * held["width"] - dropped[0]) < 2
    mouse.up()
    player.wait()
    assert lab.value("table.game.history[0].move") == "5H>4"
