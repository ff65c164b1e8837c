"""The page's adapter, run in an ordinary Python."""

import json
import subprocess
import sys

import solitaire_widget as sw
from tests.helpers import play

RUN = """
import json, sys
from solitaire_widget.page.adapter import open_page
scenes = []
receive = open_page(sys.stdin.read(), scenes.append, scenes.append)
receive(json.dumps({"client": "a", "n": 1, "kind": "hello"}))
print(json.dumps([json.loads(scenes[-1]), list(sys.modules)]))
"""


def opened(code, challenge=None, **more):
    cells = [f"import solitaire_widget as sw\n{code}"]
    request = {"name": "a.py", "cells": cells, "address": "http://school/", "challenge": challenge}
    return json.loads(
        subprocess.check_output(
            [sys.executable, "-c", RUN], input=json.dumps(request | more), text=True
        )
    )


def test_settings_work_as_in_a_notebook_and_no_notebook_library_is_loaded():
    scene, modules = opened("""
table = sw.SolitaireWidget(sw.Klondike(7), language="de", layout={})
table.theme = "dark"
assert (table.score, table.theme) == (0, "dark")
display(table)
""")
    assert (scene["language"], scene["settings"]["theme"], scene["panel"]["id"]) == (
        "de",
        "dark",
        "ready",
    )
    assert {"IPython", "ipywidgets", "anywidget", "traitlets"}.isdisjoint(modules)


def test_a_challenge_replaces_what_the_page_shows_unless_it_is_damaged():
    theirs = play(sw.Universe(7, player_name="Ann"), "6S")
    theirs.done()
    scene, _ = opened("sw.Klondike(7)", theirs.challenge_code())
    assert scene["board"]["title"] == "Universe" and "Ann" in json.dumps(scene["panel"])
    assert scene["page"]["has_challenge"]
    scene, _ = opened("sw.Klondike(7)", theirs.challenge_code()[:-3])
    assert scene["board"]["title"] == "Klondike" and scene["panel"]["id"] == "bad_link"
    assert not scene["page"]["has_challenge"]


def test_a_teachers_own_trial_of_the_lesson_is_nobodys_mark():
    steps = "[sw.Question(sw.Klondike(7), text, 1) for text in 'AB']"
    trial = "lesson.reply(1)\nlesson.next_step()"
    scene, _ = opened(f"lesson = sw.Lesson({steps})\n{trial}\nlesson", summary="")
    assert scene["page"]["mark"] is None and scene["coach"]["steps"]["states"] == ["open"] * 2
    assert scene["coach"]["text"] == "A"
