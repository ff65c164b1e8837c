"""The package installs outside the checkout, with no Node, and both of its commands work."""

import pytest

from .hosts import JupyterServer
from .installing import git_url_of_a_copy, install
from .notebook import Notebook
from .pages import build_page


@pytest.fixture(scope="module", params=["wheel", "git"])
def site(request, installed_wheel, tmp_path_factory):
    if request.param == "wheel":
        return installed_wheel
    folder = tmp_path_factory.mktemp("git")
    return install(git_url_of_a_copy(folder / "repository"), folder / "site")


def test_play_opens_the_example_notebook_with_the_installed_copy(browser, tmp_path, site):
    with (
        JupyterServer(tmp_path, "solitaire_widget play --folder .", site) as server,
        Notebook(browser, server, saved="play") as notebook,
    ):
        first_code = [kind for kind, _ in notebook.cells()].index("code")
        code = "import solitaire_widget as sw\n(table := sw.SolitaireWidget(sw.Klondike(7)))"
        notebook.run(code, first_code)
        player = notebook.player()
        player.press("start")
        player.drag("QD", "column-7")
        player.wait()
        assert notebook.value("sw.__file__").startswith(str(site))
        assert player.score == notebook.value("table.score") == 3
    assert (site / "solitaire_widget/py.typed").exists()


def test_page_builds_a_web_page(tmp_path, site):
    build_page(site, tmp_path / "www", "game", "sw.Klondike(7)")
    assert {"index.html", "page.json"} <= {path.name for path in (tmp_path / "www/game").iterdir()}
