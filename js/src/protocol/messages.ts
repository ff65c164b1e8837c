// Written by scripts/protocol.py from app/protocol.py, which explains each field.

export type Point = [number, number];

export type Block = TextBlock | ListBlock | FoldedBlock | FigureBlock | ImageBlock | DownloadBlock | OfferBlock | GridBlock | FieldsBlock | TilesBlock | ColumnsBlock;

export interface Intent {
  client: string;
  n: number;
  kind: "hello" | "bye" | "move" | "press" | "time_up";
  last_answered?: number;
  deal_serial?: number;
  ms_left?: number;
  text?: string;
  values?: Record<string, string>;
  is_unpredicted?: boolean;
  has_hidden_cards?: boolean;
  is_hidden?: boolean;
  is_returning?: boolean;
  languages?: string;
  visitor?: string;
  last_seen?: LastSeen[];
}

export interface Scene {
  serial: number;
  deal_serial: number;
  game_id?: string;
  answered: Record<string, number>;
  viewers: string[];
  wants_visitor: boolean;
  open: boolean;
  board?: Board;
  clock?: Clock;
  controls: Button[];
  panel?: Panel;
  coach?: Coach;
  news?: News;
  notice?: Notice;
  language: string;
  words?: Record<string, string>;
  settings: Settings;
}

export interface TextBlock {
  type: "text" | "warning" | "heading" | "code";
  text: string;
}

export interface ListBlock {
  type: "list" | "sample";
  items: string[];
}

export interface FoldedBlock {
  type: "folded";
  title: string;
  items: string[];
}

export interface FigureBlock {
  type: "figure";
  label: string;
  text: string;
}

export interface ImageBlock {
  type: "image";
  url: string;
  text: string;
  captioned: boolean;
}

export interface DownloadBlock {
  type: "download";
  label: string;
  name: string;
  text: string;
}

export interface OfferBlock {
  type: "offer";
  text: string;
  detail: string;
  button: Button;
  delete?: Button;
}

export interface GridBlock {
  type: "table";
  header: string[];
  rows: string[][];
  footer: string[];
}

export interface FieldsBlock {
  type: "fields";
  fields: Field[];
}

export interface TilesBlock {
  type: "tiles";
  tiles: Tile[];
}

export interface ColumnsBlock {
  type: "columns";
  blocks: Block[];
}

export interface LastSeen {
  game: string;
  events: number;
  ms_left: number;
  moves_after: number;
  moves: [string, number][];
}

export interface Board {
  title: string;
  mode: string;
  look: string;
  size: Point;
  narrow_size?: Point;
  piles: Pile[];
  stars: Star[];
  gauges: Gauge[];
  score: number;
  marks: Marks;
  rivals: Gauge[];
  has_equal_cards: boolean;
  draw?: Draw;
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
  style?: "" | "primary" | "link";
  icon?: string;
  key?: string;
  enabled?: boolean;
  pauses?: boolean;
  repeats?: boolean;
}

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
  slider?: Slider;
  steps?: LessonSteps;
  reply?: ReplyForm;
  chart?: Chart;
  key?: [string, string][];
  progress?: number;
}

export interface News {
  n: number;
  said: string;
  pile?: string;
  awards: string[];
  points: number;
}

export interface Notice {
  n: number;
  text: string;
  tone: "bad" | "hint" | "award";
  card: string;
}

export interface Settings {
  theme: string;
  card_back: string;
  four_colour: boolean;
  size: string;
  sound: boolean;
  left_handed: boolean;
  click: "play" | "pick_up";
}

export interface Field {
  name: string;
  label: string;
  value: string;
  hint: string;
  long: boolean;
  options?: [string, string][];
  changed?: Button;
  enter: string;
}

export interface Tile {
  title: string;
  text: string;
  look: string;
  faces: string[];
  buttons: Button[];
}

export interface Pile {
  id: string;
  name: string;
  at: Point;
  cards: Card[];
  narrow_at?: Point;
  fan?: "down" | "right";
  spread?: number;
  slot?: string;
  label?: string;
  numbered?: boolean;
  spent?: boolean;
  title?: string;
  title_width?: number;
  caption?: string;
  counted?: boolean;
  dim?: boolean;
  grab?: "top" | "run";
  target?: number | string;
  draws?: boolean;
  key?: string;
}

export interface Star {
  at: Point;
  narrow_at: Point;
  lit: boolean;
}

export interface Gauge {
  id: string;
  label: string;
  value: number | string;
  falls_at: number[];
}

export interface Marks {
  rings: string[];
  arrows: [string, string][];
  added: [string, string][];
  removed: [string, string][];
  labels: [string, string, string][];
  notes: [string, string][];
}

export interface Draw {
  source: string;
  to: string;
  cards: number;
}

export interface Slider {
  button: Button;
  value: number;
  most: number;
}

export interface LessonSteps {
  label: string;
  states: ("open" | "passed" | "closed" | "explanation")[];
  at: number;
  won: boolean;
  is_still: boolean;
}

export interface ReplyForm {
  label: string;
  choices: Choice[];
  check?: Button;
}

export interface Chart {
  label: string;
  points: [number, number][];
  marks: [number, string][];
}

export interface Card {
  id: number;
  face?: string;
  down?: boolean;
  to?: string[];
  click?: string;
}

export interface Choice {
  button: Button;
  verdict: "" | "right" | "wrong";
}
