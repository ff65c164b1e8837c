"""The SCORM package, and the summary of progress that a platform keeps for it."""

import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

import solitaire_widget as sw
from solitaire_widget.lessons.lesson import MOST_STEPS
from solitaire_widget.lessons.summary import restore, summary_of
from solitaire_widget.page import pyodide
from solitaire_widget.page.runtime import zip_of
from tests.lessons.test_questions import ask, quiz, taken

from .test_building import GAME, IMPORT, LESSON, STAND_INS, build, folder  # noqa: F401

PROGRAM = f"{IMPORT}game = sw.Klondike(7)\n{LESSON}"
SUSPEND_DATA_LENGTH = 4096


@pytest.fixture
def package(folder, monkeypatch):  # noqa: F811
    library = zip_of({"json/__init__.py": b"", "xml/dom.py": b"", "pdb.py": b""})
    files = STAND_INS | {"python_stdlib.zip": library}
    monkeypatch.setattr(pyodide, "pyodide_files", files.copy)

    def make(code, *options):
        build(folder, code, "--scorm", "week.zip", *options)
        return zipfile.ZipFile(folder / "week.zip")

    return make


def library_of(archive):
    name = next(name for name in archive.namelist() if name.endswith("stdlib.zip"))
    return zipfile.ZipFile(archive.open(name)).namelist()


def test_the_package_is_one_zip_whose_manifest_lists_its_files(package, tmp_path, capsys):
    (tmp_path / "Zoë & co.txt").write_text("")
    with package(PROGRAM, "--include", "Zoë & co.txt") as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        listed = {unquote(node.get("href")) for node in manifest.findall(".//{*}file")}
        assert listed == {*archive.namelist()} - {"imsmanifest.xml"}
        assert manifest.find(".//{*}title").text == "<Week> & 1"
        assert library_of(archive) == ["json/__init__.py"]
    assert " MB. Upload it" in capsys.readouterr().out and not (tmp_path / "page").exists()
    with package(f"import json, xml.dom\n{PROGRAM}") as archive:
        assert "xml/dom.py" in library_of(archive)


@pytest.mark.parametrize(
    ("code", "options", "cause"),
    [
        (GAME, (), "must end with a sw.Lesson"),
        (f"{IMPORT}sw.Lesson([sw.Step(sw.Klondike(7), 'Read.')])", (), "a question or a goal"),
        (f"{IMPORT}sw.Lesson([sw.Step(sw.Klondike(7), '', 'draw')] * 201)", (), "1 to 200 Steps"),
        (PROGRAM, ("--serve",), "leave out"),
        (PROGRAM, ("--scorm", "week.py"), "name of a zip file"),
        (PROGRAM, ("--scorm", "class.zip"), "not a package of ours"),
    ],
    ids=range(6),
)
def test_what_cannot_be_a_package_is_refused(package, tmp_path, code, options, cause):
    (tmp_path / "class.zip").write_bytes(zip_of({"marks.csv": b""}))
    with pytest.raises(SystemExit, match=cause):
        package(code, *options)
    assert not (tmp_path / "week.zip").exists()


def restored(work, lesson):
    restore(summary_of(work._engine), lesson._engine)
    return lesson._engine


def test_the_longest_lesson_fits_however_many_tries_it_took():
    steps = [ask(f"Question {number}?", answer=1) for number in range(MOST_STEPS)]
    work = taken(sw.Lesson(steps), *[[2] * (number + 100) for number in range(0, MOST_STEPS, 40)])
    assert len(summary_of(work._engine)) == len(summary_of(sw.Lesson(steps)._engine))
    assert len(summary_of(work._engine)) <= SUSPEND_DATA_LENGTH
    assert restored(work, sw.Lesson(steps)).progress[4].wrong_tries == 255


def test_a_summary_keeps_the_mark_the_tries_and_an_early_answer(tmp_path):
    work = taken(quiz(tries=2), [], [3])
    work._engine.show_answer()
    taken(work, ["3/8"], ["<b>This</b>"])
    again = restored(work, quiz(tries=2))
    assert (again.progress, again.index, again.tries_left(3)) == (work.progress, 3, 1)
    work.save(tmp_path / "work.json")
    share = sw.gradebook(tmp_path, quiz(tries=2)).rows[0].share
    assert again.percentage == round(100 * share, 2) == 33.33


@pytest.mark.parametrize(
    ("steps", "passed"),
    [
        ([("B?", 1), ("A?", 1)], [False, True]),
        ([("Reworded?", 1), ("B?", 1)], [True, False]),
        ([("B?", 1)], [False]),
        ([("A?", 2), ("B?", 1)], [False, False]),
        ([("Both?", 1), ("Reworded?", 1)], [False, False]),
    ],
)
def test_progress_follows_its_own_step_through_a_correction(steps, passed):
    work = taken(sw.Lesson([ask("A?", answer=1), ask("B?", answer=1)]), [1], [2])
    again = restored(work, sw.Lesson([ask(text, answer=answer) for text, answer in steps]))
    assert [step.passed for step in again.progress] == passed


@pytest.mark.parametrize("summary", ["", "SWS1", "SWS1zz", '{"another": "package"}', "0" * 4096])
def test_data_that_is_not_a_summary_gives_no_progress(summary):
    restore(summary, tutor := quiz()._engine)
    assert (tutor.progress, tutor.index) == (quiz().progress, 0)


def test_a_summary_that_a_platform_has_stored_still_opens():
    restore("SWS1658f467903fe1001775722bf1b4500023ce07d2ae74e0000", tutor := quiz()._engine)
    assert tutor.progress[1:] == [(True, 1, False), (False, 2, False), (False, 0, False)]
