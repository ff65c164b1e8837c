// The line to Python: numbered intents go out, scenes come back.

import type { Guess } from "../board/predict";
import { Alarm } from "../dom";
import { readScene, type Scene } from "./messages";

interface Kernel {
  connectionStatus: string;
  connectionStatusChanged: Record<"connect" | "disconnect", (slot: () => void) => void>;
}

export interface Model {
  get(name: "scene"): unknown;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
  send(message: unknown): void;
  /** Only Jupyter's hosts have these. */
  widget_manager?: {
    kernel?: Kernel | null;
    get_model?(id: string): Promise<{ comm_live?: boolean }>;
  };
}

export interface Intent {
  kind: "hello" | "bye" | "move" | "press" | "time_up";
  text?: string;
  values?: Record<string, string>;
  ms_left?: number;
  /** The move is not shown as made, so no later one rests on it. */
  doomed?: boolean;
}

export type Health = "well" | "waiting" | "silent" | "gone";

const WAITING_MS = 1000;
// Longer than Python's greatest tolerance: by now the clock on show means nothing.
const SILENT_MS = 16000;
const FIRST_SILENT_MS = 4000;

export class Link {
  scene: Scene;
  pending: { n: number; intent: Intent; guess?: Guess; sentAt: number }[] = [];
  private readonly client = Math.random().toString(36).slice(2, 12);
  private count = 0;
  private seen = 0;
  private commIsDead = false;
  private hasLeft = false;
  private readonly kernel: Kernel | undefined;
  private readonly alarm: Alarm;

  constructor(
    private readonly model: Model,
    private readonly changed: () => void,
    private readonly signal: AbortSignal,
  ) {
    this.scene = readScene(model.get("scene"));
    this.alarm = new Alarm(signal);
    this.kernel = model.widget_manager?.kernel ?? undefined;
    const receive = () => this.receive();
    const checkComm = () => this.checkComm();
    const reconnect = () => (this.isConnected ? this.send({ kind: "hello" }) : changed());
    model.on("change:scene", receive);
    model.on("comm_live_update", checkComm);
    this.kernel?.connectionStatusChanged?.connect(reconnect);
    // A page that is left may be kept, and shown again by the browser's Back button.
    addEventListener("pagehide", () => this.setLeft(true), { signal });
    addEventListener("pageshow", () => this.setLeft(false), { signal });
    signal.addEventListener("abort", () => {
      model.off("change:scene", receive);
      model.off("comm_live_update", checkComm);
      this.kernel?.connectionStatusChanged?.disconnect(reconnect);
      this.send({ kind: "bye" });
    });
    void checkComm();
  }

  get health(): Health {
    if (this.commIsDead) return "gone";
    const waited = this.waited();
    if (!this.isConnected || waited >= this.patience) return "silent";
    return waited >= WAITING_MS ? "waiting" : "well";
  }

  send(intent: Intent, guess?: Guess): void {
    const n = ++this.count;
    this.pending.push({ n, intent, guess, sentAt: performance.now() });
    try {
      this.model.send({
        ...intent,
        n,
        client: this.client,
        seen: this.seen,
        deal: this.scene.deal,
      });
    } catch {
      this.commIsDead = true;
    }
    this.update();
  }

  private setLeft(hasLeft: boolean): void {
    this.hasLeft = hasLeft;
    this.send({ kind: hasLeft ? "bye" : "hello" });
  }

  private get isConnected(): boolean {
    return (this.kernel?.connectionStatus ?? "connected") === "connected";
  }

  private get patience(): number {
    return this.seen || this.kernel ? SILENT_MS : FIRST_SILENT_MS;
  }

  private waited(): number {
    const [oldest] = this.pending;
    return oldest ? performance.now() - oldest.sentAt : 0;
  }

  private receive(): void {
    const scene = readScene(this.model.get("scene"));
    if (!(scene.serial > this.scene.serial)) return;
    this.scene = scene;
    this.commIsDead = false;
    this.seen = scene.answered[this.client] ?? this.seen;
    this.pending = this.pending.filter(({ n }) => n > this.seen);
    if (scene.asleep && !this.hasLeft && !this.pending.length) this.send({ kind: "hello" });
    else this.update();
  }

  private update(): void {
    if (this.signal.aborted) return;
    const waited = this.waited();
    const next = [WAITING_MS, this.patience].find((ms) => ms > waited);
    if (this.pending.length && next) this.alarm.set(next - waited + 5, () => this.update());
    else this.alarm.cancel();
    this.changed();
  }

  private async checkComm(): Promise<void> {
    if (!this.scene.model) return;
    try {
      const model = await this.model.widget_manager?.get_model?.(this.scene.model);
      this.commIsDead = model?.comm_live === false;
      this.update();
    } catch {
      // This host does not say. Silence will tell instead.
    }
  }
}
