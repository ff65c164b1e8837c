// The panel that lies over the table: the menu, the help, a closing screen.

import { Alarm, el } from "../dom";
import type { Panel } from "../protocol/messages";
import { BlockList } from "./blocks";
import { buttonNode, type Press } from "./buttons";
import { HeldCopies } from "./held-copies";
import { ScrollHint } from "./scroll-hint";
import type { Words } from "./words";

// A round can end while the player is clicking fast. The next click must not dismiss its result.
const SETTLE_MS = 500;
// A win is celebrated first, and its buttons take no clicks until they can be seen.
const WON_MS = 1000;
const NARROW_PIXELS = 480;

type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export class PanelView {
  readonly node = el("div", { class: "veil", hidden: "" });
  private panel?: Panel;
  private drawn?: string;
  private blocks?: BlockList;
  private readyAt = 0;
  private readonly settling: Alarm;
  private readonly more: ScrollHint;
  private readonly held: HeldCopies;

  constructor(
    private readonly press: Press,
    private readonly words: Words,
    signal: AbortSignal,
  ) {
    this.settling = new Alarm(signal);
    this.more = new ScrollHint(words, signal);
    this.held = new HeldCopies(this.node, signal);
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.placeLinks()));
    observer.observe(this.node);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get isOpen(): boolean {
    return !!this.panel;
  }

  get scroller(): Element | null {
    return this.node.querySelector(".blocks");
  }

  /**
   * `isAnswered` says whether Python has answered every press and every change to a field.
   * Returns whether a different panel has appeared.
   */
  draw(panel: Panel | undefined, isAnswered: boolean): boolean {
    const isNew = panel?.id !== this.panel?.id;
    // The answer to an earlier change would undo the ones that Python has yet to answer.
    if (isNew || isAnswered) this.show(panel, isNew);
    this.held.update(isAnswered);
    return isNew && !!panel;
  }

  private show(panel: Panel | undefined, isNew: boolean): void {
    const json = JSON.stringify(panel);
    if (json === this.drawn) return;
    const edited = isNew ? [] : this.inputs().filter((input) => input.hasAttribute("data-edited"));
    const focused = isNew ? undefined : this.focusedSelector();
    const scrolled = isNew ? 0 : (this.scroller?.scrollTop ?? 0);
    if (withoutBlocks(panel) !== withoutBlocks(this.panel)) {
      this.node.hidden = !panel;
      this.node.className = `veil ${panel?.kind ?? ""} ${isNew ? "entering" : ""}`;
      this.node.replaceChildren(...(panel ? this.build(panel) : []));
    }
    this.drawn = json;
    this.panel = panel;
    if (panel) this.blocks?.draw(panel.blocks);
    for (const old of edited.filter((input) => !this.node.contains(input))) {
      // The element is reused, which keeps its text and its caret.
      this.inputs()
        .find(({ name }) => name === old.name)
        ?.replaceWith(old);
    }
    this.placeLinks();
    if (scrolled) this.scroller?.scrollTo(0, scrolled);
    this.more.watch(this.scroller);
    if (focused) this.node.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
    if (isNew) this.settle(panel);
  }

  focus(): void {
    const shown = this.node.matches(".aside") ? ".peek" : ".panel";
    this.node.querySelector<HTMLElement>(shown)?.focus({ preventScroll: true });
  }

  /** Enter presses the main button, and a button's own key presses it. */
  pressKey(key: string): boolean {
    if (key === "Enter") {
      if (performance.now() < this.readyAt) return true;
      const field = this.node.querySelector<HTMLInputElement>("[data-enter]:focus");
      const own = field?.value.trim() && `[data-button="${field.dataset.enter}"]`;
      this.node.querySelector<HTMLElement>(own || "button.primary")?.click();
      return true;
    }
    const button = this.panel?.buttons.find((one) => one.key?.toLowerCase() === key.toLowerCase());
    if (!button) return false;
    this.pressWithValues(button);
    return true;
  }

  /** On a phone the menu's links scroll with its text, which leaves the room to the games. */
  private placeLinks(): void {
    const links = this.node.querySelector(".wide .links");
    if (!links) return;
    const isNarrow = this.node.clientWidth < NARROW_PIXELS;
    const parent = this.node.querySelector(isNarrow ? ".blocks" : ".panel > .buttons");
    if (links.parentElement === parent) return;
    parent?.append(links);
    links.classList.toggle("buttons", isNarrow);
    this.more.watch(this.scroller);
  }

  private settle(panel: Panel | undefined): void {
    const settles = panel && isClosing(panel) ? SETTLE_MS : 0;
    const ms = panel?.kind === "won" ? WON_MS : settles;
    this.readyAt = performance.now() + settles;
    this.node.toggleAttribute("data-settling", !!ms);
    if (ms) this.settling.set(ms, () => this.node.removeAttribute("data-settling"));
    else this.settling.cancel();
  }

  private readonly pressWithValues: Press = (button) => {
    this.press(button, Object.fromEntries(this.inputs().map(({ name, value }) => [name, value])));
  };

  private inputs(): Input[] {
    return [...this.node.querySelectorAll<Input>("[name]")];
  }

  private focusedSelector(): string | undefined {
    const node = this.node.querySelector(":focus");
    const name = ["name", "data-button"].find((attribute) => node?.hasAttribute(attribute));
    return name && `[${name}="${node?.getAttribute(name)}"]`;
  }

  private build(panel: Panel): HTMLElement[] {
    const nodes = panel.buttons.map((button) => buttonNode(button, this.pressWithValues));
    const links = nodes.filter((node) => node.matches(".link"));
    const buttons: HTMLElement[] = nodes.filter((node) => !links.includes(node));
    if (links.length) buttons.push(el("div", { class: "links" }, ...links));
    const scroller = el("div", { class: "blocks", tabindex: "0" });
    this.blocks = new BlockList(scroller, this.pressWithValues, this.words);
    const dialog = el(
      "div",
      { class: "panel", role: "dialog", tabindex: "-1", "aria-label": panel.title },
      el("h2", {}, panel.title),
      scroller,
      this.more.node,
      el("div", { class: "buttons" }, ...buttons),
    );
    dialog.dataset.panel = panel.id;
    if (!isClosing(panel)) return [dialog];
    const peek = el(
      "button",
      { type: "button", class: "peek" },
      this.words.say("browser.see_table"),
    );
    peek.onclick = () => {
      const isAside = this.node.classList.toggle("aside");
      peek.textContent = this.words.say(isAside ? "browser.see_result" : "browser.see_table");
      this.focus();
    };
    return [dialog, peek];
  }
}

const withoutBlocks = (panel?: Panel) => JSON.stringify({ ...panel, blocks: undefined });

const isClosing = ({ kind }: Panel) => kind === "closing" || kind === "won";
