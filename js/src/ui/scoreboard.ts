// The timer, the gauges and the score.

import { el, prefersStillness, setText } from "../dom";
import type { Board, Clock, Gauge } from "../protocol/messages";
import { clockFace } from "./countdown";
import type { Words } from "./words";

export const URGENT_MS = 10_000;

export class Scoreboard {
  private readonly title = el("strong");
  private readonly mode = el("span", { class: "mode" });
  private readonly gauges = el("dl", { class: "gauges" });
  readonly node = el(
    "div",
    { class: "scoreboard" },
    el("div", { class: "title" }, this.title, this.mode),
    this.gauges,
  );
  private shape = "";

  constructor(private readonly words: Words) {}

  draw(board: Board, clock: Clock | undefined, msLeft = 0): void {
    setText(this.title, board.title);
    setText(this.mode, board.mode);
    const time = {
      id: "time",
      label: this.words.say("table.time"),
      value: clockFace(msLeft),
      falls_at: [],
    };
    const score = {
      id: "score",
      label: this.words.say("table.score"),
      value: board.score,
      falls_at: [],
    };
    const gauges: Gauge[] = [...(clock ? [time] : []), ...board.gauges, score, ...board.rivals];

    const shape = JSON.stringify(gauges.map(({ id, label }) => [id, label]));
    const isNew = shape !== this.shape;
    this.shape = shape;
    if (isNew) this.gauges.replaceChildren(...gauges.map(gaugeNode));
    gauges.forEach((gauge, index) => {
      const node = this.gauges.children[index]?.children[1];
      if (node?.parentElement) mark(node.parentElement, `gauge:${gauge.id}`, board.marks);
      const text = reading(gauge, msLeft, this.words);
      if (!node || node.textContent === text) return;
      node.textContent = text;
      node.parentElement?.style.setProperty("--letters", String(text.length));
      if (!isNew && gauge !== time && !prefersStillness()) {
        node.animate({ scale: [1.18, 1] }, { duration: 260, easing: "ease-out" });
      }
    });
    this.gauges.style.setProperty("--left", String(clock ? msLeft / clock.limit_ms : 1));
  }
}

function gaugeNode({ id, label }: Gauge): HTMLElement {
  return el("div", { class: "gauge", "data-gauge": id }, el("dt", {}, label), el("dd"));
}

/** A teacher can point at a gauge, and give it a label. */
function mark(gauge: Element, name: string, { rings, notes }: Board["marks"]): void {
  gauge.classList.toggle("marked", rings.includes(name));
  const text = notes.find(([noted]) => noted === name)?.[1];
  if (text) setText(gauge.children[2] ?? gauge.appendChild(el("dd", { class: "note" })), text);
  else gauge.children[2]?.remove();
}

function reading({ value, falls_at }: Gauge, msLeft: number, words: Words): string {
  if (typeof value === "string") return value;
  return words.figure(value - falls_at.filter((ms) => msLeft <= ms).length);
}

/** Whether a gauge has fallen as far as Python said, with further to go. */
export function needsRefill(board: Board, msLeft: number): boolean {
  return board.gauges.some(({ falls_at }) => msLeft > 0 && msLeft <= (falls_at.at(-1) ?? 0));
}
