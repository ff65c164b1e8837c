// The form under a lesson's question: its choices, or a box for a number.

import { el, setAttribute } from "../dom";
import type { ReplyForm } from "../protocol/messages";
import { ButtonRow, type Press } from "./buttons";

export class ReplyView {
  private readonly box = el("input", {
    type: "text",
    name: "reply",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    maxlength: "40",
  });
  private readonly buttons: ButtonRow;
  readonly node = el(
    "div",
    { class: "reply", role: "group", tabindex: "-1", hidden: "" },
    this.box,
  );
  private form?: ReplyForm;
  private step = -1;

  constructor(private readonly press: Press) {
    this.buttons = new ButtonRow((button) => press(button, { reply: this.box.value }));
    this.node.append(this.buttons.node);
  }

  get isOpen(): boolean {
    const { check, choices = [] } = this.form ?? {};
    return !!check?.enabled || choices.some(({ button }) => button.enabled);
  }

  /** `step` changes whenever another step begins. */
  draw(form: ReplyForm | undefined, step: number): void {
    const isAskedAgain = this.box.readOnly && !!form?.check?.enabled;
    if (step !== this.step || isAskedAgain) this.box.value = "";
    this.form = form;
    this.step = step;
    this.node.hidden = !form;
    this.box.hidden = !form?.check;
    this.box.readOnly = !form?.check?.enabled;
    for (const node of [this.node, this.box]) setAttribute(node, "aria-label", form?.label);
    setAttribute(this.box, "placeholder", form?.label);
    const choices = form?.choices ?? [];
    this.buttons.draw(form?.check ? [form.check] : choices.map(({ button }) => button));
    choices.forEach(({ verdict }, index) => {
      const node = this.buttons.node.children[index];
      if (node) setAttribute(node, "data-verdict", verdict || undefined);
    });
  }

  /** A phone's keyboard would cover the cards before they were read, so there it waits for a tap. */
  focus(): void {
    const takesTyping = !this.box.hidden && !matchMedia("(pointer: coarse)").matches;
    (takesTyping ? this.box : this.node).focus({ preventScroll: true });
  }

  /** Arrows go through the choices. Enter sends a number, and selects it to be typed over. */
  pressKey(key: string, target: Element): boolean {
    const choices = [...this.buttons.node.querySelectorAll("button")];
    if (key.startsWith("Arrow") && this.node.contains(target)) {
      const at = choices.indexOf(target as HTMLButtonElement);
      const next = /Right|Down/.test(key) ? at + 1 : Math.max(at, 0) - 1;
      choices.at(next % choices.length)?.focus();
      return true;
    }
    if (key !== "Enter" || target !== this.box || !this.form?.check?.enabled) return false;
    this.press(this.form.check, { reply: this.box.value });
    this.box.select();
    return true;
  }
}
