"""Somebody at the table, with a real pointer."""

from playwright.sync_api import expect

import solitaire_widget as sw

expect.set_options(timeout=15_000)

# Where a card or a pile will be once it has landed, so that a player need not wait for it.
PLACE = """node => {
    const board = node.closest(".board").getBoundingClientRect();
    const {e, f} = new DOMMatrix(node.style.transform);
    return {x: board.x + e, y: board.y + f, width: node.offsetWidth, height: node.offsetHeight};
}"""

PAIR_MS = 500
OUTWAIT_THE_PAIR = """ms => {
    const {click, move} = window.probes ?? {};
    if (click && Math.hypot(click.x - move.x, click.y - move.y) > 30) return;
    const waited = click ? performance.now() - click.timeStamp : 0;
    return new Promise(resolve => setTimeout(resolve, ms - waited));
}"""


class Player:
    def __init__(self, page, host):
        self.page, self.host = page, host
        self.table = host.locator(".table")
        self.panel = host.locator(".panel")
        self.toast = host.locator(".toast:not(.banner)")
        self.banner = host.locator(".banner")
        self.wait()
        self.look()

    def wait(self):
        """Until Python has answered everything."""
        self.host.locator(".table[data-pending='0']").wait_for()

    def wait_for_cards(self):
        """Until every card has stopped moving."""
        self.host.locator(".cards").evaluate(
            "all => Promise.allSettled(all.getAnimations({subtree: true}).map(a => a.finished))"
        )

    def card(self, face):
        return self.host.locator(f".card[data-face='{face}']")

    def faces(self, pile=None):
        cards = self.host.locator(".card[data-face]" + (f"[data-pile='{pile}']" if pile else ""))
        return cards.evaluate_all(
            "all => all.sort((a, b) => a.style.zIndex - b.style.zIndex).map(c => c.dataset.face)"
        )

    def places(self):
        return self.host.locator(".card[data-face]").evaluate_all(
            "all => Object.fromEntries(all.map(c => [c.dataset.face, c.dataset.pile]))"
        )

    def gauge(self, name):
        return self.host.locator(f"[data-gauge={name}] dd")

    @property
    def score(self):
        return int(self.gauge("score").inner_text().replace(",", "").replace("−", "-"))

    def button(self, name):
        return self.host.locator(f"[data-button='{name}']")

    def press(self, name):
        """One deliberate press, which is never the second of a double click."""
        button = self.button(name)
        button.hover()
        self.page.evaluate(OUTWAIT_THE_PAIR, PAIR_MS + 20)
        button.click()
        self.wait()
        self.look()

    def pause(self):
        """Until a click at the same spot is no longer a double click."""
        self.page.wait_for_timeout(PAIR_MS + 20)

    def middle(self, button):
        box = self.button(button).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def look(self):
        """Playwright scrolls about while it waits for a button; a person would not."""
        self.host.evaluate("host => host.scrollIntoView({block: 'nearest'})")

    def field(self, name):
        return self.host.locator(f"[name='{name}']")

    def place(self, name):
        """The box of a card, such as `7H`, or of a pile, such as `column-3`."""
        node = self.card(name) if len(name) == 2 else self.host.locator(f"#pile-{name}")
        return node.evaluate(PLACE)

    def point(self, name, across=0.35, down=0.1):
        box = self.place(name)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def click(self, name):
        self.page.mouse.click(*self.point(name))

    def drag(self, face, to, release=True, steps=3):
        mouse = self.page.mouse
        mouse.move(*self.point(face))
        mouse.down()
        mouse.move(*self.point(to), steps=steps)
        if release:
            mouse.up()

    def make(self, move, game, by_click=False, wait=True):
        """Make `move` on the table, and in `game`, a twin of the one in the kernel."""
        move = sw.Move(move)
        if move.is_draw:
            self.click("stock" if isinstance(game, sw.Klondike) else "deck")
        elif by_click and game.position.click(move.card) == move:
            self.click(move.card)
        else:
            self.drag(move.card, pile_for(move, game), steps=1)
        game.play(move)
        if wait:
            self.wait()


def pile_for(move, game):
    if move.target == "F":
        return f"foundation-{move.card.suit}"
    return f"{'column' if isinstance(game, sw.Klondike) else 'base'}-{move.target}"
