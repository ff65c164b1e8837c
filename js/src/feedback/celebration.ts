// Celebrates a win behind the panel that gives the result. A click or a key skips it.

import type { BoardView } from "../board/board";
import type { Spot } from "../board/geometry";
import { Alarm, art, el, prefersStillness } from "../dom";

const CONFETTI = ["#ffd977", "#ff6b81", "#7fd6ff", "#ffffff", "#9dffb8"];
const FEWEST_CARDS_TO_CASCADE = 24;
// The last cards land first. The result then waits while the cascade gets going.
const [START_MS, RESULT_MS] = [600, 3000];
const [LAUNCH_STEP_MS, FRAME_MS] = [75, 30];
// In table heights and seconds.
const [GRAVITY, BOUNCE] = [3.2, 0.72];

export class Celebration {
  readonly node = el("div", { class: "celebration", "aria-hidden": "true" });
  private readonly result: Alarm;

  constructor(
    private readonly view: BoardView,
    private readonly table: HTMLElement,
    signal: AbortSignal,
  ) {
    this.result = new Alarm(signal);
    // The tap that skips it must not also press the button that appears under the finger.
    let hasSkipped = false;
    const skip = () => {
      hasSkipped = this.stop();
    };
    const swallow = (click: Event) => {
      if (hasSkipped) click.stopPropagation();
      hasSkipped = false;
    };
    table.addEventListener("pointerdown", skip, { signal });
    table.addEventListener("click", swallow, { signal, capture: true });
  }

  /** A cleared table sends its cards bouncing away. Any other win gets confetti. */
  start(): void {
    if (prefersStillness()) return;
    const cards = this.view.layout?.spots.filter((spot) => spot.card) ?? [];
    const isCleared = cards.every((spot) => spot.card?.face && spot.pile.fan !== "down");
    if (!isCleared || cards.length < FEWEST_CARDS_TO_CASCADE) {
      for (let index = 0; index < 56; index++) this.throwConfetti(index);
      return;
    }
    cards.sort((a, b) => b.index - a.index);
    for (const [order, spot] of cards.entries()) this.launch(spot, order);
    this.table.classList.add("cascading");
    this.result.set(RESULT_MS, () => this.table.classList.remove("cascading"));
  }

  /** Returns whether the result was still waiting to be shown. */
  stop(): boolean {
    const wasWaiting = this.table.classList.contains("cascading");
    this.table.classList.remove("cascading");
    if (this.node.firstChild) this.node.replaceChildren();
    return wasWaiting;
  }

  private launch(spot: Spot, order: number): void {
    const { clientWidth: width, clientHeight: height } = this.node;
    const face = spot.card?.face ?? "";
    const kind = this.view.layout?.hasLargePrint ? "large" : "face";
    const piece = el("div", {}, art(`${kind}-${face}`));
    piece.style.cssText = `width: ${spot.width}px; color: var(--ink-${face[1]}); opacity: 0`;
    const [floor, seconds] = [height - spot.height, FRAME_MS / 1000];
    const across = width * (0.2 + 0.25 * Math.random()) * (Math.random() < spot.x / width ? -1 : 1);
    let [x, y, down] = [spot.x, spot.y, -0.5 * height * Math.random()];
    const frames: Keyframe[] = [];
    while (x > -spot.width && x < width) {
      frames.push({ transform: `translate(${x}px, ${y}px)`, opacity: 1 });
      down += GRAVITY * height * seconds;
      x += across * seconds;
      y = Math.min(floor, y + down * seconds);
      if (y === floor) down *= -BOUNCE;
    }
    this.play(piece, frames, frames.length * FRAME_MS, START_MS + order * LAUNCH_STEP_MS);
  }

  private throwConfetti(index: number): void {
    const { clientWidth: width, clientHeight: height } = this.node;
    const piece = el("div", {}, art(`suit-${"CDHS"[index % 4]}`, "-12 -12 24 24"));
    piece.style.cssText = `width: 24px; color: ${CONFETTI[index % CONFETTI.length]}; opacity: 0`;
    const [x, peak, spin] = [Math.random() * width, Math.random() * 0.6, Math.random() * 900 - 450];
    const start = index % 2 ? 0 : width;
    const at = (across: number, down: number, turn: number) => ({
      transform: `translate(${start + (x - start) * across}px, ${down * height}px) rotate(${spin * turn}deg)`,
      opacity: 1,
    });
    const frames = [
      { ...at(0, 1.05, 0), easing: "cubic-bezier(.1, .7, .4, 1)" },
      { ...at(0.8, peak, 0.4), offset: 0.35, easing: "cubic-bezier(.5, 0, .9, .6)" },
      at(1.1, 1.05, 1),
    ];
    this.play(piece, frames, 2200 + Math.random() * 900, index * 14);
  }

  private play(piece: HTMLElement, frames: Keyframe[], duration: number, delay: number): void {
    this.node.append(piece);
    piece.animate(frames, { duration, delay }).onfinish = () => piece.remove();
  }
}
