// Where every pile and card lies, in pixels.

import type { Board, Card, Pile, Point } from "../protocol/messages";

type Placed = Pick<Pile, "at" | "narrow_at">;

const [WIDTH, HEIGHT, MARGIN] = [100, 140, 8];
// However long a fan grows, each rank and suit stays in view.
const LEAST_STEPS = { down: 4, up: 28 };
const FINGER_PIXELS = 24;
const NARROW_GAIN = 1.2;
const MOST_STRETCH = 1.18;
// Large cards reserve less room for long fans, and shrink when one needs it.
const LARGE_HEIGHT = 0.84;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A card in its pile, or the place of a pile that is empty. */
export interface Spot extends Box {
  pile: Pile;
  card?: Card;
  index: number;
  /** Whether the next card covers this one completely. */
  isBuried: boolean;
}

export interface Layout {
  scale: number;
  place(thing: Placed): Box;
  /** From the lowest to the topmost. */
  spots: Spot[];
  /** The area where a drop counts for a pile. */
  zone(pile: Pile): Box;
}

export function layOut(board: Board, [width, height]: Point, isLarge: boolean): Layout {
  const fans = board.piles.filter((pile) => pile.fan === "down");
  const needed = Math.max(0, ...fans.map((pile) => pile.at[1] + reach(pile, LEAST_STEPS)));
  const kept = isLarge && fans.length ? LARGE_HEIGHT : 1;
  const fit = ([w, h]: Point) => Math.min(width / w, height / Math.max(h * kept, needed));
  const narrow = board.narrow_size;
  const size = narrow && fit(narrow) > NARROW_GAIN * fit(board.size) ? narrow : board.size;
  const scale = fit(size);
  // Fanned piles are aligned to the top, and share any spare width.
  const stretch = fans.length ? Math.min(MOST_STRETCH, width / scale / size[0]) : 1;
  const top = fans.length ? 0 : (height - size[1] * scale) / 2;

  const place = (thing: Placed): Box => {
    const [x, y] = (size === narrow && thing.narrow_at) || thing.at;
    const fromCentre = (x + WIDTH / 2 - size[0] / 2) * stretch - WIDTH / 2;
    return {
      x: Math.round(width / 2 + fromCentre * scale),
      y: Math.round(top + y * scale),
      width: WIDTH * scale,
      height: HEIGHT * scale,
    };
  };
  const zone = (pile: Pile): Box => {
    const box = place(pile);
    return pile.fan === "down" ? { ...box, height: height - box.y } : box;
  };
  const spots = board.piles.flatMap((pile) => spotsOf(pile, zone(pile), scale));
  return { scale, place, spots, zone };
}

function reach(pile: Pile, steps: { down: number; up: number }): number {
  const covered = pile.cards.slice(0, -1);
  return covered.reduce((sum, card) => sum + (card.face ? steps.up : steps.down), HEIGHT + MARGIN);
}

function stepsWithin(pile: Pile, room: number, scale: number): { down: number; up: number } {
  // Small cards fan out further, to leave room for a finger.
  const steps = { ...FROM_PYTHON.steps, up: Math.max(FROM_PYTHON.steps.up, FINGER_PIXELS / scale) };
  const [least, most] = [reach(pile, LEAST_STEPS), reach(pile, steps)];
  const share = most > room ? Math.max(0, (room - least) / (most - least)) : 1;
  const between = (key: "down" | "up") =>
    LEAST_STEPS[key] + share * (steps[key] - LEAST_STEPS[key]);
  return { down: between("down"), up: between("up") };
}

function spotsOf(pile: Pile, zone: Box, scale: number): Spot[] {
  const box = { ...zone, height: HEIGHT * scale };
  if (!pile.cards.length) {
    return pile.slot === undefined ? [] : [{ ...box, pile, index: -1, isBuried: false }];
  }
  const steps = stepsWithin(pile, zone.height / scale, scale);
  const firstShown = pile.fan === "down" ? 0 : pile.cards.length - (pile.spread ?? 1);
  let { x, y } = box;
  return pile.cards.map((card, index) => {
    const isBuried = index < firstShown;
    const spot = { ...box, x: Math.round(x), y: Math.round(y), pile, card, index, isBuried };
    if (pile.fan === "down") y += (card.face ? steps.up : steps.down) * scale;
    else if (!isBuried) x += FROM_PYTHON.steps.sideways * scale;
    return spot;
  });
}

/** The topmost spot at a point. A moving card counts at its destination. */
export function spotAt(layout: Layout, [x, y]: Point): Spot | undefined {
  return layout.spots.findLast(
    (spot) => x >= spot.x && x <= spot.x + spot.width && y >= spot.y && y <= spot.y + spot.height,
  );
}

export function topOf(layout: Layout, pile: string): Spot | undefined {
  return layout.spots.findLast((spot) => spot.pile.id === pile);
}

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

export const translate = ({ x, y }: { x: number; y: number }) => `translate(${x}px, ${y}px)`;
