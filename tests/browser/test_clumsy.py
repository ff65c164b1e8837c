"""A player who clicks, taps, drags and types at random, and always at the table.

CLUMSY_SEED and CLUMSY_ACTIONS choose another run, or a longer one.
"""

import os
import random

from .hosts import JupyterServer
from .notebook import PANEL, Notebook

SEED = int(os.environ.get("CLUMSY_SEED", 1))
ACTIONS = int(os.environ.get("CLUMSY_ACTIONS", 400))

CELL = "import solitaire_widget as sw\ntable = sw.SolitaireWidget()\ntable"
KEYS = [
    *"abcdddefhijkmnoprsuvwxyz1234567?,.",
    *["Enter", "Escape", "Space"] * 4,
    *["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Backspace", "Delete", "Home", "PageDown"],
]
CHORDS = [
    *(f"Control+{key}" for key in [*"zzzzyavxcdbs/]", "Enter", "Shift+Z", "Shift+Minus"]),
    *["Meta+z", "Shift+Enter", "Alt+Enter", "Shift+ArrowDown", "Shift+M"],
]
AIMS = {".table": 3, ".touchable, .slot": 6, ".panel button": 6, "button, input, select": 2}

# A point on one of the things that `selector` names, or failing that anywhere on the table.
AIM = """(host, [selector, pick, across, down]) => {
    host.scrollIntoView({block: "nearest"});
    const pointIn = (node) => {
        const {x, y, width, height} = node.getBoundingClientRect();
        return [x + across * width, y + down * height];
    };
    // Full screen moves the table from under a pointer that is already aimed.
    const isFair = (point) => document.elementFromPoint(...point) === host
        && !host.shadowRoot.elementFromPoint(...point).closest("[data-button=full_screen]");
    const things = host.shadowRoot.querySelectorAll(`:is(${selector}):not([inert] *)`);
    const points = [...things].map(pointIn).filter(isFair);
    return points[Math.floor(pick * points.length)] ?? [pointIn(host)].find(isFair);
}"""

# What a widget's handler raises reaches no cell, but it does reach the page.
LISTEN_FOR_ERRORS = f"""() => {{
    {PANEL}.sessionContext.session.kernel.iopubMessage.connect((_, {{header, content}}) => {{
        if (header.msg_type === "error" || content.name === "stderr")
            window.raised(JSON.stringify(content));
    }});
}}"""


class Clumsy:
    def __init__(self, lab, seed):
        self.lab, self.page, self.mouse = lab, lab.page, lab.page.mouse
        self.random = random.Random(seed)
        self.raised, self.comparisons = [], 0
        self.page.expose_function("raised", lambda error: self.raised.append(error))
        self.page.evaluate(LISTEN_FOR_ERRORS)
        self.rerun()

    def act(self):
        habits = {
            self.click: 30,
            self.double_click: 14,
            self.tap: 6,
            self.double_tap: 4,
            self.drag: 10,
            self.other_click: 6,
            self.key: 20,
            self.chord: 10,
        }
        self.choose(habits)()

    def choose(self, weights):
        return self.random.choices(list(weights), list(weights.values()))[0]

    def aim(self):
        while True:
            where = [self.choose(AIMS), *(self.random.uniform(0.01, 0.99) for _ in range(3))]
            if point := self.player.host.evaluate(AIM, where):
                return point

    def twice(self, press):
        point = self.aim()
        press(*point)
        self.page.wait_for_timeout(self.random.choice([0, 60, 200]))
        press(*point)

    def click(self):
        self.mouse.click(*self.aim())

    def double_click(self):
        self.twice(self.mouse.click)

    def tap(self):
        self.page.touchscreen.tap(*self.aim())

    def double_tap(self):
        self.twice(self.page.touchscreen.tap)

    def other_click(self):
        self.mouse.click(*self.aim(), button=self.random.choice(["right", "right", "middle"]))

    def drag(self):
        start, end = self.aim(), self.aim()
        self.mouse.move(*start)
        self.mouse.down()
        self.mouse.move(*end, steps=2)
        self.mouse.up()

    def key(self):
        for key in self.random.choices(KEYS, k=self.random.randint(1, 4)):
            for _ in range(self.random.choice([1, 1, 2])):
                self.page.keyboard.press(key)

    def chord(self):
        self.page.keyboard.press(self.random.choice(CHORDS))

    def rerun(self):
        self.lab.run(CELL)
        self.sit_down()

    def reload(self):
        self.lab.command("docmanager:save")
        self.lab.reload()
        self.page.evaluate(LISTEN_FOR_ERRORS)
        self.sit_down()

    def sit_down(self):
        self.player = self.lab.player()
        self.click()

    def compare(self):
        """A table that takes no moves hides its cards, or is moving them itself."""
        self.player.wait()
        if self.lab.value("table.scene['open'] and not table.lesson"):
            assert self.lab.agrees_with(self.player) or not self.lab.value("table.scene['open']")
            self.comparisons += 1


def test_a_clumsy_player_harms_nothing(browser, tmp_path):
    with JupyterServer(tmp_path) as server, Notebook(browser, server, has_touch=True) as lab:
        lab.run("", cell=1)
        lab.page.locator(".jp-Cell .cm-content").nth(1).click()
        lab.page.keyboard.type("homework = 12345")
        cells = [["code", CELL], ["code", "homework = 12345"]]
        clumsy = Clumsy(lab, SEED)
        for number in range(1, ACTIONS + 1):
            clumsy.act()
            assert lab.page.evaluate("document.activeElement.matches('.solitaire-widget')"), number
            if number % 10 == 0:
                assert (lab.cells(), lab.errors, clumsy.raised) == (cells, [], []), number
                clumsy.compare()
            if number % 70 == 0:
                clumsy.rerun() if number % 140 else clumsy.reload()
        assert clumsy.comparisons, "No game was ever in play."
        assert not lab.value("'homework' in globals()")
