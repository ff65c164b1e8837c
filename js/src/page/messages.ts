// What a web page and its worker, which runs Python, send to each other.

/** `page.json`, as `page/builder.py` writes it. */
export interface Manifest {
  name: string;
  cells: string[];
  included: string[];
  runtime: string;
  sizes: Record<string, number>;
  scorm?: boolean;
}

/** Files of the data folder, by path. Each has its time and its text, or null if it was deleted. */
export type Files = Record<string, [modified: number, text: string] | null>;

export interface Start {
  manifest: Manifest;
  address: string;
  challenge?: string;
  /** The progress that a course platform has kept. It is absent if there is no platform. */
  summary?: string;
  files: Files;
}

/** A lesson's result so far, for a course platform. */
export interface Mark {
  summary: string;
  score: number;
  is_complete: boolean;
}

/** What `page/adapter.py` adds to each scene. */
export interface PageNews {
  /** Whether the challenge in the page's address is still being played. */
  has_challenge: boolean;
  mark: Mark | null;
}

export type ToWorker = { start: Start } | { intent: string } | { files: Files };

export interface FromWorker {
  progress?: number;
  scene?: string;
  files?: Files;
  failure?: [phrase: string, detail: string];
}
