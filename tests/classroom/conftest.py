import csv
import io
import json
import shutil

import pytest

import solitaire_widget as sw


def lesson():
    return sw.Lesson([sw.Step(sw.Klondike(7), f"Step {n}", "QD>7") for n in range(4)], "Queens")


def cells(path):
    return [*csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"), newline=""))]


class Class:
    """A folder that students hand their homework in to."""

    def __init__(self, folder, home, monkeypatch):
        self.folder, self._home, self._monkeypatch = folder, home, monkeypatch

    def hand_in(self, file, name, passed, computer=None, is_old=False):
        """Each file comes from a computer of its own, unless one is named."""
        self._monkeypatch.setenv("SOLITAIRE_WIDGET_HOME", str(self._home / (computer or file)))
        work, path = lesson(), self.folder / file
        work.player_name = name
        for _ in range(passed):
            work.play("QD>7")
            work.next_step()
        path.parent.mkdir(parents=True, exist_ok=True)
        work.save(path)
        if is_old:
            stored = json.loads(path.read_text())
            del stored["folder_id"]
            path.write_text(json.dumps(stored | {"version": 1}))

    def book(self, roster=None, **options):
        return sw.gradebook(self.folder, lesson(), roster=roster, **options)

    def marks(self, roster=None, **options):
        return sorted((row.name, row.passed) for row in self.book(roster, **options).rows)

    def exported(self, roster=None, column=2, **options):
        """The cells of one column, after an export to the class's usual file."""
        self.book(roster).export_marks(self.folder.parent / "marks.csv", **options)
        return [row[column] for row in cells(self.folder.parent / "marks.csv")[1:]]

    def empty(self):
        shutil.rmtree(self.folder)
        self.folder.mkdir()

    def by_id(self, roster=None):
        return {row.student_id: (row.name, row.passed) for row in self.book(roster).rows}


@pytest.fixture
def class_(tmp_path, home, monkeypatch):
    (tmp_path / "handed_in").mkdir()
    return Class(tmp_path / "handed_in", home, monkeypatch)
