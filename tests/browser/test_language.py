import re

from playwright.sync_api import expect

from solitaire_widget.words.language import language_for

from .notebook import Notebook


def test_a_german_browser_plays_in_german_beside_a_french_table(browser, server):
    german = language_for("de").template
    with Notebook(browser, server, locale="de-AT") as lab:
        player = lab.show("sw.Universe(7, timed=False)")
        lab.run("sw.SolitaireWidget(sw.Universe(7, timed=False), language='fr')", cell=1)
        french = lab.player(1)
        player.look()
        expect(player.table).to_have_attribute("lang", "de")
        for card in ("6D", "5S", "6S"):
            player.click(card)
            player.wait()
        expect(player.gauge("score")).to_have_text("1.500")
        expect(player.card("KS")).to_have_accessible_name(re.compile("^Pik-König"))
        expect(french.card("KS")).to_have_accessible_name(re.compile("^roi de pique", re.I))
        expect(player.host.get_by_role("log")).to_contain_text("Karo-6")
        player.press("done")
        player.press("give_up")
        expect(player.panel.locator(".figure")).to_have_text(f"{german('table.score')} 1.500")
