// The text above the cards in a replay or a lesson, with its slider or progress bar.

import { el, setAttribute, setText } from "../dom";
import type { Coach } from "../protocol/messages";
import type { Press } from "./buttons";

export class CoachView {
  private readonly title = el("strong");
  private readonly text = el("p", { tabindex: "0" });
  private readonly slider = el("input", { type: "range", min: "0" });
  private readonly steps = el("div", { class: "steps", role: "img" });
  readonly node = el(
    "div",
    // Safari gives a clicked slider no focus, so this catches it before the cell does.
    { class: "coach", hidden: "", tabindex: "-1" },
    this.title,
    this.slider,
    this.steps,
    this.text,
  );
  private coach?: Coach;
  private isAnswered = true;
  private hasSlid = false;

  constructor(private readonly press: Press) {
    this.slider.oninput = () => {
      this.hasSlid = true;
      this.sendSlide();
    };
  }

  draw(coach: Coach | undefined, isAnswered: boolean): void {
    this.coach = coach;
    this.isAnswered = isAnswered;
    this.node.hidden = !coach;
    setText(this.title, coach?.title ?? "");
    setText(this.text, coach?.text ?? "");
    this.drawSteps(coach?.steps);
    this.slider.hidden = !coach?.slider;
    if (!coach?.slider) return;
    setAttribute(this.slider, "aria-label", coach.slider.button.label);
    setAttribute(this.slider, "max", String(coach.slider.most));
    if (this.hasSlid) queueMicrotask(() => this.sendSlide());
    else if (isAnswered) this.slider.value = String(coach.slider.value);
  }

  private drawSteps(steps: Coach["steps"]): void {
    this.steps.hidden = !steps;
    this.node.classList.toggle("lesson", !!steps);
    this.node.classList.toggle("won", !!steps?.won);
    if (!steps) return;
    setAttribute(this.steps, "aria-label", steps.label);
    this.steps.replaceChildren(
      ...steps.passed.map((passed, index) =>
        el("i", { class: `${passed ? "passed" : ""} ${index === steps.at ? "here" : ""}` }),
      ),
    );
  }

  /** Requests one position at a time, so that dragging the slider quickly builds no queue. */
  private sendSlide(): void {
    if (!this.hasSlid || !this.isAnswered || !this.coach?.slider) return;
    this.hasSlid = false;
    this.press(this.coach.slider.button, { value: this.slider.value });
  }
}
