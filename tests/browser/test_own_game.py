"""A game that its user wrote in a cell, on the table."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.own_games import FIVE, defined, source_of

from .player import PLACE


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


def point_on(player, pile, place=-1):
    """A point near the top of the card at `place` in a pile, or of the pile if it is empty."""
    cards = player.host.locator(f".card[data-pile='{pile}']")
    boxes = cards.evaluate_all(f"all => all.map({PLACE})")
    box = sorted(boxes, key=lambda one: (one["y"], one["x"]))[place] if boxes else None
    box = box or player.host.locator(f"#pile-{pile}").evaluate(PLACE)
    return box["x"] + 0.5 * box["width"], box["y"] + 0.08 * box["height"]


@pytest.mark.parametrize("name", FIVE)
def test_each_example_is_played_to_a_win_by_mouse(lab, no_animation, name):
    twin = defined(name)(3, timed=False)
    line = sw.solve(twin, 100, shorten=False).moves
    # The kernel plays the first part of a long game, and the mouse plays the rest.
    opening, line = line[:-15], line[-15:]
    for move in opening:
        twin.play(move)
    before = f"from itertools import pairwise\n{source_of(name)}\ngame = {name}(3, timed=False)"
    player = lab.show("game", f"{before}\nfor move in {[*map(str, opening)]}: game.play(move)")
    mouse = player.page.mouse
    for move in line:
        if step := twin.position.actions[move]:
            mouse.move(*point_on(player, step.move.source, -step.count))
            mouse.down()
            mouse.move(*point_on(player, move.target), steps=3)
            mouse.up()
        else:
            player.click("stock")
        player.wait()
        twin.play(move)
    assert lab.moves() == [*opening, *line] and player.score == twin.score
    expect(player.panel).to_contain_text("You solved it!")
