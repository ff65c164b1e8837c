"""A game that its user wrote in a cell, on the table."""

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.own_games import defined, source_of


def test_golf_is_played_to_its_end_by_clicks_and_drags(lab):
    twin = defined("Golf")(7, timed=False)
    line = [entry.move for entry in sw.play_out(twin.copy(), "greedy").history]
    player = lab.show("Golf(7)", before=source_of("Golf"))
    player.press("start")
    for number, move in enumerate(line):
        if move.card and number % 2:
            player.drag(move.card, move.target)
        else:
            player.click(move.card or "stock")
        player.wait()
        twin.play(move)
    assert lab.moves() == line and len(line) > 20
    assert lab.agrees_with(player) and player.score == twin.score > 0
    if not twin.is_over:
        player.press("done")
        player.press("give_up")
    expect(player.panel).to_contain_text(str(twin.score))
