// What Python sends: see `widget/wire.py` and `widget/panels.py`.

export type Point = [x: number, y: number];

export interface Card {
  id: number;
  face?: string;
  /** It is face down, but a teacher has revealed it. */
  down?: boolean;
  /** The piles where it may be dropped, and the one that a click sends it to. */
  to?: string[];
  click?: string;
}

export interface Placed {
  at: Point;
  narrow_at?: Point;
}

export interface Pile extends Placed {
  id: string;
  name: string;
  cards: Card[];
  fan?: "down" | "right";
  spread?: number;
  slot?: string;
  label?: string;
  spent?: boolean;
  caption?: string;
  counted?: boolean;
  dim?: boolean;
  grab?: "top" | "run";
  target?: number | string;
  draws?: boolean;
  key?: string;
}

export interface Gauge {
  id: string;
  label: string;
  value: number | string;
  falls_at: number[];
}

export interface Board {
  title: string;
  mode: string;
  look: string;
  size: Point;
  narrow_size?: Point;
  piles: Pile[];
  stars: (Placed & { lit: boolean })[];
  gauges: Gauge[];
  score: number;
  marks: { rings: string[] } & Record<"arrows" | "added" | "removed", [from: string, to: string][]>;
  rivals: Gauge[];
  draw?: { source: string; to: string; cards: number };
}

export interface Clock {
  ms_left: number;
  limit_ms: number;
  running: boolean;
  run: string;
}

export interface Button {
  id: string;
  label: string;
  style?: string;
  icon?: string;
  key?: string;
  enabled?: boolean;
  pauses?: boolean;
  /** A quick second click on it is meant. */
  repeats?: boolean;
}

export interface Field {
  name: string;
  label: string;
  value: string;
  hint?: string;
  long?: boolean;
  options?: [value: string, label: string][];
  changed?: Button;
}

export interface Tile {
  title: string;
  text: string;
  look: string;
  faces: string[];
  buttons: Button[];
}

export type Block =
  | { type: "text" | "warning" | "heading" | "code"; text: string }
  | { type: "image"; url: string; text: string }
  | { type: "download"; label: string; name: string; text: string }
  | { type: "offer"; text: string; button: Button }
  | { type: "sample"; faces: string[] }
  | { type: "columns"; blocks: Block[] }
  | { type: "figure"; text: string; label: string }
  | { type: "list"; items: string[] }
  | { type: "table"; header: string[]; rows: string[][]; footer: string[] }
  | { type: "fields"; fields: Field[] }
  | { type: "tiles"; tiles: Tile[] };

export interface Panel {
  id: string;
  title: string;
  kind: "" | "wide" | "closing" | "won";
  blocks: Block[];
  buttons: Button[];
}

export interface Coach {
  title: string;
  text: string;
  slider?: { button: Button; value: number; most: number };
  /** A lesson's progress. `won` is whether the present try has passed. */
  steps?: { label: string; passed: boolean[]; at: number; won: boolean };
}

export interface News {
  n: number;
  said: string;
  pile?: string;
  awards: [points: number, reason: string][];
}

export interface Notice {
  n: number;
  text: string;
  tone: string;
  card: string;
}

export interface Scene {
  serial: number;
  model: string;
  /** Changes whenever fresh cards are dealt. */
  deal: number;
  /** For each browser, the last intent that this scene includes. */
  answered: Record<string, number>;
  asleep: boolean;
  /** Whether moves are taken. */
  open: boolean;
  board?: Board;
  clock?: Clock;
  controls: Button[];
  panel?: Panel;
  coach?: Coach;
  news?: News;
  notice?: Notice;
  language: string;
  /** The browser's own phrases, unless they are in English. */
  words?: Record<string, string>;
  settings: {
    theme: string;
    card_back: string;
    four_colour: boolean;
    size: string;
    sound: boolean;
    click: "play" | "pick_up";
  };
}

/** Some hosts deliver Python's None as null, and some as undefined. Here it is always left out. */
export const readScene = (sent: unknown): Scene =>
  JSON.parse(JSON.stringify(sent ?? {}, (_, value) => value ?? undefined));
