// One view of the widget: it joins the parts, and redraws them when a scene arrives.

import { BoardView } from "./board/board";
import { Marks } from "./board/marks";
import { type Guess, HIDE, predict } from "./board/predict";
import { el, setAttribute, setText, svg, targetOf } from "./dom";
import { Reporter } from "./feedback/reporter";
import { Presence } from "./host/presence";
import { isVsCode } from "./host/vscode";
import { CardMoves } from "./input/card-moves";
import { Clicks } from "./input/clicks";
import { DoubleClicks } from "./input/double-click";
import { FocusReturn } from "./input/focus-return";
import { isolateInput } from "./input/input-isolation";
import { Keyboard } from "./input/keyboard";
import { isSaving } from "./input/keys";
import { listenToPointer } from "./input/pointer";
import { SelectedCard } from "./input/selected-card";
import { Shortcuts } from "./input/shortcuts";
import { LastSeenRecorder, lastSeen } from "./protocol/last-seen";
import { Link, type Model } from "./protocol/link";
import { ButtonRow, type Press, repeaterOf } from "./ui/buttons";
import { CoachView } from "./ui/coach";
import { Countdown } from "./ui/countdown";
import { Frame } from "./ui/frame";
import { PanelView } from "./ui/panel";
import { needsRefill, Scoreboard, URGENT_MS } from "./ui/scoreboard";
import { applyTheme, watchTheme } from "./ui/theme";
import { Words } from "./ui/words";

const FULL_SCREEN = { id: "full_screen", icon: "full_screen", enabled: true };
// How much of the room for long fans is kept when the cards are to be as large as possible.
const HEIGHT_KEPT = { large: 0.84, low: 0.76 };

export class Table {
  readonly node = el("div", { class: "table", role: "group" });
  /** Every face-down card is drawn from this. */
  readonly back = svg("use", { id: "back" });
  private readonly words = new Words();
  private readonly recorder = new LastSeenRecorder();
  private readonly link: Link;
  private readonly view: BoardView;
  private readonly clicks: Clicks;
  private readonly countdown: Countdown;
  private readonly reporter: Reporter;
  private readonly controls: ButtonRow;
  private readonly panel: PanelView;
  private readonly coach: CoachView;
  private readonly frame: Frame;
  private hasMoved = false;
  private dealOnShow = 0;
  private readonly scoreboard = new Scoreboard(this.words);

  constructor(
    model: Model,
    private readonly host: HTMLElement,
    life: AbortController,
  ) {
    const { signal } = life;
    const focusReturn = new FocusReturn(host, () => this.focus(), signal);
    const presence = new Presence(
      host,
      {
        shownChanged: () => {
          this.link.update();
          focusReturn.shownChanged(presence.isShown);
        },
        paneChanged: () => this.frame.measure(),
        removed: () => life.abort(),
      },
      signal,
    );
    this.link = new Link(
      model,
      {
        changed: () => this.draw(),
        msLeft: () => this.countdown.msLeft,
        isShown: () => presence.isShown,
      },
      signal,
    );
    this.view = new BoardView(
      this.words,
      () => {
        keyboard.draw();
        selected.draw();
        marks.draw();
      },
      signal,
    );
    const marks = new Marks(this.view);
    this.view.node.append(marks.node, marks.notes.node);
    this.reporter = new Reporter(this.view, this.node, signal);
    this.controls = new ButtonRow(this.press, el("div", { class: "controls", role: "group" }));
    this.words.name(this.controls.node, "browser.controls");
    this.panel = new PanelView(this.press, this.words, signal);
    this.coach = new CoachView(this.press, this.words, signal);
    const timeUp = () => this.link.send({ kind: "time_up" });
    this.countdown = new Countdown(() => this.tick(), timeUp, signal);
    const moves = new CardMoves(this.view, {
      canMove: () => this.canMove(),
      move: (text, guess) => this.move(text, guess),
      tell: (text) => this.reporter.tell(text),
    });
    const selected = new SelectedCard(this.view, moves, (text) => this.reporter.speech.say(text));
    const keyboard = new Keyboard(this.view, moves, selected);
    this.clicks = new Clicks(moves, selected);

    const resized = () => {
      this.draw();
      this.coach.keepHeight();
    };
    this.frame = new Frame(host, this.node, presence.pane, this.words, resized, signal);
    const { toast, banner, speech, celebration } = this.reporter;
    const stage = el("div", { class: "stage" }, this.view.node, celebration.node);
    const messages = el("div", { class: "messages" }, toast.node, banner.node, this.frame.offer);
    this.node.append(this.scoreboard.node, this.coach.node, stage, messages);
    this.node.append(this.panel.node, this.controls.node, speech.node);

    const doubles = new DoubleClicks(host, (event) => this.repeaterAt(event), signal);
    listenToPointer({ view: this.view, moves, selected, clicks: this.clicks, doubles }, signal);
    this.listenToKeys(keyboard, signal);
    watchTheme(() => this.draw(), signal);
    this.node.classList.toggle("page", host.hasAttribute("data-page"));
    this.words.name(this.node, "browser.table");
    this.link.hello();
  }

  private listenToKeys(keyboard: Keyboard, signal: AbortSignal): void {
    const { link, node } = this;
    const shortcuts = new Shortcuts(this.view.node, keyboard, this.panel, {
      // A move that is on its way may enable one, such as Undo.
      controls: () => link.scene.controls.filter((button) => button.enabled || link.pending.length),
      press: (control) => this.press(control),
      replyKey: (key, target) => this.coach.reply.pressKey(key, target),
    });
    const keyDown = (event: KeyboardEvent, target: Element) => {
      if (!(event.ctrlKey || event.metaKey || event.altKey)) node.classList.add("by-keys");
      if (this.reporter.celebration.stop() || shortcuts.keyDown(event, target))
        event.preventDefault();
    };
    // VS Code keeps the focus after its command palette, and shows hardly any sign of that.
    if (isVsCode()) {
      const reminder = el("div", { class: "reminder" });
      this.words.follow(() => setText(reminder, this.words.say("browser.keys_elsewhere")));
      this.frame.offer.before(reminder);
      const noteKey = (event: KeyboardEvent) => isSaving(event) || node.classList.add("by-keys");
      this.host.addEventListener("keydown", noteKey, { signal });
    }
    isolateInput(this.host, { focus: () => this.focus(), keyDown }, signal);
    node.addEventListener("pointerdown", () => node.classList.remove("by-keys"), { signal });
  }

  /** On a page of its own, the table has its final size as soon as it is added. */
  fillPage(): void {
    this.frame.measure();
  }

  private focus(): void {
    const { open, coach } = this.link.scene;
    const onward = coach?.steps && !open && this.controls.node.querySelector("button.primary");
    if (this.panel.isOpen) this.panel.focus();
    else if (this.coach.reply.isOpen) this.coach.reply.focus();
    else if (onward instanceof HTMLElement) onward.focus({ preventScroll: true });
    else this.view.node.focus({ preventScroll: true, focusVisible: false });
  }

  /** What is under the pointer, if it is meant to be clicked again and again. */
  private repeaterAt(event: PointerEvent): string | undefined {
    const target = targetOf(event);
    const pile = this.view.node.contains(target) ? this.view.spotUnder(event)?.pile : undefined;
    return pile?.draws ? pile.id : repeaterOf(target);
  }

  private get guesses(): Guess[] {
    return this.link.pending.flatMap(({ guess }) => guess ?? []);
  }

  /** A timed game's cards are shown only while Python's clock is known to be counting. */
  private get mustHideCards(): boolean {
    const { scene, hasFirstReply } = this.link;
    return !!scene.clock?.running && (this.isStopped || !hasFirstReply);
  }

  /** The link is lost, or the table was paused or hidden and Python has yet to answer. */
  private get isStopped(): boolean {
    const { health } = this.link;
    return health === "silent" || health === "gone" || this.guesses.some((g) => g.kind === "hide");
  }

  private canMove(): boolean {
    return this.link.scene.open && !this.isStopped && this.countdown.msLeft !== 0;
  }

  private move(text: string, guess?: Guess): void {
    this.hasMoved = true;
    this.reporter.toast.show("");
    if (guess) this.reporter.sound.play("card");
    const isFirst = !this.link.pending.some(({ intent }) => intent.kind === "move");
    this.recorder.addMove(this.link.scene, text, this.countdown.msLeft ?? 0, isFirst);
    const is_unpredicted = !guess || guess.kind === "lift";
    this.link.send({ kind: "move", text, ms_left: this.countdown.msLeft, is_unpredicted }, guess);
  }

  private readonly press: Press = (button, values) => {
    if (button.id === FULL_SCREEN.id) {
      this.frame.toggleFullScreen();
      return;
    }
    // A cell's output often starts half below the window's edge.
    if (button.style === "primary" || this.panel.isOpen)
      this.node.scrollIntoView({ block: "nearest" });
    const guess = button.pauses && this.countdown.isRunning ? HIDE : undefined;
    this.link.send(
      {
        kind: "press",
        text: button.id,
        values,
        ms_left: this.countdown.msLeft,
        last_seen: lastSeen(),
        has_hidden_cards: !!guess,
      },
      guess,
    );
  };

  private draw(): void {
    const { scene, pending, health } = this.link;
    if (!scene.serial) return;
    const hadFocus = !!this.host.shadowRoot?.activeElement;
    this.words.use(scene.words);
    setAttribute(this.node, "lang", scene.language);
    applyTheme(this.node, this.back, scene);
    this.clicks.picksUp = scene.settings.click === "pick_up";
    this.countdown.set(scene.clock, this.isStopped, !pending.length);
    const heightKept = scene.settings.size === "large" ? HEIGHT_KEPT.large : 1;
    this.view.heightKept = this.frame.isLow ? HEIGHT_KEPT.low : heightKept;
    // No fan grows much while a lesson's step only asks or explains.
    if (scene.coach?.steps?.is_still) this.view.heightKept = HEIGHT_KEPT.low;
    const guesses: Guess[] = [...this.guesses, ...(this.mustHideCards ? [HIDE] : [])];
    this.view.show(scene.board ? predict(scene.board, guesses) : undefined, scene.deal_serial);
    const wasAsking = this.coach.reply.isOpen;
    this.coach.draw(scene.coach, !pending.length, scene.deal_serial);
    const fullScreen = { ...FULL_SCREEN, label: this.words.say("browser.full_screen") };
    this.controls.draw([...scene.controls, ...(document.fullscreenEnabled ? [fullScreen] : [])]);
    const isPressPending = pending.some(({ intent }) => intent.kind === "press");
    const panelIsNew = this.panel.draw(scene.panel, !isPressPending);
    this.view.node.inert = this.coach.node.inert = this.panel.isOpen;
    this.controls.node.inert = scene.panel?.kind === "wide"; // it lies over them
    if (scene.panel?.id === "menu") this.hasMoved = false;
    const isStarting = scene.panel ? scene.panel.id === "ready" : scene.open && !scene.clock;
    this.frame.offerFullScreen(isStarting && !this.hasMoved && !scene.coach);
    this.reporter.scene(scene);
    this.reporter.link(health);
    this.drawTime();
    setAttribute(this.node, "data-pending", String(pending.length));
    setAttribute(this.node, "data-serial", String(scene.serial));
    // The focus must not move to the notebook, where the next key would be a shortcut.
    const isNewStep = !!scene.coach?.steps && scene.deal_serial !== this.dealOnShow;
    const hasMovedOn = panelIsNew || isNewStep || this.coach.reply.isOpen !== wasAsking;
    this.dealOnShow = scene.deal_serial;
    if (hadFocus && (hasMovedOn || !this.host.shadowRoot?.activeElement)) this.focus();
  }

  private drawTime(): void {
    const { board, clock } = this.link.scene;
    const { msLeft = 0, isRunning } = this.countdown;
    if (board) this.scoreboard.draw(board, clock, msLeft);
    this.node.classList.toggle("urgent", isRunning && msLeft <= URGENT_MS);
    this.reporter.time(isRunning ? msLeft : 0);
    if (this.link.hasFirstReply) this.recorder.record(this.link.scene, msLeft);
  }

  private tick(): void {
    this.drawTime();
    const { scene, pending } = this.link;
    if (scene.board && !pending.length && needsRefill(scene.board, this.countdown.msLeft ?? 0)) {
      this.link.hello();
    }
  }
}
