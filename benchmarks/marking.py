"""Marking 3,000 hand-ins against a roster, beside marking 300."""

import functools
import os
import random
import statistics
import tempfile
import zipfile
from pathlib import Path

from leaderboard import seconds

import solitaire_widget as sw

SYLLABLES = [consonant + vowel for consonant in "bdklmnrst" for vowel in "aeioü"]
FORMS = {
    "typed names": "{number}.json",
    "Moodle's names": "{name}_{number}_assignsubmission_file/work.json",
}


@functools.cache
def answered(steps):
    lesson = sw.course(sw.Klondike)
    for step in lesson.steps[:steps]:
        for move in step.answer:
            lesson.play(move)
        lesson.next_step()
    return lesson


def make_class(folder, size, form):
    """A zip and a roster. Many students share a first name, and each has a middle initial."""
    chance, roster = random.Random(size), ["Name"]
    with zipfile.ZipFile(folder / "class.zip", "w") as archive:
        for number in range(size):
            first, last = ("".join(chance.choices(SYLLABLES, k=k)).title() for k in (2, 4))
            lesson = answered(chance.randint(1, 14))
            lesson.player_name = f"{first} {last}"
            os.environ["SOLITAIRE_WIDGET_HOME"] = str(folder / str(number))
            name = form.format(name=lesson.player_name, number=number)
            archive.writestr(name, lesson.result_code())
            roster.append(f'"{last}, {first} M."')
    (folder / "roster.csv").write_text("\n".join(roster), encoding="utf-8")


def mark(folder, size):
    lesson, roster = sw.course(sw.Klondike), folder / "roster.csv"
    book = sw.gradebook(folder / "class.zip", lesson, roster=roster, progress=False)
    book.export_marks(folder / "marks.csv", out_of=10)
    assert (len(book.rows), book.missing) == (size, [])


if __name__ == "__main__":
    for label, form in FORMS.items():
        times = []
        for size in (300, 3000):
            with tempfile.TemporaryDirectory() as folder:
                make_class(Path(folder), size, form)
                times.append(statistics.median(seconds(mark, Path(folder), size) for _ in range(3)))
        small, large = times
        print(f"{label}: 300 in {small:.2f} s; 3,000 in {large:.1f} s ({large / small:.1f} ×)")
