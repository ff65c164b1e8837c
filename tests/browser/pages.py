"""Web pages, built with the installed wheel's own command, and a visitor to them."""

import os
import subprocess
import sys
from pathlib import Path

from .player import Player


def build_page(installed, folder, name, code, *options):
    """Writes `code` beside `folder`, and builds the page `folder/name`, with no Node at hand."""
    return run_page_command(installed, folder, name, code, "--output", folder / name, *options)


def run_page_command(installed, folder, name, code, *options):
    source = folder.parent / f"{name}.py"
    source.write_text(f"import solitaire_widget as sw\n{code}", encoding="utf-8")
    command = [
        sys.executable,
        installed / "bin/solitaire-widget",
        "page",
        source,
    ]
    environment = os.environ | {"PYTHONPATH": str(installed), "PATH": ""}
    done = subprocess.run(
        [*command, *options], env=environment, cwd=folder.parent, capture_output=True, text=True
    )
    assert not done.returncode, done.stderr
    return done.stdout


class Visitor:
    """One browser profile, which can reach only the given addresses."""

    def __init__(self, browser, *addresses, **options):
        self.context = browser.new_context(**{"viewport": {"width": 1280, "height": 720}} | options)
        self.context.set_default_timeout(40_000)
        self.context.add_init_script(path=Path(__file__).with_name("probes.js"))
        self.problems = []
        self.context.route(lambda url: not url.startswith(addresses), self._block)
        self.context.on("weberror", lambda error: self.problems.append(error.error.stack))

    def _block(self, route):
        self.problems.append(route.request.url)
        route.abort()

    def open(self, address):
        page = self.context.new_page()
        page.goto(address)
        return player_on(page)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.context.close()
        assert error[0] or not self.problems, self.problems


def player_on(page):
    return Player(page, page.locator(".solitaire-widget"))


def reloaded(player):
    player.page.reload()
    return player_on(player.page)
