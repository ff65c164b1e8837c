// Draws the outlines and arrows that Python asks for, to show a hint or a teacher's mark.

import { svg } from "../dom";
import type { BoardView } from "./board";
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
    const isCrowded = !!marks && [marks.arrows, marks.added, marks.removed].flat().length > 2;
    const shapes: SVGElement[] = [];
    for (const tone of ["arrows", "removed", "added"] as const) {
      const moves = marks?.[tone] ?? [];
      // A move from a pile to itself is a draw.
      const draws = moves.filter(([from, to]) => from === to).map(([pile]) => find(pile));
      if (tone !== "arrows") this.view.ring(tone, draws);
      for (const [from, to] of moves.map((ends) => ends.map(find))) {
        if (from && to && from !== to)
          shapes.push(svg("g", { "data-tone": tone }, ...arrow(from, to, isCrowded)));
      }
    }
    if (shapes.length || this.node.firstChild) this.node.replaceChildren(...shapes);
  }
}

/** An arrow is curved so that it does not overlap others along the same row of cards. */
function arrow(from: Spot, to: Spot, isBowed: boolean): SVGElement[] {
  const middle = ({ x, y, width, height, pile, index }: Spot) => {
    const isCovered = index < pile.cards.length - 1;
    return [x + width * 0.7, y + height * (isCovered ? 0.12 : 0.45)] as const;
  };
  const [[x1, y1], [x2, y2]] = [middle(from), middle(to)];
  const isLevel = Math.abs(y2 - y1) < from.height * 0.9;
  const sag = isBowed && isLevel ? Math.abs(x2 - x1) * 0.55 : 0;
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2 + sag];
  const [head, angle] = [from.width * 0.2, (Math.atan2(y2 - y, x2 - x) * 180) / Math.PI];
  const shaft = { d: `M${x1} ${y1}Q${x} ${y} ${x2} ${y2}` };
  const point = {
    d: `M${-head} ${-head * 0.7}L0 0l${-head} ${head * 0.7}`,
    transform: `translate(${x2} ${y2})rotate(${angle})`,
  };
  return [
    svg("path", { ...shaft, class: "edge" }),
    svg("path", { ...point, class: "head head-edge" }),
    svg("path", shaft),
    svg("path", { ...point, class: "head" }),
  ];
}
