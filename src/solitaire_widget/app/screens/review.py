"""The review of a finished game, which is shown around its replay."""

from dataclasses import replace
from functools import partial

from ...analysis.evaluation import roughly
from ...analysis.findings import Finding
from ...analysis.hindsight import point_in_words
from ...core.engine import Engine
from ...core.lines import Line
from ...core.moves import Move
from ...core.phrasing import move_in_words
from ...core.pointing import moves_marked
from ...core.position import Position
from ...core.referee import PLAYING, Carried, Referee
from ...core.scene import Scene
from ...experiments.play_out import SECONDS_PER_MOVE, take_turn
from ...matches.opponent import shown_name
from ...words import joined, say
from ..activities import Reviewing
from ..protocol import Button, Chart, Coach, Press
from ..screen_stack import ScreenStack
from .replay import ReplayScreen

_POLL_SECONDS = 0.25
# The search for mistakes is this share of the progress bar, and the solver is the rest.
_SHARE_OF_MISTAKES = 0.9


class ReviewScreen(ReplayScreen):
    """Shows a chart of the expected score, and each mistake with the better move."""

    activity: Reviewing

    def __init__(self, stack: ScreenStack, activity: Reviewing) -> None:
        self._shows_everything = False  # the whole summary, instead of the opening
        # While one of a mistake's two lines is stepped through: its name, and the game so far.
        self._walk: tuple[str, Engine] | None = None
        super().__init__(stack, activity)
        self._is_playing = False
        self._reviewer = activity.reviewer
        self._has_shown_result = activity.job.is_done and not activity.shows_summary
        self._decision_steps = self._find_decision_steps()

    def _find_decision_steps(self) -> list[int]:
        """For each move that was not undone, and for Done, the step just before it."""
        referee, steps = self.game.referee.replayed(()), list[int]()
        for step, count in enumerate(self._steps[1:]):
            for _, action in referee.replay(self._events[len(referee.events) : count]):
                if isinstance(action, Move) or action == "done":
                    steps.append(step)
                elif action == "undo":
                    steps.pop()
        return steps

    def stop_background_work(self) -> None:
        self.activity.job.stop()

    def seconds_to_next_tick(self) -> float | None:
        return None if self._has_shown_result else _POLL_SECONDS

    def tick(self) -> bool:
        job = self.activity.job
        job.start()
        self._has_shown_result = job.is_done
        if self.activity.shows_summary:
            self._show_summary(self._shows_everything)
        if job.error:
            raise job.error
        return True

    @property
    def _findings(self) -> dict[int, Finding]:
        """The mistakes by their step in the replay, with the most costly first."""
        findings = self._reviewer.finder.findings
        return {self._decision_steps[finding.decision.number - 1]: finding for finding in findings}

    def _moves_here(self) -> tuple[Move | None, Move | None, str]:
        """The move that was played at this step, a better one, and a text about them."""
        point = self._reviewer.hindsight.turning_point if self._reviewer.hindsight else None
        if point and self._decision_steps[point.number - 1] != self._step:
            point = None
        hindsight = joined([say("review.solver"), point_in_words(point)]) if point else ""
        if finding := self._findings.get(self._step):
            return finding.decision.played, finding.better_move, finding.in_words()
        return (point.played, point.better, hindsight) if point else (None, None, "")

    def _lines(self) -> dict[str, Line[Position]]:
        finding = self._findings.get(self._step)
        return {"played": finding.played_line, "better": finding.better_line} if finding else {}

    @property
    def shown(self) -> Engine:
        return self._walk[1] if self._walk else self._past

    def scene(self) -> Scene:
        scene, (played, better, _) = super().scene(), self._moves_here()
        moves = {"played": [played] if played else [], "better": [better] if better else []}
        if self._walk:
            name, game = self._walk
            moves = {name: [*self._lines()[name].moves[len(game.referee.history) :][:1]]}
        marks = moves_marked(scene, (), moves.get("better", ()), moves.get("played", ()))
        return replace(scene, marks=marks)

    def _walk_on(self, name: str, by: int) -> None:
        """Go along a line. One step past either end leads back to the mistake."""
        line = self._lines()[name]
        count = by + (
            len(self._walk[1].referee.history) if self._walk and self._walk[0] == name else 0
        )
        self._walk, self.activity.shows_summary = None, False
        if 0 < count <= len(line.moves):
            start = self._findings[self._step].decision.game
            game = Engine.continuing(start.definition, start.position, start.observation().carried)
            for move in line.moves[:count]:
                game.act(Referee.play, move)
            self._walk = name, game

    def _about_the_walk(self, name: str, game: Engine) -> str:
        line, step = self._lines()[name], len(game.referee.history)
        move = move_in_words(line.moves[step - 1], "mentioned", game.scene())
        values = {"name": say(f"table.button.{name}_moves"), "step": step, "steps": len(line.moves)}
        so_far = say("review.line.step", move=move, count=sum(line.earnings[:step]), **values)
        return joined([so_far, say("review.line.go_on") if step < len(line.moves) else ""])

    def _key(self) -> list[tuple[str, str]]:
        """What each arrow stands for."""
        key = []
        for name, line in self._lines().items():
            title, phrase = say(f"table.button.{name}_moves"), "line" if line.moves else "line.done"
            key.append(
                (
                    name,
                    say(f"review.{phrase}", name=title, moves=line.in_words(), count=line.points),
                )
            )
        return key

    def coach(self) -> Coach:
        coach, reviewer = super().coach(), self._reviewer
        is_summary = self.activity.shows_summary and self._shows_everything
        if not reviewer.has_mistakes_ready:
            text = say("review.looking") if self.activity.shows_summary else coach["text"]
        elif self._walk:
            text = self._about_the_walk(*self._walk)
        elif is_summary:
            text = reviewer.summary(with_reason=False)
        elif self.activity.shows_summary:
            text = reviewer.opening()
        else:
            text = self._moves_here()[2] or self._about_an_ordinary_step(coach["text"])
        coach["key"] = [] if is_summary else self._key()
        coach["title"], coach["text"], coach["chart"] = self._title(), text, self._chart()
        if not self.activity.job.is_done:
            coach["progress"] = _SHARE_OF_MISTAKES * reviewer.finder.progress
        return coach

    def _title(self) -> str:
        beneath, name = self.stack.session.live_game, self.game.player_name
        opponent = beneath.opponent if beneath else None
        if name:
            return say("review.heading.named", name=shown_name(name))
        is_theirs = opponent and opponent.game is self.game
        return say("review.heading.opponent" if is_theirs else "review.heading")

    def _about_an_ordinary_step(self, what_happened: str) -> str:
        scores = dict(zip(self._decision_steps, self._reviewer.finder.expected, strict=False))
        expected = scores.get(self._step)
        outlook = "" if expected is None else say("review.expected_here", score=roughly(expected))
        return joined([what_happened, joined([outlook, self._about_round()])], "\n")

    def _about_round(self) -> str:
        if not (hindsight := self._reviewer.hindsight) or not self._best_line():
            return ""
        number, score, best = hindsight.rounds[len(self._past.referee.earlier_rounds)]
        return say("review.round_best", round=number, score=score, best=best)

    def _chart(self) -> Chart:
        steps = [*self._decision_steps[: len(self._reviewer.finder.expected)], len(self._steps) - 1]
        marks = [
            (step, say("review.mark", number=finding.decision.number, count=finding.cost))
            for step, finding in sorted(self._findings.items())
        ]
        points = list(zip(steps, self._reviewer.expected_scores, strict=False))
        scores = [roughly(score) for _, score in points]
        label = say("review.chart", low=min(scores), high=max(scores)) if scores else ""
        return {"label": label, "points": points, "marks": marks}

    def controls(self) -> list[Button]:
        session, activity = self.stack.session, self.activity
        buttons: list[Button] = []
        if self._findings:
            has_another = set(self._findings) != {self._step}
            lines = self._lines()
            buttons = [
                *(
                    Button(
                        f"{name}_moves",
                        partial(self._press_line, name),
                        enabled=name in lines and bool(lines[name].moves),
                        repeats=True,
                    )
                    for name in ("played", "better")
                ),
                Button("next_mistake", self._next_mistake, key="n", enabled=has_another),
                Button("try_again", lambda _: session.retry_mistakes(activity), style="primary"),
            ]
        if self.game.definition.reviewed_without is not None:
            buttons.append(Button("best_line", self._watch_line, enabled=bool(self._best_line())))
        summary = Button("summary", lambda _: self._show_summary(in_full=True), icon="summary")
        return [*buttons, self._close_button(), *self._step_buttons(), summary]

    def _press_line(self, name: str, press: Press) -> None:
        self._walk_on(name, 1)

    def _step_by(self, by: int) -> None:
        if self._walk:
            self._walk_on(self._walk[0], by)
        else:
            super()._step_by(by)

    def _go(self, step: int) -> None:
        self._walk, self.activity.shows_summary = None, False
        super()._go(step)

    def _show_summary(self, in_full: bool) -> None:
        self._walk, self.activity.shows_summary, self._shows_everything = None, True, in_full
        self.seek(next(iter(self._findings), 0))

    def _next_mistake(self, press: Press) -> None:
        steps = [*self._findings]
        self._go(steps[(steps.index(self._step) + 1) % len(steps) if self._step in steps else 0])

    def _best_line(self) -> list[Move]:
        """The solver's moves for the round that is shown, if it has found them."""
        lines = self._reviewer.hindsight.best_lines if self._reviewer.hindsight else ()
        index = len(self._past.referee.earlier_rounds)
        return lines[index] if index < len(lines) else []

    def _watch_line(self, press: Press) -> None:
        opening = self._past.referee.round_opening
        moves, ms_left = self._best_line(), opening.limit_ms if self.game.timed else None
        line = Engine.continuing(self.game.definition, opening, Carried((), None, PLAYING, ms_left))
        pace = min(SECONDS_PER_MOVE, opening.limit_ms / 1000 / (len(moves) + 1))
        for move in moves:
            take_turn(line, move, pace)
        self.stack.session.replay_line(line, say("review.best_line", round=opening.round))
