"""Any path through every screen and button."""

import json
import os
import random
import re
import tempfile
from collections import Counter
from functools import partialmethod
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

import solitaire_widget as sw
from solitaire_widget.analysis.reviewer import Reviewer
from solitaire_widget.app.protocol import SceneJson
from tests.app.browser import Browser, filed
from tests.app.test_protocol import conforms

DEAL_NUMBERS = random.Random()
FIELDS = {
    "name": st.sampled_from(["One", "Two"]),
    "opponent": st.sampled_from(["none", "greedy", "friend"]),
    "rules": st.sampled_from(["usual", "classic"]),
    "time": st.sampled_from(["1", "2"]),
    "cards": st.sampled_from(["random", "today"]),
    "deal": st.sampled_from(["", "7", "x"]),
}
# These deal a game that must be as the menu has it.
DEALS = ("play-", "new_game", "rematch", "same_deal", "more_time", "standard_time", "real_game")
EVERY_BUTTON = """
    accept answer back challenge close continue discard done give_up help hint learn-klondike menu
    more_time new_game next_player next_round pause play-klondike play-universe practise
    practise-klondike rematch replay resume review same_deal settings share skip start statistics
    take_turn their_replay undo watch watch-universe beat-klondike
    delete redo standard_rules standard_time unfinished
"""
# Chance may miss any button, so these paths press them all.
# A number is a move, and each path starts on a new table.
LONG_PATHS = """
    practise-klondike 0 undo redo
    challenge accept
    play-universe start pause resume time_up next_round
    play-klondike start done menu statistics beat-klondike start done rematch
    opponent=friend play-klondike start done next_player take_turn
    deal=7 play-klondike more_time standard_rules menu deal= play-klondike more_time standard_time
    play-klondike start 0 rerun unfinished delete-ID delete
    settings back watch watch-universe menu learn-klondike answer skip
    play-klondike start 0 rerun continue resume help back hint back done give_up share back new_game
    opponent=greedy play-universe start done their_replay close replay close review close
    play-klondike start done same_deal practise 0 menu play-universe discard
"""


def picks(count):
    """Evenly spread, where Hypothesis's own numbers would favour the first button."""
    return st.integers(0, 2**32).map(lambda seed: random.Random(seed).sample(range(999), count))


def challenge_code():
    game = sw.Klondike(3, player_name="Sender")
    game.done()
    return game.challenge_code()


class AnyPath(RuleBasedStateMachine):
    def __init__(self, wall, hidden_errors, pressed):
        super().__init__()
        self.wall, self.hidden_errors, self.pressed = wall, hidden_errors, pressed
        self.folder = tempfile.TemporaryDirectory()
        os.environ["SOLITAIRE_WIDGET_HOME"] = self.folder.name
        self.browser, self.name, self.owed, self.tried = None, "", 0, Counter()
        self.chosen = {"opponent": "none", "rules": "usual", "time": "1"}
        DEAL_NUMBERS.seed(1)
        self.rerun_the_cell()

    def teardown(self):
        self.browser.close()
        self.folder.cleanup()

    @property
    def activity(self):
        return self.browser.session.activity

    def watched(self, act):
        """Do `act`, and count the person's own timed game if that ends it."""
        turn = self.activity
        counts = hasattr(turn, "against") and turn.game.timed and not turn.is_one_of_two
        was_over = not counts or turn.game.status == "over"
        act()
        if opponent := getattr(self.activity, "opponent", None):
            opponent.finished_game()
            self.browser.send("hello")
        self.owed += not was_over and turn.game.status == "over"

    @rule()
    def rerun_the_cell(self):
        if self.browser:
            self.browser.send("bye")
            self.browser.close()
        self.is_from_menu = False
        self.browser = Browser(self.wall)
        self.browser.send("hello")
        assert self.browser.fields | self.chosen == self.browser.fields  # they were remembered
        self.name, self.wish = self.browser.fields["name"], ""

    @rule(picks=picks(8), fields=st.fixed_dictionaries({}, optional=FIELDS))
    def press_buttons(self, picks, fields):
        for pick in picks:
            # Mostly a panel's own buttons, and the less tried first, to get far in few presses.
            buttons = [name for name in self.browser.buttons if name not in ("seek", "rename")]
            if pick % 3:
                buttons = sorted(buttons, key=self.tried.__getitem__)[:3]
            self.press(buttons[pick % len(buttons)], fields)

    def press(self, button, fields):
        browser, before = self.browser, self.activity
        print(button)  # pytest shows this path if the test fails
        self.tried[button] += 1
        self.pressed.add(button)
        values = {"player": "greedy", "code": challenge_code()}
        menu = json.dumps(browser.panel) if (browser.panel or {}).get("id") == "menu" else ""
        if f'"id": "{button}"' in menu and button != "menu":
            if button in browser.fields:  # a change to one field sends it, and stores no other
                fields = {button: fields.get(button, browser.fields[button])}
            values = fields
            self.name = fields.get("name", self.name)
            self.chosen |= {name: fields[name] for name in self.chosen if name in fields}
        if button.startswith(("watch-", "learn-")):
            self.is_from_menu = False
        if button != "discard":
            self.wish = "continue" if button.startswith("continue-") else button
        self.watched(lambda: browser.press(button, **values))
        if (
            self.activity is not before
            and hasattr(self.activity, "against")
            and not hasattr(before, "back")
        ):
            self.check_the_deal(browser.game)

    def check_the_deal(self, game):
        terms = self.activity
        if self.wish in ("continue", "standard_rules", "next_opponent") or self.wish.endswith(
            "_time"
        ):
            setup = self.browser.session.menu
            self.name, self.chosen = (
                setup.name,
                {name: getattr(setup, name) for name in self.chosen},
            )
        elif self.wish != "take_turn":
            assert game.player_name == self.name or (not self.name and terms.against == "friend")
        assert json.loads(game.to_json())["clock"] == ("real" if game.timed else "none")
        if self.wish.startswith("play-"):
            self.is_from_menu = True
        elif not self.wish.startswith(DEALS) and self.wish != "take_turn":
            self.is_from_menu = False
        if self.is_from_menu and self.wish != "take_turn":
            rival = next((gauge["label"] for gauge in self.browser.scene["board"]["rivals"]), None)
            assert (rival == "Greedy bot") == (self.chosen["opponent"] == "greedy")
            assert self.activity.is_one_of_two == (self.chosen["opponent"] == "friend")
            assert game.seconds_left / int(self.chosen["time"]) in (300, 75)
            assert getattr(game.rules, "take_back", None) in (
                None,
                self.chosen["rules"] == "classic",
            )

    @rule(
        kind=st.sampled_from(["klondike", "universe"]),
        runs_out=st.booleans(),
        opponent=FIELDS["opponent"],
        then=picks(4),
    )
    def play_a_game(self, kind, runs_out, opponent, then):
        """The shortest way to the screens that come after one."""
        for button in ("menu", f"play-{kind}", "discard", "start", "done", "give_up"):
            if button == "done" and runs_out:
                self.wait(700)
                break
            if button == "done":
                self.move(then[:1])
            if button in self.browser.buttons:
                self.press(button, {"opponent": opponent, "deal": ""})
        self.press_buttons(then, {})

    @rule(picks=st.lists(st.integers(0, 99), min_size=1, max_size=3))
    def move(self, picks):
        for pick in picks:
            if moves := self.browser.scene["open"] and self.browser.game.legal_moves():
                self.watched(lambda: self.browser.move(moves[pick % len(moves)]))  # noqa: B023

    @rule(seconds=st.sampled_from([1, 80, 700]))
    def wait(self, seconds):
        def let_it_pass():
            self.wall(seconds)
            self.browser.send("time_up")
            self.browser.tick()

        self.watched(let_it_pass)

    def follow(self, steps):
        fields = {}
        for step in steps:
            if "=" in step:
                fields.update([step.split("=")])
            elif step == "rerun":
                self.rerun_the_cell()
            elif step == "time_up":
                self.wait(80)
            elif step.isdigit():
                self.move([int(step)])
            else:
                pattern = step.replace("ID", ".+")
                self.press(
                    next(b for b in self.browser.buttons if re.fullmatch(pattern, b)), fields
                )
            self.each_finished_game_is_filed_once()
            self.there_is_a_way_on_and_nothing_was_raised()
        self.teardown()

    @invariant()
    def each_finished_game_is_filed_once(self):
        assert len(filed(Path(self.folder.name))) == self.owed

    @invariant()
    def there_is_a_way_on_and_nothing_was_raised(self):
        assert {"menu", "back", "play-klondike"} & set(self.browser.buttons)
        assert not self.hidden_errors and conforms(self.browser.scene, SceneJson)


@pytest.mark.long
def test_on_any_path_the_set_up_holds_games_are_filed_once_and_there_is_a_way_on(
    wall, hidden_errors, monkeypatch
):
    # So that one path always does the same: no chance, and slow work is waited for.
    monkeypatch.setattr(random, "SystemRandom", lambda: DEAL_NUMBERS)
    monkeypatch.setattr("solitaire_widget.app.screen_stack._QUICK_WORK_SECONDS", 60)
    monkeypatch.setattr(Reviewer, "run", partialmethod(Reviewer.run, seconds=0))
    pressed = set()
    run_state_machine_as_test(
        lambda: AnyPath(wall, hidden_errors, pressed),
        settings=settings(max_examples=25, stateful_step_count=30, phases=[Phase.generate]),
    )
    for path in LONG_PATHS.strip().splitlines():
        AnyPath(wall, hidden_errors, pressed).follow(path.split())
    assert set(EVERY_BUTTON.split()) - pressed == set()
