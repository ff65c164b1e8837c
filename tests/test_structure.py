"""The shape of the package. Its layers and circles are held by import-linter."""

import ast
import doctest
import inspect
import re
import runpy
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import fields
from pathlib import Path

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.words import PHRASES

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/solitaire_widget"
DOCUMENTED = [name for name in sw.__all__ if name not in ("HIDDEN", "PACK")]


def code_of(path):
    """Its names and strings, without its docstrings and comments."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


@pytest.mark.parametrize("game", ["klondike", "universe"])
def test_a_game_is_named_only_in_its_folder_and_the_list_of_exports(game):
    naming = [path for path in PACKAGE.rglob("*.py") if game in code_of(path).lower()]
    assert {path.relative_to(PACKAGE).parts[0] for path in naming} == {game, "__init__.py"}


def test_the_games_load_without_the_widget_libraries():
    code = "import sys, solitaire_widget as sw; print(sw.Klondike(7), *sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code]).split()
    assert {b"anywidget", b"ipywidgets", b"traitlets"}.isdisjoint(loaded)


def test_every_export_exists_and_is_in_the_reference():
    reference = (ROOT / "docs/reference/api.md").read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", reference))
    assert [name for name in sw.__all__ if not hasattr(sw, name) or name not in words] == []


def own_members(thing):
    for kind in getattr(thing, "__mro__", ()):
        if kind.__module__.startswith("solitaire_widget"):
            for name, member in vars(kind).items():
                member = getattr(member, "__func__", member)
                if name[0] != "_" and (inspect.isfunction(member) or isinstance(member, property)):
                    yield name, member


@pytest.mark.parametrize("name", DOCUMENTED)
def test_every_public_name_has_a_docstring_whose_examples_run(name):
    thing = getattr(sw, name)
    texts = {name: thing.__doc__, **{key: member.__doc__ for key, member in own_members(thing)}}
    inherited = ("observe", "set_state", "close")  # from ipywidgets, with its docstrings
    assert [key for key, text in texts.items() if not text and key not in inherited] == []
    for key, text in texts.items():
        names = {export: getattr(sw, export) for export in sw.__all__} | {"__name__": "__main__"}
        examples = doctest.DocTestParser().get_doctest(text or "", names, key, None, 0)
        assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("kind", [sw.KlondikeRules, sw.UniverseRules, sw.PatienceRules, sw.Pile])
def test_each_field_is_explained(kind):
    assert [field.name for field in fields(kind) if f"{field.name}: " not in kind.__doc__] == []


def test_every_phrase_that_is_asked_for_exists():
    sources = [*PACKAGE.rglob("*.py"), *(ROOT / "js/src").rglob("*.ts")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    asked = set(re.findall(r'(?<![.\w])say\(\s*"(\w+\.[\w.]+)"', code))
    of_each_game = re.findall(r'definition\.say\("([\w.]+)"', code)
    asked |= {
        f"{game}.{key}" for game in ("klondike", "universe", "patience") for key in of_each_game
    }
    assert len(asked) > 50 and asked - PHRASES.keys() == set()


def test_every_class_says_what_it_is_and_has_a_name_of_its_own():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py"))
    classes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    assert [node.name for node in classes if not ast.get_docstring(node)] == []
    uses = Counter(node.name for node in classes)
    assert [name for name, count in uses.items() if count > 1] == []


def test_the_changelog_starts_with_this_version():
    latest = re.search(r"(?m)^## (\S+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))
    assert latest[1] == sw.__version__


def test_the_play_notebook_is_a_note_and_one_cell_with_no_output():
    note, cell = nbformat.read(ROOT / "notebooks/play.ipynb", as_version=4).cells
    assert cell.outputs == [] and "model not found" in note.source


def test_the_guide_to_the_notebooks_names_each_one():
    guide = (ROOT / "notebooks/README.md").read_text(encoding="utf-8")
    assert [
        p.name for p in (ROOT / "notebooks").glob("*.ipynb") if f"({p.name})" not in guide
    ] == []


def test_a_table_loads_no_library_that_play_does_not_need(home):
    shutil.copytree(ROOT / "tests/samples/data-folder", home)
    code = "import sys, solitaire_widget as sw; sw.SolitaireWidget(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "anywidget" in loaded
    assert not {"joblib", "numpy", "tqdm", "cloudpickle", "charset_normalizer", "PIL"} & set(loaded)


def test_on_windows_a_deep_project_folder_gets_its_environment_elsewhere():
    folder_for = runpy.run_path(str(ROOT / "scripts/environment.py"))["folder_for"]
    shallow, deep, other = Path("/project"), Path("/", "a" * 100), Path("/", "b" * 100)
    assert (folder_for(shallow, True), folder_for(deep, False)) == (
        shallow / ".venv",
        deep / ".venv",
    )
    assert folder_for(deep, True) != folder_for(other, True)
    assert folder_for(deep, True).parents[1] == Path.home()
