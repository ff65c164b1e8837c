"""Build a static site on which the games run in the browser alone, with nothing to install."""

import argparse
import functools
import http.server
import shutil
import sys
import tempfile
from pathlib import Path

from environment import ROOT, Environment
from publishing import copy_for_publishing, files_to_publish

# The kernel, and the Pyodide that it is made for, change together.
TOOLS = ("jupyterlite-core[contents]==0.8.8", "jupyterlite-pyodide-kernel==0.8.8", "anywidget")


def serve(folder, port):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    # Some systems do not know these, and a browser will not run them under another type.
    types = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
    http.server.SimpleHTTPRequestHandler.extensions_map |= types
    with http.server.ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        print(f"Open http://127.0.0.1:{server.server_port}/ . Ctrl+C here stops it.", flush=True)
        server.serve_forever()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notebooks", type=Path, help="a folder whose notebooks are published")
    parser.add_argument(
        "--include",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        help="other files to publish",
    )
    parser.add_argument("--serve", action="store_true", help="then serve it, on this machine only")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--out", type=Path, default=ROOT / "site", help="by default, site/")
    options = parser.parse_args()
    out = options.out.resolve()
    if options.notebooks and not options.notebooks.is_dir():
        sys.exit(f"--notebooks takes a folder, and {options.notebooks} is not one.")
    if out.exists() and any(out.iterdir()) and not (out / "jupyter-lite.json").exists():
        sys.exit(f"{out} holds other files, which a site would replace. Choose another --out.")
    if not shutil.which("npm"):
        sys.exit(
            "Building the site needs npm, to fetch Pyodide. It comes with Node.js: get that from "
            "https://nodejs.org, or with `apt install npm` or `brew install node`."
        )

    files = files_to_publish(options.notebooks, options.include)
    with tempfile.TemporaryDirectory() as own:
        copy_for_publishing(files, Path(own))
        tools = Environment(ROOT / ".venv-site")
        tools.install("tools", *TOOLS)
        tools.run(ROOT / "scripts/site/assemble.py", out, own)
    if files or options.notebooks:
        print("Besides the example notebooks, anybody can read these files of yours on the site:")
        print(*(f"  {name}" for name in files or ["(none)"]), sep="\n")
        print("Notebooks are published without their outputs. Add other files with --include.")
    print(f"The site is in {out}. Copy that folder to any web host.", flush=True)
    if options.serve:
        try:
            serve(out, options.port)
        except OSError as error:
            sys.exit(
                f"Port {options.port} cannot be used ({error.strerror}). Choose another --port."
            )
        except KeyboardInterrupt:
            pass


if __name__ == "__main__":
    main()
