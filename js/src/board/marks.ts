// Draws the outlines and arrows that Python asks for, to show a hint or a teacher's mark.

import { svg } from "../dom";
import type { BoardView } from "./board";
import { type Spot, spotNamed } from "./geometry";
import { Notes } from "./notes";

export class Marks {
  readonly node = svg("svg", { class: "arrows", "aria-hidden": "true" });

  readonly notes: Notes;

  constructor(private readonly view: BoardView) {
    this.notes = new Notes(view);
  }

  draw(): void {
    const { layout, prediction } = this.view;
    if (!layout || !prediction) return;
    const marks = prediction.isAhead ? undefined : prediction.board.marks;
    const find = (name: string) => spotNamed(layout, name);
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
          shapes.push(
            svg("g", { "data-tone": tone }, ...arrow(from, to, isCrowded, tone === "removed")),
          );
      }
    }
    const taken: Spot[] = [];
    for (const [start, , text] of marks?.labels ?? []) {
      const foot = find(find(start)?.pile.id ?? "");
      if (foot) shapes.push(label(foot, text, taken));
    }
    const notes = (marks?.notes ?? []).flatMap(([name, text]): [Spot, string][] => {
      const spot = find(name);
      return spot ? [[spot, text]] : [];
    });
    shapes.push(...this.notes.draw(notes));
    if (shapes.length || this.node.firstChild) this.node.replaceChildren(...shapes);
  }
}

/** An arrow's start, control point and end. It is bowed so as not to overlap others in a row. */
function curve(from: Spot, to: Spot, isBowed: boolean, isLow: boolean) {
  const middle = ({ x, y, width, height, pile, index }: Spot) => {
    const isCovered = index < pile.cards.length - 1;
    return [x + width * 0.7, y + height * (isCovered ? 0.12 : isLow ? 0.75 : 0.45)] as const;
  };
  const [[x1, y1], [x2, y2]] = [middle(from), middle(to)];
  const isLevel = Math.abs(y2 - y1) < from.height * 0.9;
  const sag = isBowed && isLevel ? Math.abs(x2 - x1) * 0.55 : 0;
  return { x1, y1, x: (x1 + x2) / 2, y: (y1 + y2) / 2 + sag, x2, y2 };
}

/** A label is at the foot of the pile that its arrow leaves, clear of every rank and suit. */
function label(foot: Spot, text: string, taken: Spot[]): SVGElement {
  const size = Math.max(10, foot.width * 0.19);
  const [width, height] = [size * 1.5, size * 1.5];
  const before = taken.filter((other) => other === foot).length;
  const own = { x: foot.x + width * (before + 0.5), y: foot.y + foot.height - height * 0.3 };
  taken.push(foot);
  const box = { x: `${-width / 2}`, y: `${-height / 2}`, width: `${width}`, height: `${height}` };
  const place = `translate(${own.x} ${own.y})`;
  return svg(
    "g",
    { class: "points", transform: place },
    svg("rect", { ...box, rx: `${height / 2}` }),
    svg("text", { "font-size": `${size}` }, document.createTextNode(text)),
  );
}

/** A dotted arrow is low, so that it does not hide a plain one from the same card. */
function arrow(from: Spot, to: Spot, isBowed: boolean, isLow: boolean): SVGElement[] {
  const { x1, y1, x, y, x2, y2 } = curve(from, to, isBowed, isLow);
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
