"""A notebook open in the browser, with a real kernel behind it."""

import json
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from .hosts import JupyterServer, launch_chromium
from .player import Player

PANEL = "window.jupyterapp?.shell.currentWidget"

EVALUATE = f"""async (code) => {{
    const request = {{code: "", silent: true, user_expressions: {{value: code}}}};
    const reply = await {PANEL}.sessionContext.session.kernel.requestExecute(request).done;
    return reply.content.user_expressions.value;
}}"""

KERNEL_ID = f"{PANEL}.sessionContext.session.kernel.id"

PUT_IN_CELL = f"""([index, code]) => {{
    const notebook = {PANEL}.content;
    while (notebook.widgets.length <= index)
        notebook.model.sharedModel.addCell({{cell_type: "code"}});
    notebook.widgets[index].model.sharedModel.setSource(code);
    notebook.activeCellIndex = index;
    window.cellRun = window.jupyterapp.commands.execute("notebook:run-cell");
}}"""

# With no graphics card, painting takes a third of the work of a move. A transparent page is still
# laid out, animated and clicked as usual, so most tests do not need it painted.
STOP_PAINTING = """if (window === top) {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("html { opacity: 0 }");
}"""

LAPTOP = {"width": 1366, "height": 800}

CELLS = f"{PANEL}.content.widgets.map(({{model}}) => [model.type, model.sharedModel.getSource()])"


class Notebook:
    def __init__(self, browser, server, saved=None, is_painted=False, **context):
        self.server = server
        self.name = saved or server.new_notebook()
        self.context = browser.new_context(**{"viewport": LAPTOP} | context)
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        self.errors = []
        self.page.on("pageerror", self._note_error)
        self.page.add_init_script(path=Path(__file__).with_name("probes.js"))
        if not is_painted:
            self.page.add_init_script(STOP_PAINTING)
        self.page.goto(server.notebook_url(self.name))
        self.wait_for_kernel()
        self.kernel_id = self.page.evaluate(KERNEL_ID)

    def _note_error(self, error):
        if "blob:" in (error.stack or ""):  # the widget's script, not the host's
            self.errors.append(error.stack)

    def wait_for_kernel(self):
        kernel = f"{PANEL}?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'", timeout=90_000)
        self.page.evaluate("window.jupyterapp.restored.then(() => null)")
        self.page.evaluate("window.jupyterapp.shell.collapseLeft?.()")
        self.value("1")

    def command(self, name, **arguments):
        script = "([name, args]) => window.jupyterapp.commands.execute(name, args).then(() => null)"
        self.page.evaluate(script, [name, arguments])

    def run(self, code, cell=0, wait=True):
        self.page.evaluate(PUT_IN_CELL, [cell, code])
        if wait:
            self.page.evaluate("window.cellRun.then(() => null)")
            failures = self.page.locator(".jp-Cell").nth(cell).locator("[data-mime-type*=stderr]")
            assert not failures.count(), failures.all_inner_texts()

    def show(self, game="", before=""):
        """Put a game on a table, as `table`, and return the player who sits at it."""
        self.run(
            f"import solitaire_widget as sw\n{before}\ntable = sw.SolitaireWidget({game})\ntable"
        )
        return self.player()

    def player(self, index=0):
        return Player(self.page, self.page.locator(".solitaire-widget").nth(index))

    def value(self, expression):
        """The value of `expression` in the kernel, through JSON."""
        code = f"__import__('IPython').display.Pretty(__import__('json').dumps({expression}))"
        answer = self.page.evaluate(EVALUATE, code)
        assert answer["status"] == "ok", answer
        return json.loads(answer["data"]["text/plain"])

    def agrees_with(self, player, table="table"):
        """Whether the table shows exactly the cards and the score that Python has."""
        player.wait()
        piles = f"{table}.game._scene().piles"
        truth = self.value(f"{{card: p.id for p in {piles} for card in p.cards[p.face_down:]}}")
        return (player.places(), player.score) == (truth, self.value(f"{table}.game.score"))

    def cells(self):
        """The kind and the text of every cell."""
        return self.page.evaluate(CELLS)

    def reload(self):
        self.page.reload()
        self.wait_for_kernel()

    def moves(self):
        return self.value("[entry.move for entry in table.game.history]")

    def set_theme(self, shade):
        self.command("apputils:change-theme", theme=f"JupyterLab {shade.title()}")
        themed = f"body[data-jp-theme-name='JupyterLab {shade.title()}']"
        self.page.wait_for_selector(themed, state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def screenshot(self, path):
        """Save a picture of the window, even if the page is not usually painted."""
        self.page.screenshot(path=path, style="html { opacity: 1 !important }")

    def reset_window(self):
        """Undo what a test may have changed, and fail if the table's script raised an error."""
        self.page.set_viewport_size(LAPTOP)
        self.page.emulate_media(reduced_motion="no-preference", color_scheme="light")
        if self.page.get_attribute("body", "data-jp-theme-light") == "false":
            self.set_theme("light")
        self.page.evaluate("probes.delay = 0; jupyterapp.shell.collapseLeft()")
        errors, self.errors = self.errors, []
        assert not errors

    def close_notebook(self):
        """JupyterLab stays open, and keeps nothing of the notebook's tables."""
        self.page.evaluate(f"{PANEL}.dispose(); localStorage.clear()")
        self.server.stop_kernel(self.kernel_id)
        self.kernel_id = None

    def open_new_notebook(self):
        self.name = self.server.new_notebook()
        self.command("docmanager:open", path=f"{self.name}.ipynb")
        self.wait_for_kernel()
        self.kernel_id = self.page.evaluate(KERNEL_ID)

    def replace_notebook(self):
        self.close_notebook()
        self.open_new_notebook()

    def close(self):
        self.context.close()
        if self.kernel_id and self.server.process.poll() is None:
            self.server.stop_kernel(self.kernel_id)
        assert not self.errors

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()


@contextmanager
def painted_notebook(**context):
    """A notebook with a server and a browser of its own, for pictures and benchmarks."""
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        JupyterServer(Path(folder)) as server,
        Notebook(launch_chromium(playwright), server, is_painted=True, **context) as notebook,
    ):
        yield notebook
