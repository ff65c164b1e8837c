"""Playing a match: the opponent's score beside yours, and the result."""

from dataclasses import replace

from ...core.awards import by_kind, total
from ...core.clock import clock_face
from ...core.engine import Engine
from ...core.referee import PLAYING
from ...core.scene import Gauge, Scene
from ...drawing.chart import chart
from ...game.past import timeline
from ...matches.opponent import Computer, Opponent, shown_name
from ...records import record
from ...support.grids import Row
from ...words import composed, joined, say, shortened
from ...words.language import Language
from .. import panels, problems
from ..dialogs.challenges import share_button
from ..dialogs.closing import closing_panel, deal_note, has_rounds, round_grid, rounds_grid
from ..dialogs.dealing import deal_new_cards, new_cards_button, same_cards_button
from ..live_game import LiveGame
from ..protocol import Block, Button, Panel, Press
from ..screen_stack import ScreenStack
from .play import PlayScreen

_POLL_SECONDS = 0.25
_LONGEST_HEADING = 16


class MatchScreen(PlayScreen):
    """A game against a computer, a finished game, or a friend who played first."""

    def __init__(self, stack: ScreenStack, activity: LiveGame, opponent: Opponent) -> None:
        super().__init__(stack, activity)
        self._opponent, self._has_logged_failure = opponent, False
        self._shown = self._standing()

    @property
    def _their_name(self) -> str:
        return shown_name(self._opponent.game.player_name) or say("match.opponent")

    def _heading(self, name: str) -> str:
        return shortened(self.stack.language.text(name), _LONGEST_HEADING)

    def _standing(self) -> tuple[int, bool]:
        return self._opponent.score_so_far(), self._opponent.is_thinking

    def scene(self) -> Scene:
        scene, self._shown = super().scene(), self._standing()
        return replace(scene, rivals=(Gauge("opponent", self._their_name, self._shown[0]),))

    # The opponent's score is sent only as it changes. Its future values would reveal hidden cards.
    def seconds_to_next_tick(self) -> float | None:
        is_moving = self.game.on_real_clock and self.game.referee.status is PLAYING
        return _POLL_SECONDS if is_moving or self._shown[1] else super().seconds_to_next_tick()

    def tick(self) -> bool:
        if self._opponent.thinking:
            self._opponent.thinking.start()
        return super().tick() | (self._standing() != self._shown)

    def _briefing(self) -> list[str]:
        against, theirs, name = self.activity.against, self._opponent.game, self._their_name
        if isinstance(against, Computer):
            return [say("match.computer", name=name, seconds=against.seconds_per_move)]
        if self._opponent.is_own_best:
            return [say("match.own_best")]
        manual = "_manual" if theirs.clock_kind == "manual" else ""
        notes = record.notes(theirs)
        return [
            say(
                f"match.finished{manual}",
                name=composed("{name} ({notes})", name=name, notes=notes) if notes else name,
            )
        ]

    def _alternatives(self) -> list[Button]:
        """A finished game has fixed rules, but a computer can play under any."""
        return super()._alternatives() if isinstance(self.activity.against, Computer) else []

    def _game_over_panel(self) -> Panel:
        stack, options, opponent = self.stack, self._options, self._opponent
        is_fixed = isinstance(options.against, Engine)
        rematch = (
            same_cards_button(stack, "rematch", options, "primary")
            if is_fixed
            else new_cards_button(stack, "rematch", options)
        )
        if opponent.is_thinking:
            title = say("match.thinking", name=self._their_name)
            return panels.panel("thinking", title, [panels.text(say("match.need_not_wait"))], [])
        if opponent.failure:
            if not self._has_logged_failure:
                self._has_logged_failure = True
                problems.log(opponent.failure)
            error = say("match.failed"), say("match.failed.text", name=self._their_name)
            return closing_panel(self.game, [rematch, *self._after_game_links()], error=error)
        buttons = [rematch, *self._links_with_both_replays()]
        if suggestion := self._suggestion():
            buttons.insert(0 if suggestion.style else 1, suggestion)
            buttons = [
                replace(button, style="") if button is rematch and suggestion.style else button
                for button in buttons
            ]
        if self.activity.is_one_of_two:
            share = share_button(stack, "their_share", opponent.game, is_own=False)
            label = say("table.button.their_share", name=self._heading(self._their_name))
            buttons.append(replace(share, label=label))
        return self._result_panel(buttons)

    def _links_with_both_replays(self) -> list[Button]:
        """The usual links and the opponent's replay. Each replay says whose game it opens."""
        our_replay, *others = self._after_game_links()
        our_label = say("table.button.my_replay")
        if self.activity.is_one_of_two:
            our_label = say("table.button.their_replay", name=self._heading(self.game.player_name))
        their_replay = self._replay_button("their_replay", self._opponent.game)
        their_label = say("table.button.their_replay", name=self._heading(self._their_name))
        return [
            replace(our_replay, label=our_label),
            replace(their_replay, label=their_label),
            *others,
        ]

    def _suggestion(self) -> Button | None:
        """The next opponent up the ladder after a win, and the next one down after a loss."""
        stack, kind, against = self.stack, self._options.kind, self.activity.against
        level = against.level_in(kind) if isinstance(against, Computer) else None
        step = {"win": 1, "loss": -1}.get(self._opponent.result() or "")
        levels = [*kind.ladder]
        if not (level and step and 0 <= (place := levels.index(level) + step) < len(levels)):
            return None

        def begin(press: Press) -> None:
            stack.session.change_menu({"opponent": levels[place]})
            computer = Computer.on_ladder(kind, levels[place])
            deal_new_cards(stack, replace(self._options, against=computer))

        name = say(f"match.bot.{levels[place]}")
        label = say(
            "table.button.harder_opponent" if step > 0 else "table.button.easier_opponent",
            name=name,
        )
        return Button("next_opponent", begin, label, "primary" if step > 0 else "")

    def _result_panel(self, buttons: list[Button]) -> Panel:
        ours, theirs = self.game, self._opponent.game
        names = (ours.player_name or say("match.you"), self._their_name)
        headings = [*map(self._heading, names)]
        result = self._opponent.result()
        is_named = self.activity.is_one_of_two and result in ("win", "loss")
        if is_named:
            low, high = sorted([ours.score, theirs.score])
            title = say("match.result.named", name=names[result == "loss"], high=high, low=low)
        else:
            key = "no_move" if result == "draw" and ours.score != theirs.score else result
            title = say(f"match.result.{key or 'assisted'}", ours=ours.score, theirs=theirs.score)
        sums = [_awards(ours, theirs, headings)]
        if has_rounds(ours):
            sums = [round_grid(ours), rounds_grid([ours, theirs], headings)]
        notes = joined([ours.scene().tally, *self._briefing(), deal_note(ours)])
        blocks = [
            panels.columns(*sums, _chart(ours, theirs, names, self.stack.language)),
            panels.text(notes),
        ]
        is_won = is_named or result == "win"
        return panels.panel("result", title, blocks, buttons, "won" if is_won else "closing")


def _awards(ours: Engine, theirs: Engine, names: list[str]) -> Block:
    sides = [by_kind(game.referee.awards) for game in (ours, theirs)]
    rows: list[Row] = [
        (ours.definition.say(f"kind.{kind}"), *(total(side.get(kind, ())) for side in sides))
        for kind in ours.definition.in_order(sides[0] | sides[1])
    ]
    header = (say("game.for"), *names)
    return panels.grid(header, rows, (say("game.total"), ours.score, theirs.score))


def _chart(ours: Engine, theirs: Engine, names: tuple[str, str], language: Language) -> Block:
    lines = [
        [(moment.ms if ours.timed else n, moment.score) for n, moment in enumerate(timeline(game))]
        for game in (ours, theirs)
    ]
    end = max(line[-1][0] for line in lines)
    labels = (clock_face(0), clock_face(end)) if ours.timed else ("", say("match.by_move"))
    held = [[*line, (end, line[-1][1])] for line in lines]
    return panels.image(
        chart([*zip(names, held, strict=True)], labels, True, language), say("match.chart")
    )
