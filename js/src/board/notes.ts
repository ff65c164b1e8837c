// A teacher's labels. Each is put near its card, where it covers least, with a line to the card.

import { el, svg } from "../dom";
import type { Point } from "../protocol/messages";
import type { BoardView } from "./board";
import { type Box, headingOf, overlap, type Spot, translate } from "./geometry";
import { spotName } from "./spoken-names";

const [GAP, SEARCH_STEP] = [5, 6];

export class Notes {
  readonly node = el("div", { class: "notes" });

  constructor(private readonly view: BoardView) {}

  /** Returns the lines, which are drawn with the arrows. */
  draw(notes: [Spot, string][]): SVGElement[] {
    if (!notes.length && !this.node.firstChild) return [];
    this.node.replaceChildren();
    const { layout, prediction, node: board, words } = this.view;
    const headings = (prediction?.board.piles ?? []).flatMap((pile) =>
      layout && (pile.label || pile.numbered || pile.title) ? headingOf(layout, pile) : [],
    );
    const taken: Box[] = [...(layout?.spots ?? []), ...headings];
    return notes.map(([spot, text]) => {
      const label = `${spotName(spot, words)}: ${text}`;
      const note = this.node.appendChild(el("div", { role: "note", "aria-label": label }, text));
      const target = { ...spot, height: this.view.ringHeight("marked", spot) };
      const size = { width: note.offsetWidth, height: note.offsetHeight };
      const place = freePlace(size, target, [board.clientWidth, board.clientHeight], taken);
      taken.push(place);
      note.style.transform = translate(place);
      return svg("path", { class: "leader", d: `M${leader(place, target).join("L")}` });
    });
  }
}

const centre = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];
const distance = ([[x1, y1], [x2, y2]]: [Point, Point]) => Math.hypot(x2 - x1, y2 - y1);

function leader(note: Box, target: Box): [Point, Point] {
  const nearest = ({ x, y, width, height }: Box, to: Point): Point => [
    Math.min(Math.max(to[0], x), x + width),
    Math.min(Math.max(to[1], y), y + height),
  ];
  const start = nearest(note, centre(target));
  return [start, nearest(target, start)];
}

function freePlace(size: Omit<Box, "x" | "y">, target: Box, room: Point, taken: Box[]): Box {
  let best = { cost: Infinity, place: { ...size, x: 0, y: 0 } };
  const padded = { width: size.width + 2 * GAP, height: size.height + 2 * GAP };
  for (let x = 2; x + size.width < room[0]; x += SEARCH_STEP) {
    for (let y = 2; y + size.height < room[1]; y += SEARCH_STEP) {
      const place = { ...size, x, y };
      let cost = distance(leader(place, target)) + distance([centre(place), centre(target)]) / 4;
      if (cost >= best.cost) continue;
      for (const box of taken) cost += overlap({ ...padded, x: x - GAP, y: y - GAP }, box);
      if (cost < best.cost) best = { cost, place };
    }
  }
  return best.place;
}
