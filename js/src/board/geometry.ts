// Where every pile and card lies, in pixels.

import type { Board, Card, Pile, Point } from "../protocol/messages";

type Placed = Pick<Pile, "at" | "narrow_at">;

const [WIDTH, HEIGHT, MARGIN] = [100, 140, 8];
// The distances between the cards of a fan. However long it grows, each rank and suit stays in view.
const NORMAL_FAN = { least: { down: 4, up: 28 }, most: FROM_PYTHON.steps };
// Small cards have large print, and spread out further so that a finger can tell them apart.
const LARGE_PRINT_FAN = { least: { down: 4, up: 41 }, most: { down: 30, up: 76 } };
const LARGE_PRINT_BELOW_PIXELS = 58;
// How much larger the narrow layout must make the cards. Without fans it also rearranges them.
const NARROW_GAIN = { withFans: 1.04, withoutFans: 1.2 };
// In board.css, labels take two lines below this width. Only the narrow layout has room for them.
const TALL_LABELS_BELOW_PIXELS = 350;
export const TINY_PIXELS = 32;
const MOST_STRETCH = 1.18;

type Fan = typeof LARGE_PRINT_FAN;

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
  hasLargePrint: boolean;
  place(thing: Placed): Box;
  /** From the lowest to the topmost. */
  spots: Spot[];
  /** The area where a drop counts for a pile. */
  zone(pile: Pile): Box;
}

/**
 * `heightKept` is the share of the board's height that is reserved for fans. With less than 1 the
 * cards are larger, and shrink when a long fan needs the room.
 */
export function layOut(board: Board, [width, height]: Point, heightKept = 1): Layout {
  const fans = board.piles.filter((pile) => pile.fan === "down");
  const fit = ([w, h]: Point) => Math.min(width / w, height / (h * (fans.length ? heightKept : 1)));
  const narrow = board.narrow_size;
  const isTiny = WIDTH * fit(board.size) < TINY_PIXELS;
  const gain = fans.length || isTiny ? NARROW_GAIN.withFans : NARROW_GAIN.withoutFans;
  const hasTallLabels = fans.length > 0 && width < TALL_LABELS_BELOW_PIXELS;
  const isNarrow = narrow && (hasTallLabels || fit(narrow) > gain * fit(board.size));
  const size = isNarrow ? narrow : board.size;
  const corner = (thing: Placed) => (size === narrow && thing.narrow_at) || thing.at;
  const hasLargePrint = WIDTH * fit(size) < LARGE_PRINT_BELOW_PIXELS;
  const fan = hasLargePrint ? LARGE_PRINT_FAN : NORMAL_FAN;
  const needed = Math.max(0, ...fans.map((pile) => corner(pile)[1] + reach(pile, fan.least)));
  const scale = Math.min(fit(size), height / needed);
  // Fanned piles are aligned to the top, and share any spare width.
  const stretch = fans.length ? Math.min(MOST_STRETCH, width / scale / size[0]) : 1;
  const top = fans.length ? 0 : (height - size[1] * scale) / 2;

  const place = (thing: Placed): Box => {
    const [x, y] = corner(thing);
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
  const spots = board.piles.flatMap((pile) => spotsOf(pile, zone(pile), scale, fan));
  return { scale, hasLargePrint, place, spots, zone };
}

function reach(pile: Pile, steps: Fan["least"]): number {
  const covered = pile.cards.slice(0, -1);
  return covered.reduce((sum, card) => sum + (card.face ? steps.up : steps.down), HEIGHT + MARGIN);
}

function stepsWithin(pile: Pile, room: number, fan: Fan): Fan["least"] {
  const [least, most] = [reach(pile, fan.least), reach(pile, fan.most)];
  const share = most > room ? Math.max(0, (room - least) / (most - least)) : 1;
  const between = (key: "down" | "up") => fan.least[key] + share * (fan.most[key] - fan.least[key]);
  return { down: between("down"), up: between("up") };
}

function spotsOf(pile: Pile, zone: Box, scale: number, fan: Fan): Spot[] {
  const box = { ...zone, height: HEIGHT * scale };
  if (!pile.cards.length) {
    return pile.slot === undefined ? [] : [{ ...box, pile, index: -1, isBuried: false }];
  }
  const steps = stepsWithin(pile, zone.height / scale, fan);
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

/** The spot's card as a move spells it, where there may be an equal card on the table. */
export const exactName = ({ card, pile, index }: Spot) => `${card?.face}@${pile.id}#${index + 1}`;

/** The place of the text above a pile. */
export function headingOf(layout: Layout, pile: Pile): Spot {
  const box = layout.place(pile);
  const height = Math.max(14, 0.3 * box.width);
  return { ...box, y: box.y - height, height, pile, index: Infinity, isBuried: false };
}

/** A card by its face or its exact name, the text above a pile, or else the top of a pile. */
export function spotNamed(layout: Layout, name: string): Spot | undefined {
  const headed = layout.spots.find(({ pile }) => `above-${pile.id}` === name);
  if (headed) return headingOf(layout, headed.pile);
  const isNamed = (spot: Spot) => spot.card?.face === name || exactName(spot) === name;
  return layout.spots.findLast(isNamed) ?? topOf(layout, name);
}

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

export const translate = ({ x, y }: { x: number; y: number }) => `translate(${x}px, ${y}px)`;
