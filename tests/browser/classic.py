"""Notebook 6 on the versions that Colab pins: the nearest host to Colab that can be installed."""

import json
import secrets
import subprocess
import sys
from unittest.mock import patch

from .hosts import Server, write_notebook
from .notebook import Notebook

PINS = {"ipywidgets": "7.7.1", "traitlets": "5.7.1", "ipykernel": "6.17.1", "ipython": "7.34.0"}

IS_READY = """() => {
    const notebook = window.Jupyter?.notebook;
    return notebook?._fully_loaded && notebook.kernel?.is_connected()
        && notebook.kernel.comm_manager.targets["jupyter.widget"];
}"""

EVALUATE = """code => new Promise(resolve => {
    const reply = ({content}) => resolve(content.user_expressions.value);
    Jupyter.notebook.kernel.execute("", {shell: {reply}}, {user_expressions: {value: code}});
})"""

RUN = """code => {
    const cell = Jupyter.notebook.get_cell(0);
    cell.set_text(code);
    cell.execute();
    window.hasRun = false;
    Jupyter.notebook.events.on("finished_iopub.Kernel", (_, {msg_id}) => {
        if (msg_id === cell.last_msg_id) window.hasRun = true;
    });
}"""


def pinned_python(folder):
    """The Python of a new environment, which has the pins and Notebook 6, but not our package."""
    uv, python = [sys.executable, "-m", "uv", "--quiet"], str(folder / "bin/python")
    subprocess.run([*uv, "venv", f"--python={sys.executable}", folder], check=True)
    pins = [f"{name}=={version}" for name, version in PINS.items()]
    wanted = [*pins, "notebook==6.5.7", "pip", "setuptools"]
    subprocess.run([*uv, "pip", "install", f"--python={python}", *wanted], check=True)
    return python


class ClassicServer(Server):
    def __init__(self, folder, python):
        self.token = secrets.token_hex(16)
        arguments = ["notebook", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
        arguments += ["--NotebookApp.port_retries=0", f"--NotebookApp.token={self.token}"]
        with patch.object(sys, "executable", python):
            super().__init__(folder, arguments)


class ClassicNotebook(Notebook):
    """A notebook of one cell. Its kernel ends with its server."""

    def __init__(self, browser, server):
        self.server, self.errors = server, []
        write_notebook(server.folder / "colab.ipynb", "")
        self.context = browser.new_context(viewport={"width": 1440, "height": 900})
        self.context.route(lambda url: url.startswith("https:"), lambda route: route.abort())
        self.page = self.context.new_page()
        self.page.on("pageerror", self._note_error)
        self.page.goto(f"{server.url}/notebooks/colab.ipynb?token={server.token}")
        self.wait_for_kernel()

    def wait_for_kernel(self):
        self.page.wait_for_function(IS_READY, timeout=90_000)
        self.value("1")

    def run(self, code):
        self.page.evaluate(RUN, code)
        self.page.wait_for_function("hasRun", timeout=180_000)
        assert not self.page.locator(".output_error").all_inner_texts()

    def value(self, expression):
        code = f"__import__('IPython').display.Pretty(__import__('json').dumps({expression}))"
        answer = self.page.evaluate(EVALUATE, code)
        assert answer["status"] == "ok", answer
        return json.loads(answer["data"]["text/plain"])

    def cells(self):
        script = "Jupyter.notebook.get_cells().map(cell => [cell.cell_type, cell.get_text()])"
        return self.page.evaluate(script)

    def outputs(self):
        """The cell's outputs, as they would be saved."""
        return self.page.evaluate("Jupyter.notebook.get_cell(0).toJSON().outputs")

    def close(self):
        self.context.close()
        assert not self.errors
