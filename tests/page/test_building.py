"""The `page` command, with small files in place of Pyodide's."""

import json
import subprocess
import sys
import tarfile
import zipfile
from functools import cache
from urllib.error import HTTPError
from urllib.request import urlopen

import nbformat
import pytest

from solitaire_widget.cli.main import main
from solitaire_widget.page import pyodide, runtime
from solitaire_widget.page.publishing import contents_to_publish

IMPORT = "import solitaire_widget as sw\n"
GAME = f"{IMPORT}sw.Klondike(7)\n"
LESSON = "sw.Lesson([sw.Step(game, 'Draw.', 'draw')], '<Week> & 1')\n"
STAND_INS = dict.fromkeys(pyodide.RUNTIME_FILES, b"x") | {pyodide.LOCK: b'{"info": {}}'}
real_pyodide_files = pyodide.pyodide_files
zipped_once = cache(runtime._zipped)  # reading every file of the package is slow under Wine


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pyodide, "pyodide_files", STAND_INS.copy)
    monkeypatch.setattr(runtime, "_zipped", zipped_once)
    return tmp_path


def build(folder, code, *options, name="week.py"):
    (folder / name).write_bytes(code if isinstance(code, bytes) else code.encode())
    main(["page", name, *options])
    return folder / "page"


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def notebook(*sources):
    output = nbformat.v4.new_output("stream", text="SECRET")
    cells = [nbformat.v4.new_code_cell(source, outputs=[output]) for source in sources]
    cells.append(nbformat.v4.new_markdown_cell("SECRET"))
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells))


def test_only_the_code_and_the_named_files_are_published(folder, capsys):
    (folder / "marks.csv").write_text("SECRET")
    (folder / "helper.py").write_text("DEAL = 7")
    cells = (
        "%pip install x\n!ls\nfrom helper import DEAL",
        f"{IMPORT}%time game = sw.Universe(DEAL)\ngame",
        "1",
    )
    page = build(folder, notebook(*cells), "--include", "helper.py", name="week.ipynb")
    own = {name for name in names_in(page) if not name.startswith("runtime/")}
    assert own == {".nojekyll", "index.html", "page.json", "files/helper.py"}
    assert not any("SECRET" in (page / name).read_text("utf-8") for name in own)
    assert "<title>Universe</title>" in (page / "index.html").read_text("utf-8")
    printed = capsys.readouterr().out
    assert "  week.ipynb\n  helper.py\n" in printed and "<iframe src=" in printed


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (f"{IMPORT}x = 1\nsw.Klondike(deal)", "week.py, line 3: NameError"),
        (f"{IMPORT}sw.Klondike(7", "week.py, line 2: SyntaxError"),
        (f"{IMPORT}game = sw.Klondike(7)", "shows no table"),
        (f"import numpy\n{GAME}", "cannot import numpy"),
        (f"import zoneinfo\n{GAME}", "line 1: .*cannot import zoneinfo"),
        (f"{IMPORT}from turtle import Pen\n{GAME}", "line 2: .*cannot import turtle"),
        (f"{GAME}open({__file__!r})", "line 3: .*cannot open a file on this computer"),
        (f"{GAME}sw.load({__file__!r})", "line 3: .*cannot open a file on this computer"),
        (f"{IMPORT}game = sw.Klondike()\n{LESSON}", "line 2: step 1 .* different on every visit"),
        (f"{IMPORT}sw.puzzles(sw.Universe, 1, seed=None)", "line 2: step 1"),
        (f"open('marks.csv')\n{GAME}", "--include"),
        (f"{IMPORT}sw.rules_explorer()", "need a notebook"),
        (f"{IMPORT}sw.Room('a')", "only in a notebook"),
        (f"{IMPORT}sw.SolitaireWidget(theme='pink')", "theme must be one of"),
        (f"{IMPORT}raise SystemExit(3)", "SystemExit"),
        ("import os; os._exit(0)", "stopped Python"),
        ("# caf\xe9\n".encode("cp1252"), "UTF-8"),
    ],
)
def test_an_error_is_reported_before_anything_is_written(folder, code, words):
    (folder / "marks.csv").write_text("")
    with pytest.raises(SystemExit, match=words):
        build(folder, code)
    assert not (folder / "page").exists()


@pytest.mark.parametrize(
    ("cells", "title"),
    [
        (["table = sw.SolitaireWidget(sw.Universe(7))"], "Universe"),
        (
            ["from IPython.display import display\ndisplay(sw.Universe(7))", "sw.rules_explorer()"],
            "Universe",
        ),
        (["sw.Universe(7)", "sw.course(sw.Klondike)", "print(1)"], "Klondike"),
    ],
)
def test_the_last_table_is_shown_and_what_needs_a_notebook_is_left_out(
    folder, capsys, cells, title
):
    build(folder, notebook(IMPORT, *cells), name="week.ipynb")
    assert f"The page shows {title}," in capsys.readouterr().out


def test_only_what_runs_is_published(folder):
    cells = [
        "%env TOKEN=SECRET\nif True:\n    !curl \\\n SECRET\nfiles = !ls SECRET",
        "%%bash\necho SECRET",
        'text = """\n% kept\n"""\n%time deal = 7',
        f"%%time\n{IMPORT}!echo SECRET\nassert '% kept' in text\nsw.Universe(deal)",
        "1 / 0  # SECRET",
    ]
    written = json.loads(notebook(*cells))
    written["cells"][4]["metadata"] = {"tags": ["remove-cell"]}
    written["metadata"]["authors"] = [{"name": "SECRET"}]
    (folder / "other.ipynb").write_text(json.dumps(written))
    page = build(folder, json.dumps(written), "--include", "other.ipynb", name="week.ipynb")
    assert "<title>Universe" in (page / "index.html").read_text("utf-8")
    for name in ("page.json", "files/other.ipynb"):
        assert "deal = 7" in (page / name).read_text() and "SECRET" not in (page / name).read_text()
    for_the_site = contents_to_publish(folder / "other.ipynb").decode()
    assert '"markdown"' in for_the_site and "1 / 0" not in for_the_site


def test_a_program_may_do_without_a_missing_module_and_use_temporary_files(folder, capsys):
    guarded = "try:\n    import turtle\nexcept ImportError:\n    import subprocess, tempfile\n"
    build(folder, f"{guarded}tempfile.TemporaryFile().close()\n{GAME}")
    assert "The page shows Klondike" in capsys.readouterr().out


def test_a_pages_own_runtime_can_become_the_shared_one(folder):
    first = names_in(build(folder, GAME))
    assert names_in(build(folder, GAME, "--runtime", "page/runtime")) == first
    assert names_in(build(folder, GAME)) == first


def test_a_failed_build_leaves_the_earlier_page(folder):
    before = (build(folder, GAME) / "page.json").read_text()
    with pytest.raises(SystemExit, match="code cell 2, line 1: ZeroDivisionError"):
        build(folder, notebook(GAME, "1 / 0"), name="week.ipynb")
    assert (folder / "page/page.json").read_text() == before


def test_a_title_stays_text_and_a_file_from_notepad_is_read(folder, capsys):
    step = "sw.Step(sw.Klondike(7), 'Déplace', 'QD')"
    code = f"\ufeff{IMPORT}sw.Lesson([{step}], '\"><b>Zoë $x')\n".replace("\n", "\r\n")
    html = (build(folder, code) / "index.html").read_text("utf-8")
    assert "<title>&quot;&gt;&lt;b&gt;Zoë $x</title>" in html and "<b>" not in html
    assert "<b>" not in capsys.readouterr().out.splitlines()[-1]


@pytest.mark.long
def test_building_again_withdraws_old_files_and_keeps_everything_else(folder, monkeypatch):
    # This test also needs each build to make the same zips, so it does not use the cached ones.
    monkeypatch.setattr(runtime, "_zipped", zipped_once.__wrapped__)
    (folder / "answers.txt").write_text("")
    page = build(folder, GAME, "--include", "answers.txt")
    first = names_in(page)
    build(folder, GAME, "--output", "page/week2", "--runtime", "shared")
    (page / "CNAME").write_text("")
    build(folder, GAME)
    assert names_in(page) == first - {"files/answers.txt"} | {
        "CNAME",
        "week2/.nojekyll",
        "week2/index.html",
        "week2/page.json",
    }
    assert json.loads((page / "week2/page.json").read_text())["runtime"] == "../../shared/"
    assert names_in(folder / "shared") == names_in(page / "runtime")


@pytest.mark.parametrize("name", ["index.html", "page.json"])
def test_a_file_that_is_not_the_pages_own_is_not_replaced(folder, name):
    (folder / name).write_text("mine")
    with pytest.raises(SystemExit, match="would replace"):
        build(folder, GAME, "--output", ".")
    assert (folder / name).read_text() == "mine"


@pytest.mark.long
def test_the_runtime_has_only_the_packages_that_the_program_uses(folder):
    def packages():
        return {path.name.split("-")[0] for path in folder.glob("page/runtime/*.zip")}

    build(folder, f"{IMPORT}sw.simulate(sw.Klondike, 'greedy', [1], progress=False).game(1)")
    assert {"solitaire_widget", "joblib"} <= packages()
    main(["page"])
    assert packages() == {"solitaire_widget", "charset_normalizer"}
    names = zipfile.ZipFile(next(folder.glob("page/runtime/solitaire*.zip"))).namelist()
    assert "solitaire_widget/words/de.mo" in names and not [n for n in names if n.endswith(".pyc")]


def test_the_rehearsal_leaves_the_teachers_data_folder_alone(folder, home):
    build(
        folder, f"{IMPORT}game = sw.Klondike(7)\ngame.save('mine.json')\nsw.SolitaireWidget(game)"
    )
    assert not home.exists() or not names_in(home)
    assert not (folder / "mine.json").exists()


def test_a_download_that_is_not_the_pinned_one_is_refused_and_not_cached(folder, monkeypatch):
    archive = folder / f"registry/pyodide/-/pyodide-{pyodide.VERSION}.tgz"
    archive.parent.mkdir(parents=True)
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", (folder / "registry").as_uri())
    monkeypatch.setattr(pyodide, "user_cache_path", lambda *_: folder / "cache")
    with pytest.raises(SystemExit, match="could not be downloaded"):
        real_pyodide_files()
    with tarfile.open(archive, "w:gz") as tar:
        for name in STAND_INS:
            tar.addfile(tarfile.TarInfo(f"package/{name}"))
    with pytest.raises(SystemExit, match="not the expected one"):
        real_pyodide_files()
    assert not (folder / "cache").exists()
    monkeypatch.setattr(
        pyodide, "_SHA256", pyodide.hashlib.sha256(archive.read_bytes()).hexdigest()
    )
    assert real_pyodide_files().keys() == STAND_INS.keys()
    archive.unlink()
    assert real_pyodide_files().keys() == STAND_INS.keys()


def test_the_preview_serves_the_page_and_its_runtime_and_nothing_beside_them(folder):
    build(folder, GAME, "--runtime", "shared")
    code = "from solitaire_widget.page.serving import *; serve([Path('page'), Path('shared')], 0)"
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().split()[1]
            root = address.removesuffix("page/")
            assert b"<title>Klondike" in urlopen(address).read()
            assert urlopen(f"{root}shared/pyodide-{pyodide.VERSION}/pyodide.js").read() == b"x"
            for path in ("week.py", "page/../week.py", ""):
                with pytest.raises(HTTPError, match="404"):
                    urlopen(root + path)
        finally:
            server.kill()
