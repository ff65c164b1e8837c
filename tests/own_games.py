"""Golf and FreeCell, exactly as the notebook that teaches them has them."""

from pathlib import Path

import nbformat

import solitaire_widget as sw

NOTEBOOK = next((Path(__file__).parents[1] / "notebooks").rglob("*write-a-game.ipynb"))


def source_of(name):
    cells = nbformat.read(NOTEBOOK, as_version=4).cells
    return [cell.source for cell in cells if f"class {name}(" in cell.source][-1]


def defined(name, old="", new=""):
    """The class, made as a notebook's cell makes it, perhaps after an edit."""
    source, names = source_of(name), {"sw": sw, "__name__": "__main__"}
    assert old in source
    exec(source.replace(old, new), names)
    return names[name]
