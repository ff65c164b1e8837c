"""Notebook servers on loopback, and the browser that visits them."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import nbformat

CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

LAB_SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}
# Each of these plugins asks for the export formats, which takes the server a second for every page.
EXPORT_PLUGINS = (
    "@jupyterlab/notebook-extension:export",
    "@jupyterlab/notebook-extension:update-raw-mimetype",
)


def launch_chromium(playwright):
    """The Chromium on PATH; failing that, Playwright's own."""
    found = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    return playwright.chromium.launch(executable_path=found, args=QUIET)


def write_notebook(path, *cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """Runs `python -m …` in `folder`, with none of the user's own settings."""

    def __init__(self, folder, arguments, site=None):
        """With `site`, the package is taken from that folder."""
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        home = folder / ".home"
        self.data_folder = home / "solitaire"
        environment = os.environ | {
            "JUPYTER_CONFIG_DIR": str(home / "config"),
            "JUPYTER_DATA_DIR": str(home / "data"),
            "SOLITAIRE_WIDGET_HOME": str(self.data_folder),
            "IPYTHONDIR": str(home / "ipython"),
            "XDG_CONFIG_HOME": str(home / "config"),
            "PYTHONPATH": str(site or Path(__file__).parents[2] / "src"),
            "MARIMO_SKIP_UPDATE_CHECK": "1",
        }
        self.log = folder / "server.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", *arguments, "--port", str(self.port)],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        self._wait_until_up()

    def _wait_until_up(self):
        for _ in range(600):
            assert self.process.poll() is None, self.log.read_text()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.1)
        self.stop()
        raise TimeoutError(self.log.read_text())

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


class JupyterServer(Server):
    """JupyterLab, or Notebook 7 with `app="notebook"`."""

    def __init__(self, folder, app="jupyterlab", site=None, subshells=False, settings=LAB_SETTINGS):
        """With `subshells`, a widget's messages are handled on another thread than the cells."""
        kernels = {"commsOverSubshells": "perCommTarget" if subshells else "disabled"}
        chosen = settings | {"@jupyterlab/apputils-extension/kernels-settings": kernels}
        for plugin, values in chosen.items():
            path = folder / ".home/config/lab/user-settings" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        no_export = {"disabledExtensions": dict.fromkeys(EXPORT_PLUGINS, True)}
        (folder / ".home/config/labconfig").mkdir(exist_ok=True)
        (folder / ".home/config/labconfig/page_config.json").write_text(json.dumps(no_export))
        self.token = secrets.token_hex(16)
        self.page_path = "notebooks" if app == "notebook" else "lab/workspaces/{name}/tree"
        arguments = [
            *app.split(),
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            "--expose-app-in-browser",
            "--ServerApp.port_retries=0",
            f"--IdentityProvider.token={self.token}",
            "--LabApp.news_url=None",
            # Both of these would run Node every time that a server or a page starts.
            "--LanguageServerManager.autodetect=False",
            '--ServerApp.tornado_settings={"page_config_data": {"buildCheck": False}}',
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
        super().__init__(folder, arguments, site)

    def new_notebook(self):
        """Write a notebook with one empty cell, and return its name."""
        name = f"notebook-{secrets.token_hex(4)}"
        write_notebook(self.folder / f"{name}.ipynb", "")
        return name

    def notebook_url(self, name):
        return f"{self.url}/{self.page_path.format(name=name)}/{name}.ipynb?token={self.token}"

    def stop_kernel(self, kernel_id):
        url = f"{self.url}/api/kernels/{kernel_id}?token={self.token}"
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        opener.open(urllib.request.Request(url, method="DELETE")).close()
