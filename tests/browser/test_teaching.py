import pytest
from playwright.sync_api import expect

from solitaire_widget.support.jobs import finish
from tests.helpers import COURSES


@pytest.mark.parametrize("name", COURSES)
def test_a_whole_course_is_taken_with_the_pointer(lab, no_animation, name):
    player, twin = lab.show(), COURSES[name]()
    player.press(f"learn-{name}")
    coach = player.host.locator(".coach p")
    for step in twin.steps:
        expect(coach).to_have_text(step.text)
        assert coach.evaluate("text => text.scrollHeight <= text.clientHeight + 1")
        for move in finish(step._engine.find_answer()):
            player.press("done") if move == "done" else player.make(move, twin.game)
        expect(coach).to_contain_text("Correct!")
        player.press("next_step")
        twin.next_step()
    expect(player.panel).to_contain_text("Well done!")
    assert lab.value("table.lesson.progress") == [[True, 0, False]] * len(twin.steps)


def test_a_wrong_try_slides_back_and_the_text_stays_text(lab):
    text = "<img src=x onerror=alert(1)> & $x$"
    player = lab.show(f"sw.Lesson([sw.Step(sw.Klondike(7), {text!r}, 'draw')], {text!r})")
    expect(player.host.locator(".coach p")).to_have_text(text)
    assert player.host.locator(".coach img").count() == 0
    player.drag("QD", "column-7")
    expect(player.toast).to_contain_text("not what this step asks")
    assert player.places()["QD"] == "column-3" and lab.agrees_with(player)


def test_a_teacher_reveals_cards_and_draws_arrows(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    lab.value("[table.game.reveal(), table.game.point_at('QD>7', '5C')]")
    expect(player.host.locator(".card.dim[data-face]")).to_have_count(45)
    expect(player.host.locator(".ring.marked")).to_have_count(2)
    expect(player.host.locator(".arrows .edge")).to_have_count(1)
    lab.value("table.game.reveal(False)")
    expect(player.host.locator(".card[data-face]")).to_have_count(7)


def test_the_slider_moves_its_table(lab):
    lab.run(
        "import solitaire_widget as sw\ngame = sw.Klondike(7, clock=sw.ManualClock())\n"
        "display(sw.clock_slider(game), sw.SolitaireWidget(game))"
    )
    player = lab.player()
    lab.page.locator(".noUi-base").click()
    expect(player.gauge("bonus")).not_to_have_text("20")


def test_the_explorer_draws_what_a_rule_changes_and_measures_it(lab):
    lab.run("import solitaire_widget as sw\nsw.rules_explorer()")
    player, page = lab.player(), lab.page
    arrows = {tone: player.host.locator(f"[data-tone={tone}]") for tone in ("added", "removed")}
    page.get_by_label("Part of a run may move").check()
    expect(arrows["added"]).not_to_have_count(0)
    expect(page.get_by_text("Legal since the change")).to_be_visible()
    page.get_by_role("button", name="Standard rules").click()
    expect(arrows["removed"]).not_to_have_count(0)
    expect(arrows["added"]).to_have_count(0)

    page.get_by_role("button", name="Three passes").click()
    expect(player.gauge("pass")).to_have_text("1 / 3")
    page.get_by_label("Cards in a draw").select_option("1")
    expect(page.locator(".widget-html li").nth(4)).to_contain_text("turn one card")
    expect(player.host.locator(".card[data-pile=waste]")).to_have_count(1)
    player.look()
    player.click("stock")
    expect(player.host.locator(".card[data-pile=waste]")).to_have_count(2)

    page.get_by_role("button", name="Measure the change").dblclick()
    expect(page.locator(".widget-html tbody tr")).to_have_count(3, timeout=120_000)


def test_a_player_defined_in_a_notebook_runs_on_the_workers(lab):
    lab.run(
        "import solitaire_widget as sw\nWORTH = 1\ndef mine(view):\n"
        "    return max(view.legal_moves(), key=lambda move: WORTH * view.points_for(move))\n"
        "runs = [sw.simulate(sw.Universe, p, range(1, 9), workers=2) for p in (mine, 'greedy')]"
    )
    ours, theirs = lab.value("[run.scores for run in runs]")
    assert ours == theirs
