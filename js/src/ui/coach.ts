// The text above the cards in a replay or a lesson, with its slider, chart or progress bar.

import { el, setAttribute, setText } from "../dom";
import type { Coach } from "../protocol/messages";
import type { Press } from "./buttons";
import { ChartView } from "./chart";
import { ReplyView } from "./reply";
import { ScrollHint } from "./scroll-hint";
import type { Words } from "./words";

export class CoachView {
  private readonly title = el("strong");
  private readonly text = el("p", { tabindex: "0" });
  private readonly slider = el("input", { type: "range", min: "0" });
  private readonly steps = el("div", { class: "steps", role: "img" });
  private readonly key = el("ul", { class: "key" });
  private readonly progress = el("progress", { class: "progress", hidden: "" });
  private readonly chart = new ChartView((step) => {
    this.slider.value = String(step);
    this.slide();
  });
  readonly reply = new ReplyView((button, values) => this.press(button, values));
  private readonly more: ScrollHint;
  readonly node = el(
    "div",
    // Safari gives a clicked slider no focus, so this element takes it instead of the cell.
    { class: "coach", hidden: "", tabindex: "-1" },
    this.title,
    this.slider,
    this.steps,
    this.progress,
    this.chart.label,
    this.chart.node,
    this.text,
    this.key,
    this.reply.node,
  );
  private coach?: Coach;
  private isAnswered = true;
  private hasSlid = false;
  private deal = 0;

  constructor(
    private readonly press: Press,
    words: Words,
    signal: AbortSignal,
  ) {
    this.more = new ScrollHint(words, signal);
    this.text.after(this.more.node);
    this.more.watch(this.text);
    this.slider.oninput = () => this.slide();
  }

  draw(coach: Coach | undefined, isAnswered: boolean, deal: number): void {
    this.coach = coach;
    this.isAnswered = isAnswered;
    // Most scenes have no coach, and the work below would make the browser lay the page out again.
    if (!coach && this.node.hidden) return;
    this.node.hidden = !coach;
    setText(this.title, coach?.title ?? "");
    if (this.text.textContent !== coach?.text) this.text.scrollTop = 0;
    setText(this.text, coach?.text ?? "");
    this.drawSteps(coach?.steps);
    this.reply.draw(coach?.reply, deal);
    this.key.replaceChildren(
      ...(coach?.key ?? []).map(([kind, text]) =>
        el("li", { class: kind, title: text }, document.createTextNode(text)),
      ),
    );
    this.node.classList.toggle("review", !!coach?.chart);
    this.chart.draw(coach?.chart, coach?.slider?.value ?? 0, coach?.slider?.most ?? 0);
    this.progress.hidden = coach?.progress === undefined;
    this.progress.value = coach?.progress ?? 0;
    setAttribute(this.progress, "aria-label", coach?.title);
    this.slider.hidden = !coach?.slider;
    this.more.node.hidden = !coach?.steps;
    if (deal !== this.deal) this.keepHeight();
    this.deal = deal;
    if (coach?.steps) this.more.draw();
    if (!coach?.slider) return;
    setAttribute(this.slider, "aria-label", coach.slider.button.label);
    setAttribute(this.slider, "max", String(coach.slider.most));
    if (this.hasSlid) queueMicrotask(() => this.sendSlide());
    else if (isAnswered) this.slider.value = String(coach.slider.value);
  }

  /** The cards stay put during a lesson's step, whatever is said after its first text. */
  keepHeight(): void {
    const { style } = this.node;
    style.removeProperty("--kept-height");
    this.more.node.classList.remove("needed");
    const height = this.coach?.steps && this.node.offsetHeight;
    if (height) style.setProperty("--kept-height", `${height + 1}px`);
  }

  private drawSteps(steps: Coach["steps"]): void {
    this.steps.hidden = !steps;
    this.node.classList.toggle("lesson", !!steps);
    this.node.classList.toggle("won", !!steps?.won);
    if (!steps) return;
    setAttribute(this.steps, "aria-label", steps.label);
    this.steps.replaceChildren(
      ...steps.states.map((state, index) =>
        el("i", { class: `${state} ${index === steps.at ? "here" : ""}` }),
      ),
    );
  }

  private slide(): void {
    this.hasSlid = true;
    this.sendSlide();
  }

  /** Requests one position at a time, so that dragging the slider quickly builds no queue. */
  private sendSlide(): void {
    if (!this.hasSlid || !this.isAnswered || !this.coach?.slider) return;
    this.hasSlid = false;
    this.press(this.coach.slider.button, { value: this.slider.value });
  }
}
