// The playing area. It scales the predicted board to the available space, and highlights cards.

import { el } from "../dom";
import type { Point } from "../protocol/messages";
import type { Words } from "../ui/words";
import { Cards } from "./cards";
import {
  type Layout,
  layOut,
  type Spot,
  spotAt,
  spotNamed,
  TINY_PIXELS,
  translate,
} from "./geometry";
import { Piles } from "./piles";
import type { Prediction } from "./predict";

export class BoardView {
  readonly cards: Cards;
  readonly node: HTMLElement;
  heightKept = 1;
  layout?: Layout;
  prediction?: Prediction;
  private readonly piles: Piles;
  private readonly rings = new Map<string, HTMLElement>();
  private room: Point = [0, 0];
  private deal = 0;
  private dealOnShow = -1;

  constructor(
    readonly words: Words,
    private readonly drawn: () => void,
    signal: AbortSignal,
  ) {
    this.cards = new Cards(words, signal);
    this.piles = new Piles(words);
    this.node = el(
      "div",
      { class: "board", tabindex: "0", role: "application" },
      this.piles.node,
      this.cards.node,
    );
    words.name(this.node, "browser.cards");
    const observer = new ResizeObserver(() => this.resize());
    observer.observe(this.node);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  show(prediction: Prediction | undefined, deal: number): void {
    this.prediction = prediction;
    this.deal = deal;
    this.draw();
  }

  draw(): void {
    if (!this.prediction || !this.room[0] || !this.room[1]) return;
    const { board, lifted } = this.prediction;
    const layout = layOut(board, this.room, this.heightKept);
    if (layout.scale !== this.layout?.scale)
      this.node.style.setProperty("--u", `${layout.scale}px`);
    this.layout = layout;
    this.node.classList.toggle("tiny", 100 * layout.scale < TINY_PIXELS);
    this.piles.draw(board, layout);
    this.cards.useLargePrint(layout.hasLargePrint);
    if (this.deal === this.dealOnShow) {
      this.cards.draw(layout.spots, lifted);
    } else {
      const pack = board.piles.find((pile) => pile.draws);
      this.cards.deal(layout.spots, pack && layout.place(pack));
      this.dealOnShow = this.deal;
    }
    this.drawn();
  }

  /** Draws a ring of one kind around each of `spots`, and takes away the others of that kind. */
  ring(kind: string, spots: (Spot | undefined)[]): void {
    let group = this.rings.get(kind);
    if (!group) {
      group = this.node.appendChild(el("div", { "aria-hidden": "true" }));
      this.rings.set(kind, group);
    }
    const wanted = spots.filter((spot) => spot !== undefined);
    while (group.children.length > wanted.length) group.lastChild?.remove();
    wanted.forEach((spot, index) => {
      const ring = (group.children[index] ??
        group.appendChild(el("div", { class: `ring ${kind}` }))) as HTMLElement;
      ring.dataset.ringed = spot.pile.id;
      ring.style.transform = translate(spot);
      ring.style.height = `${this.ringHeight(kind, spot)}px`;
    });
  }

  /** A mark outlines a card's visible part. A selection includes the cards on top of it. */
  ringHeight(kind: string, spot: Spot): number {
    const run = spot.pile.fan === "down" ? this.runFrom(spot) : [];
    if (kind === "marked" && run[1]) return run[1].y - spot.y;
    return spot.height + (kind === "picked" ? (run.at(-1) ?? spot).y - spot.y : 0);
  }

  /** The card at `spot`, and the cards that come with it. */
  runFrom(spot: Spot): Spot[] {
    const spots = this.layout?.spots ?? [];
    return spots.filter((other) => other.pile.id === spot.pile.id && other.index >= spot.index);
  }

  /** Where a card lies now. */
  find(id: number | undefined): Spot | undefined {
    return this.layout?.spots.find((spot) => spot.card && spot.card.id === id);
  }

  shake(name: string): void {
    this.cards.shake(this.layout && spotNamed(this.layout, name)?.card);
  }

  spotUnder(event: MouseEvent): Spot | undefined {
    return this.layout && spotAt(this.layout, this.pointOf(event));
  }

  pointOf(event: MouseEvent): Point {
    const box = this.node.getBoundingClientRect();
    // A slide show may scale the page.
    const zoom = this.node.offsetWidth / box.width;
    return [(event.clientX - box.left) * zoom, (event.clientY - box.top) * zoom];
  }

  private resize(): void {
    this.room = [this.node.clientWidth, this.node.clientHeight];
    this.node.classList.add("resizing");
    this.draw();
    void this.node.offsetWidth; // lays the cards out before they may glide again
    this.node.classList.remove("resizing");
  }
}
