"""`Notebook` and `Player` for a browser that Selenium drives, as far as a short pass needs them."""

import time

from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from .notebook import KERNEL_ID, PUT_IN_CELL, Notebook
from .player import PAIR_MS, PLACE, Player

EVALUATE = """const [argument, done] = arguments;
(async () => {
    const found = (%s);
    return [null, await (typeof found === "function" ? found(argument) : found)];
})().then(done, (error) => done([String(error), null]));"""

IS_DRAWN = """[...(window.jupyterapp?.shell.widgets("main") ?? [])]
        .some((panel) => panel.context?.isReady && panel.sessionContext?.session?.kernel)
    && document.querySelector(".jp-Cell .cm-content")
    && !document.querySelector("#jupyterlab-splash")"""

# WebKit divides a rectangle by the CSS zoom, and other browsers do not.
MIDDLE = """node => {
    const {x, y, width, height} = node.getBoundingClientRect();
    const zoom = Number(getComputedStyle(node).getPropertyValue("--zoom"));
    return [1, zoom]
        .map((scale) => [(x + width / 2) * scale, (y + height / 2) * scale])
        .find((point) => node.contains(node.getRootNode().elementFromPoint(...point)));
}"""

TABLE = "document.querySelector('.solitaire-widget')?.shadowRoot"


class Page:
    """The few of Playwright's methods that `Notebook` calls."""

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, script, argument=None):
        error, value = self.driver.execute_async_script(EVALUATE % script, argument)
        assert not error, error
        return value

    def wait_for_function(self, script, timeout=30_000):
        waiting = WebDriverWait(self.driver, timeout / 1000, poll_frequency=0.05)
        waiting.until(lambda _: self.evaluate(f"!!({script})"), script)


class DrivenNotebook(Notebook):
    def __init__(self, driver, server):
        self.server, self.page = server, Page(driver)
        driver.get(server.notebook_url(server.new_notebook()))
        self.page.wait_for_function(IS_DRAWN, timeout=90_000)
        # JupyterLab's current notebook is the one last focused, and a window may open unfocused.
        self.click_in_cell(0)
        self.wait_for_kernel()
        self.kernel_id = self.page.evaluate(KERNEL_ID)

    def run(self, code, cell=0):
        self.page.evaluate(PUT_IN_CELL, [cell, code])
        self.page.evaluate("window.cellRun.then(() => null)")

    def click_in_cell(self, index):
        driver = self.page.driver
        editor = driver.find_elements("css selector", ".jp-Cell .cm-content")[index]
        driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", editor)
        ActionChains(driver, duration=0).click(editor).perform()

    def player(self):
        return DrivenPlayer(self.page)

    def close(self):
        self.server.stop_kernel(self.kernel_id)


class DrivenPlayer:
    point = Player.point

    def __init__(self, page):
        self.page = page
        self.wait()
        page.evaluate(f"{TABLE}.host.scrollIntoView({{block: 'nearest'}})")

    def ask(self, selector, question):
        """What the function `question` says of a part of the table."""
        node = f'{TABLE}?.querySelector("{selector}")'
        self.page.wait_for_function(node)
        return self.page.evaluate(f"({question})({node})")

    def wait(self):
        self.ask(".table[data-pending='0']", "() => null")

    def places(self):
        cards = f"[...{TABLE}.querySelectorAll('.card[data-face]')]"
        return dict(
            self.page.evaluate(f"{cards}.map(({{dataset}}) => [dataset.face, dataset.pile])")
        )

    @property
    def score(self):
        text = self.ask("[data-gauge=score] dd", "node => node.textContent")
        return int(text.replace(",", "").replace("−", "-"))

    def place(self, name):
        return self.ask(f".card[data-face='{name}']" if len(name) == 2 else f"#pile-{name}", PLACE)

    def stroke(self, *points):
        """Press at the first point, and let go at the last."""
        actions = ActionChains(self.page.driver, duration=0)
        pointer = actions.w3c_actions.pointer_action
        pointer.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            pointer.move_to_location(*point)
        pointer.pointer_up()
        actions.perform()

    def click(self, name):
        self.stroke(self.point(name))

    def drag(self, face, to):
        (x, y), end = self.point(face), self.point(to)
        self.stroke((x, y), ((x + end[0]) / 2, (y + end[1]) / 2), end)

    def click_on(self, selector):
        """One deliberate click, which is never the second of a double click."""
        time.sleep((PAIR_MS + 20) / 1000)
        self.stroke(self.ask(selector, MIDDLE))
        self.wait()

    def press(self, name):
        self.click_on(f"[data-button={name}]")

    def type(self, keys, holding=None):
        actions = ActionChains(self.page.driver)
        if holding:
            actions.key_down(holding).send_keys(keys).key_up(holding)
        else:
            actions.send_keys(keys)
        actions.perform()
        self.wait()
