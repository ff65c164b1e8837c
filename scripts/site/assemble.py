"""Put the site together. `build_site.py` runs this, in an environment that has JupyterLite."""

import json
import shutil
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

from runtime import write_runtime  # it also puts the package on the search path

from solitaire_widget.support.notebooks import read_notebook, source_of

ROOT = Path(__file__).resolve().parents[2]
# `notebooks` shows one notebook alone, which suits a phone. `tree` is its list of files.
APPS = ("notebooks", "tree", "edit", "lab")
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
CONFIG = {
    "jupyter-lite-schema-version": 0,
    "jupyter-config-data": {
        "appName": "solitaire-widget",
        "exposeAppInBrowser": True,
        "litePluginSettings": {
            "@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}
        },
    },
}
# The lab reads its settings from the front page's empty script too, so that must stay.
FRONT_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>solitaire-widget</title>
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{}</script>
<script>location.replace("notebooks/index.html?path=play.ipynb")</script>
<noscript>The games need JavaScript.</noscript>
</html>
"""


def gather_notebooks(folders, target):
    """Returns a checksum of each notebook's cells, which is stored in its metadata too."""
    versions = {}
    for folder in folders:
        hidden = shutil.ignore_patterns(".*", "__pycache__")
        shutil.copytree(folder, target, ignore=hidden, dirs_exist_ok=True)
    for path in target.rglob("*.ipynb"):
        try:
            notebook = read_notebook(path.read_bytes())
        except ValueError:
            sys.exit(f"{path.relative_to(target)} is not a notebook that Jupyter can open.")
        notebook["metadata"]["kernelspec"] = KERNEL  # or each visitor is asked to pick one
        sources = map(source_of, notebook["cells"])
        version = zlib.adler32("\0".join(filter(str.strip, sources)).encode())
        notebook["metadata"]["published_version"] = version
        versions[path.relative_to(target).as_posix()] = version
        path.write_text(json.dumps(notebook, indent=1), encoding="utf-8")
    return versions


def add_refresher(built, versions):
    """See refresh.js."""
    (built / "versions.json").write_text(json.dumps(versions), encoding="utf-8")
    shutil.copy(Path(__file__).with_name("refresh.js"), built)
    for page in (built / app / "index.html" for app in APPS):
        html = page.read_text(encoding="utf-8")
        script = '<script type="module" src="../refresh.js"></script></head>'
        page.write_text(html.replace("</head>", script, 1), encoding="utf-8")


def protect_play_notebook(path):
    """Never saved, it opens clean. A saved table would reopen as "Loading widget", for ever."""
    listing = json.loads(path.read_bytes())
    for entry in listing["content"]:
        entry["writable"] = entry["name"] != "play.ipynb"
    path.write_text(json.dumps(listing), encoding="utf-8")


def assemble(out, own_folders):
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        versions = gather_notebooks([ROOT / "notebooks", *own_folders], work / "files")
        write_runtime(ROOT, work / "static/pyodide")
        (work / "jupyter-lite.json").write_text(json.dumps(CONFIG))
        command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", "built"]
        command += [
            *(f"--apps={app}" for app in APPS),
            "--no-sourcemaps",
            "--no-unused-shared-packages",
        ]
        built = subprocess.run(command, cwd=work, capture_output=True, text=True)
        if built.returncode:
            sys.exit(f"{built.stdout}{built.stderr}\nJupyterLite could not build the site.")
        (work / "built/index.html").write_text(FRONT_PAGE, encoding="utf-8")
        add_refresher(work / "built", versions)
        protect_play_notebook(work / "built/api/contents/all.json")
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(work / "built", out)


if __name__ == "__main__":
    assemble(Path(sys.argv[1]), [Path(folder) for folder in sys.argv[2:]])
