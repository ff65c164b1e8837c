// Stores in the browser what this page last showed of a game. After a crash or a reload, Python uses
// that to recover the time on the clock and any moves that it had not yet saved.

import type { LastSeen, Scene } from "./messages";

const LAST_SEEN_KEY = "solitaire-widget last seen";
const VISITOR_KEY = "solitaire-widget visitor";
const GAMES_REMEMBERED = 4;

// Storage may be blocked, as it often is in a frame. Play goes on without it.
function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

export function lastSeen(): LastSeen[] {
  const stored = read(LAST_SEEN_KEY);
  return Array.isArray(stored) ? stored.filter(Boolean) : [];
}

/** A random id that gives this browser its own data, where one account serves many people. */
export function visitorId(): string {
  const stored = read(VISITOR_KEY);
  if (typeof stored === "string" && /^[0-9a-f]{32}$/.test(stored)) return stored;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  write(VISITOR_KEY, fresh);
  return fresh;
}

export class LastSeenRecorder {
  private game?: string;
  private movesAfter = 0;
  private moves: LastSeen["moves"] = [];

  /** `isFirst` means that Python has answered all the earlier moves. */
  addMove(scene: Scene, text: string, msLeft: number, isFirst: boolean): void {
    if (isFirst || scene.game_id !== this.game) this.restart(scene);
    this.moves.push([text, msLeft]);
  }

  record(scene: Scene, msLeft: number): void {
    const { game_id: game, news } = scene;
    if (!game || !news || !scene.open) return;
    if (game !== this.game) this.restart(scene);
    const stored = lastSeen();
    // The game may have been continued on another table since this one lost its kernel.
    if (stored.some((seen) => seen.game === game && seen.events > news.n)) return;
    const own: LastSeen = {
      game,
      events: news.n,
      ms_left: msLeft,
      moves_after: this.movesAfter,
      moves: this.moves,
    };
    const others = stored.filter((seen) => seen.game !== game);
    write(LAST_SEEN_KEY, [own, ...others].slice(0, GAMES_REMEMBERED));
  }

  private restart(scene: Scene): void {
    this.game = scene.game_id;
    this.movesAfter = scene.news?.n ?? 0;
    this.moves = [];
  }
}
