// Sends each key to the part of the table that it is for: a field, the panel, the cards, a control.

import type { Button } from "../protocol/messages";
import { repeaterOf } from "../ui/buttons";
import type { PanelView } from "../ui/panel";
import { DoubleKeys } from "./double-click";
import type { Keyboard } from "./keyboard";
import { commandLetter, isTextField, scrollOf } from "./keys";

export interface Offer {
  /** The controls that may be pressed now. */
  controls(): Button[];
  press(control: Button): void;
  /** Returns whether the form of a lesson's question used the key. */
  replyKey(key: string, target: Element): boolean;
}

export class Shortcuts {
  private readonly doubles = new DoubleKeys();

  constructor(
    private readonly board: Element,
    private readonly keyboard: Keyboard,
    private readonly panel: PanelView,
    private readonly offer: Offer,
  ) {}

  /** Returns whether the key was handled. If not, the browser's default action happens. */
  keyDown(event: KeyboardEvent, target: Element): boolean {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const shouldIgnore = this.doubles.shouldIgnore(event, this.repeater(key, target));
    const isCommand = ctrlKey || metaKey || altKey;
    if (event.isComposing) return false;
    if (isForField(key, target) && (isTextField(target) || !isCommand)) return false;
    // These would run a cell. Whoever presses them does not mean a card or a button.
    if (key === "Enter" && (isCommand || shiftKey)) return true;
    if (isCommand) return this.command(event);

    const control = this.controlFor(key);
    const isPress = key.length === 1 || key === "Enter" || key === "Escape";
    if (shouldIgnore && isPress) return true;
    if (activates(key, target)) return false;
    if (this.offer.replyKey(key, target)) return true;
    const isUsed = this.panel.isOpen
      ? this.panel.pressKey(key)
      : this.keyboard.press(key, target === this.board);
    if (!isUsed && control) this.offer.press(control);
    return isUsed || !!control || this.scroll(key, target);
  }

  private command(event: KeyboardEvent): boolean {
    const letter = commandLetter(event);
    if (letter !== "z" && letter !== "y") return letter === "a"; // it would select the notebook
    const id = letter === "z" && !event.shiftKey ? "undo" : "redo";
    const control = this.offer.controls().find((one) => one.id === id);
    if (control) this.offer.press(control);
    return true;
  }

  private controlFor(key: string): Button | undefined {
    return this.offer.controls().find((one) => one.key === key.toLowerCase());
  }

  /** What the key would press, if that is meant to be pressed again and again. */
  private repeater(key: string, target: Element): string | undefined {
    if (activates(key, target)) return repeaterOf(target);
    const control = this.controlFor(key);
    if (control?.repeats) return control.id;
    return this.panel.isOpen ? undefined : this.keyboard.drawsFrom(key)?.id;
  }

  /** Such keys scroll our own text, and never the notebook. */
  private scroll(key: string, target: Element): boolean {
    const heights = scrollOf(key);
    const box = target.matches(".coach p") ? target : this.panel.scroller;
    if (heights) box?.scrollBy(0, heights * box.clientHeight);
    return heights !== undefined;
  }
}

const activates = (key: string, target: Element) =>
  key === "Enter"
    ? target.matches("button, a, summary")
    : key === " " && target.matches("button, summary");

function isForField(key: string, target: Element): boolean {
  if (key === "Escape" || (isTextField(target) && key.startsWith("Page"))) return false;
  if (target.matches("[type=range]")) return key !== " " && scrollOf(key) !== undefined;
  return target.matches(key === "Enter" ? "select, textarea" : "input, select, textarea");
}
