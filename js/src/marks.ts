// Rings and arrows that Python puts on the cards: a hint, or a teacher pointing.

import type { BoardView } from "./board";
import { svg } from "./dom";
import { type Spot, topOf } from "./geometry";

export class Marks {
  readonly node = svg("svg", { class: "arrows", "aria-hidden": "true" });

  constructor(private readonly view: BoardView) {}

  draw(): void {
    const { layout, prediction } = this.view;
    if (!layout || !prediction) return;
    const marks = prediction.isAhead ? undefined : prediction.board.marks;
    const find = (name: string) =>
      layout.spots.find((spot) => spot.card?.face === name) ?? topOf(layout, name);
    this.view.ring("marked", (marks?.rings ?? []).map(find));
    const shapes: SVGElement[] = [];
    for (const tone of ["arrows", "removed", "added"] as const) {
      const moves = marks?.[tone] ?? [];
      // A move from a pile to itself is a draw.
      const draws = moves.filter(([from, to]) => from === to).map(([pile]) => find(pile));
      if (tone !== "arrows") this.view.ring(tone, draws);
      for (const [from, to] of moves.map((ends) => ends.map(find))) {
        if (from && to && from !== to)
          shapes.push(svg("g", { "data-tone": tone }, ...arrow(from, to)));
      }
    }
    if (shapes.length || this.node.firstChild) this.node.replaceChildren(...shapes);
  }
}

function arrow(from: Spot, to: Spot): SVGElement[] {
  const middle = ({ x, y, width, height, pile, index }: Spot) => {
    const isCovered = index < pile.cards.length - 1;
    return [x + width * 0.7, y + height * (isCovered ? 0.12 : 0.45)] as const;
  };
  const [[x1, y1], [x2, y2]] = [middle(from), middle(to)];
  const head = from.width * 0.2;
  const length = Math.hypot(x2 - x1, y2 - y1);
  const shape = {
    d: `M0 0H${length}m${-head} ${-head * 0.7}L${length} 0l${-head} ${head * 0.7}`,
    transform: `translate(${x1} ${y1})rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`,
  };
  return [svg("path", { ...shape, class: "edge" }), svg("path", shape)];
}
