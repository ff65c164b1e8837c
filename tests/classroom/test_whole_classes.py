"""Whole classes, made at random. Every exported mark must be that of the student's own work."""

import csv
import json
import random
import warnings
from dataclasses import dataclass

import solitaire_widget as sw
from solitaire_widget.lessons.marking import homework_of
from solitaire_widget.records import homework
from tests.classroom.conftest import cells, lesson

GIVEN = ["Ann", "Bo", "María", "James", "Thomas", "Zoë", "Li", "Sean", "Jörg", "Priya"]
FAMILY = ["Lee", "García", "James", "Thomas", "O'Brien", "Müller", "Ng", "Smith-Jones", "Li"]
PLAIN = str.maketrans("íëöüó", "ieouo", "'")
LESSON = lesson()
FOLDERS = ["", "hw_03_10_2026/", "cs_101_2026_week1/", "week_10_11_2026/"]


@dataclass(eq=False)
class Person:
    given: str
    family: str
    number: int = 0
    group: str = ""
    piece: int = 0  # the number of wrong tries in their work, which shows whose it is

    @property
    def name(self):
        return f"{self.given} {self.family}"

    @property
    def short(self):
        return f"{self.given.split()[0]} {self.family}"


def letters(name):
    return "".join(filter(str.isalpha, name.translate(PLAIN).lower()))


def near(person, chance):
    given, family = person.given, person.family
    return chance.choice(
        [
            Person(given, family),
            Person(given, f"{family} López"),
            Person(f"{given} Marie", family),
            Person(family, given),
        ]
    )


def people_of(chance):
    """The students, and strangers whose names are different but as close as can be."""
    students = [Person(chance.choice(GIVEN), chance.choice(FAMILY)) for _ in range(12)]
    students += [near(chance.choice(students), chance) for _ in range(4)]
    # A student may leave out a middle name, so such a name is as good as theirs.
    taken = {letters(name) for person in students for name in (person.name, person.short)}
    taken |= {letters(f"{p.given.split()[0]} {p.name.split()[-1]}") for p in students}
    others = (near(chance.choice(students), chance) for _ in range(4))
    strangers = [person for person in others if letters(person.name) not in taken]
    everybody = students + strangers
    for person, number in zip(everybody, chance.sample(range(1, 25), len(everybody)), strict=True):
        person.number, person.piece = number, number
    return students, strangers


def typed_name(person, students, chance):
    """Nobody types a name that is exactly a classmate's, unless it is their own too."""
    name = chance.choice([person.name] * 4 + [f"{person.family}, {person.given}", person.short, ""])
    if name == person.short and letters(name) in {letters(other.name) for other in students}:
        name = person.name
    return chance.choice([name, name, name.lower(), name.translate(PLAIN)])


def file_of(person, download):
    number, name = person.number, person.name.replace("'", "")
    return {
        "moodle": f"{name}_{number}_assignsubmission_file/work.json",
        "anonymous": f"Participant_{number}_assignsubmission_file_work.json",
        "groups": f"{person.group}_{number}_assignsubmission_file/work.json",
        "canvas": f"{letters(person.family + person.given)}_{number}_9{number}_work.json",
        "blackboard": f"HW_u{number}_attempt_2026-03-02-10-00-00_work.json",
        "mail": f"work ({number})/{number}.json",
    }[download]


def roster_of(students, download, is_own):
    if is_own or download == "mail":
        return [["Name", "ID", "mark"], *([p.name, n, ""] for n, p in enumerate(students, 1))]
    if download == "canvas":
        rows = ([f"{p.family}, {p.given}", p.number, "", ""] for p in students)
        return [["Student", "ID", "SIS Login ID", "Queens (1)"], *rows]
    if download == "blackboard":
        rows = ([p.family, p.given, f"u{p.number}", ""] for p in students)
        return [["Last Name", "First Name", "Username", "Queens"], *rows]
    rows = ([f"Participant {p.number}", p.name, p.group, ""] for p in students)
    return [
        ["Identifier", "Full name", "Group" if download == "groups" else "Status", "Grade"],
        *rows,
    ]


def hand_in(path, person, name):
    work = homework_of(LESSON._engine)
    steps = (work.steps[0]._replace(tries=("?",) * person.piece), *work.steps[1:])
    stored = homework.write(
        work._replace(player_name=name, steps=steps, folder_id=f"{person.number:016x}")
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(stored))


def marked_class(seed, folder):
    """The kind of download and roster, and each student's own mark beside the exported one."""
    chance = random.Random(seed)
    students, strangers = people_of(chance)
    download = chance.choice(["moodle", "anonymous", "groups", "canvas", "blackboard", "mail"])
    is_own, top = chance.random() < 0.4, folder / "in" / chance.choice(FOLDERS)
    if download == "groups":
        for number, name in enumerate(["North", "South", "Lee", "Team 1", "Team 11"], 1):
            members = students[number - 1 :: 5]
            hand_in(
                top / file_of(Person("", "", number, name), download), members[0], members[0].name
            )
            for member in members:
                member.group, member.piece = name, members[0].piece
    for person in strangers if download == "groups" else students + strangers:
        luck = chance.random()
        if luck < 0.15:
            person.piece = 0
            continue
        file = file_of(person, "mail" if luck < 0.3 or download == "groups" else download)
        name = typed_name(person, students, chance) if person in students else person.name
        hand_in(top / file, person, name)
    with (folder / "roster.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(roster_of(students, download, is_own))
    book = sw.gradebook(folder / "in", LESSON, roster=folder / "roster.csv", progress=False)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "These marks were not exported")
        book.export_marks(
            folder / "marks.csv", 100, mark=lambda row: row.steps[0].wrong_tries / 100
        )
    exported = [int(row[-1] or 0) for row in cells(folder / "marks.csv")[1:]]
    assert book.unmatched or exported == [person.piece for person in students]
    kind = download, "own roster" if is_own or download == "mail" else "platform's roster"
    return kind, [(person.piece, mark) for person, mark in zip(students, exported, strict=True)]


def test_every_exported_mark_is_that_of_the_students_own_work(tmp_path):
    handed_in = matched = 0
    for seed in range(100):
        _, marks = marked_class(seed, tmp_path / str(seed))
        assert [(own, mark) for own, mark in marks if mark not in (0, own)] == [], seed
        handed_in += sum(bool(own) for own, _ in marks)
        matched += sum(bool(mark) for _, mark in marks)
    assert matched > 0.7 * handed_in
