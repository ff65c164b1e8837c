"""Bring each language's .po file, and the template, into line with the English; and compile them.

A translation whose English has changed is marked fuzzy, and is not used until that mark is removed.
"""

from pathlib import Path

import polib

from solitaire_widget import words

FOLDER = Path(words.__file__).parent
NOTES = {
    "number.thousands": "The sign between groups of three digits.",
    "number.decimal": "The sign before a fraction.",
    "number.fewest_digits_grouped": "4 if 1000 is written with that sign, and otherwise 5.",
}


def template():
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Language": ""}
    for key, english in words.PHRASES.items():
        entry = polib.POEntry(msgctxt=key, comment=NOTES.get(key, ""))
        if isinstance(english, str):
            entry.msgid = english
        else:
            (entry.msgid, entry.msgid_plural), entry.msgstr_plural = english, {0: "", 1: ""}
        if "{" in entry.msgid + entry.msgid_plural:
            entry.flags.append("python-brace-format")
        catalogue.append(entry)
    return catalogue


def updated(old):
    catalogue, known = template(), {entry.msgctxt: entry for entry in old}
    catalogue.header, catalogue.metadata = old.header, old.metadata
    for entry in catalogue:
        if was := known.get(entry.msgctxt):
            entry.msgstr, entry.msgstr_plural = was.msgstr, was.msgstr_plural
            entry.fuzzy = was.fuzzy or (was.msgid, was.msgid_plural) != (
                entry.msgid,
                entry.msgid_plural,
            )
    return catalogue


if __name__ == "__main__":
    template().save(FOLDER / "template.pot")
    for path in FOLDER.glob("*.po"):
        catalogue = updated(polib.pofile(path))
        catalogue.save(path)
        catalogue.save_as_mofile(path.with_suffix(".mo"))
        missing = [
            entry.msgctxt + " (correct it, and delete its fuzzy mark)" * entry.fuzzy
            for entry in catalogue
            if not entry.translated()
        ]
        print(f"{path.name}: {len(missing)} to translate", *missing)
