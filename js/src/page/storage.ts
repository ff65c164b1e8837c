// Keeps the data folder in localStorage. That is written at once, so a reload loses nothing.

import type { Files } from "./messages";

const SHARED = "solitaire-widget file ";
// Each page has these folders to itself. The name, the id, the settings and the history are shared.
const OWN_FOLDERS = /^(lessons|playing)\//;
const GAME_FOLDERS = /^(lessons|playing|games)\//;

export class BrowserStorage {
  private readonly own: string;
  private isFull = false;
  /** Changes that could not be stored, newest first. They are tried again with the next ones. */
  private unsaved: Files[] = [];
  /** The files of saved games that are gone. Their random names are never used again. */
  private readonly gone = new Set<string>();

  /** `tell` is given the phrase to warn the player with, or nothing when all is saved. */
  constructor(
    pagePath: string,
    private readonly tell: (phrase?: string) => void,
  ) {
    this.own = `solitaire-widget page ${pagePath} `;
    const canSave = this.store({ probe: [0, ""] });
    this.store({ probe: null });
    this.report(canSave);
  }

  load(): Files {
    const files: Files = {};
    try {
      for (const [key, stored] of Object.entries(localStorage)) {
        const path = this.pathOf(key);
        if (path) files[path] = parse(stored);
      }
    } catch {
      // Storage is blocked, which the player has been told.
    }
    return files;
  }

  save(files: Files): void {
    const changes: Files = {};
    for (const [path, file] of Object.entries(files)) {
      // The worker may have written a game before it heard that another tab had taken it over.
      if (file && this.gone.has(path)) continue;
      if (!file && OWN_FOLDERS.test(path)) this.gone.add(path);
      const waiting = this.unsaved.find((earlier) => earlier[path]);
      if (waiting && !file) delete waiting[path];
      (waiting && file ? waiting : changes)[path] = file;
    }
    this.unsaved.unshift(changes);
    this.storeUnsaved();
    this.report(!this.unsaved.length);
  }

  /** Reports what other tabs change, so that two of them work as two kernels do. */
  watch(changed: (files: Files) => void): void {
    addEventListener("storage", ({ key, newValue }) => {
      const path = key && this.pathOf(key);
      if (!path) return;
      if (newValue === null && OWN_FOLDERS.test(path)) this.gone.add(path);
      // Tabs hear of each other's changes late, so either one may have written the file back.
      const isGone = this.gone.has(path);
      if (isGone) this.save({ [path]: null });
      changed({ [path]: isGone ? null : parse(newValue) });
    });
  }

  /** Repeats while it makes progress, because a deletion may make room for a write that failed. */
  private storeUnsaved(): void {
    const count = () => this.unsaved.flatMap(Object.keys).length;
    const before = count();
    this.unsaved = this.unsaved.filter((batch) => !this.store(batch));
    if (count() < before) this.storeUnsaved();
  }

  /**
   * Stores changes that were made together, and takes them out of `batch`. Returns whether none is
   * left. A file that may have moved to a new one is not deleted until the new one is safe.
   */
  private store(batch: Files): boolean {
    let awaitsNewFile = false;
    const writesFirst = Object.entries(batch).sort(([, a], [, b]) => Number(!a) - Number(!b));
    for (const [path, file] of writesFirst) {
      if (!file && awaitsNewFile) break;
      let isNew = true;
      try {
        isNew = localStorage.getItem(this.keyOf(path)) === null;
        if (file) localStorage.setItem(this.keyOf(path), JSON.stringify(file));
        else localStorage.removeItem(this.keyOf(path));
        delete batch[path];
      } catch (error) {
        this.isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        awaitsNewFile ||= isNew && GAME_FOLDERS.test(path);
      }
    }
    return !Object.keys(batch).length;
  }

  private report(isSaved: boolean): void {
    this.tell(isSaved ? undefined : this.isFull ? "page.full" : "page.cannot_save");
  }

  private keyOf(path: string): string {
    return (OWN_FOLDERS.test(path) ? this.own : SHARED) + path;
  }

  private pathOf(key: string): string | undefined {
    const prefix = [this.own, SHARED].find((one) => key.startsWith(one));
    return prefix && key.slice(prefix.length);
  }
}

function parse(stored: string | null): Files[string] {
  try {
    const [modified, text] = JSON.parse(stored ?? "");
    return typeof text === "string" ? [Number(modified), text] : null;
  } catch {
    return null;
  }
}
