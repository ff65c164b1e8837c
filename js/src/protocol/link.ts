// The connection to Python. Numbered intents go out, and scenes come back.

import type { Guess } from "../board/predict";
import { Alarm } from "../dom";
import { lastSeen, visitorId } from "./last-seen";
import type { Intent, Scene } from "./messages";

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

/** An intent before the link has numbered it. */
export type Request = Omit<Intent, "client" | "n">;

export interface Page {
  changed(): void;
  msLeft(): number | undefined;
}

/** The widget adds its own id to each scene. */
type WidgetScene = Scene & { model?: string };

/** Some hosts deliver Python's None as null, and some as undefined. Here it is always left out. */
const readScene = (sent: unknown): WidgetScene =>
  JSON.parse(JSON.stringify(sent ?? {}, (_, value) => value ?? undefined));

/** How many views of each table this page has. */
const viewCounts = new Map<string | undefined, number>();

export type Health = "connected" | "waiting" | "silent" | "gone";

const WAITING_MS = 1000;
// This is longer than Python's greatest tolerance, so no further move could count.
const SILENT_MS = 16000;
const FIRST_SILENT_MS = 4000;

export class Link {
  scene: WidgetScene;
  hasLeft = false;
  pending: { n: number; intent: Request; guess?: Guess; sentAt: number }[] = [];
  private readonly client = Math.random().toString(36).slice(2, 12);
  private count = 0;
  private lastAnswered = 0;
  private commIsDead = false;
  private wasSilent = false;
  private readonly isFirstView: boolean;
  private readonly kernel: Kernel | undefined;
  private readonly alarm: Alarm;

  constructor(
    private readonly model: Model,
    private readonly page: Page,
    private readonly signal: AbortSignal,
  ) {
    this.scene = readScene(model.get("scene"));
    const id = this.scene.model;
    this.isFirstView = !viewCounts.get(id);
    viewCounts.set(id, (viewCounts.get(id) ?? 0) + 1);
    this.alarm = new Alarm(signal);
    this.kernel = model.widget_manager?.kernel ?? undefined;
    const receive = () => this.receive();
    const checkComm = () => this.checkComm();
    const reconnect = () => (this.isConnected ? this.hello(true) : page.changed());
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
      viewCounts.set(id, (viewCounts.get(id) ?? 1) - 1);
      this.setLeft(true);
    });
    void checkComm();
  }

  get health(): Health {
    if (this.commIsDead) return "gone";
    const waited = this.waited();
    if (!this.isConnected || waited >= this.timeoutMs) return "silent";
    return waited >= WAITING_MS ? "waiting" : "connected";
  }

  /** Whether Python has answered this view yet. Until then its scene may be an old one. */
  get hasFirstReply(): boolean {
    return this.lastAnswered > 0;
  }

  hello(isReturning = this.isFirstView && !this.count): void {
    this.send({
      kind: "hello",
      is_returning: isReturning,
      languages: globalThis.navigator?.languages?.join(),
      visitor: this.scene.wants_visitor ? visitorId() : undefined,
      last_seen: lastSeen(),
    });
  }

  send(intent: Request, guess?: Guess): void {
    const n = ++this.count;
    this.pending.push({ n, intent, guess, sentAt: performance.now() });
    try {
      const { client, lastAnswered: last_answered } = this;
      this.model.send({
        ...intent,
        n,
        client,
        last_answered,
        deal_serial: this.scene.deal_serial,
      } satisfies Intent);
    } catch {
      this.commIsDead = true;
    }
    this.update();
  }

  private setLeft(hasLeft: boolean): void {
    this.hasLeft = hasLeft;
    if (hasLeft) this.send({ kind: "bye", ms_left: this.page.msLeft() });
    else this.hello(false);
  }

  private get isConnected(): boolean {
    return (this.kernel?.connectionStatus ?? "connected") === "connected";
  }

  private get timeoutMs(): number {
    return this.lastAnswered || this.kernel ? SILENT_MS : FIRST_SILENT_MS;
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
    this.lastAnswered = scene.answered[this.client] ?? this.lastAnswered;
    this.pending = this.pending.filter(({ n }) => n > this.lastAnswered);
    const isForgotten = !scene.viewers.includes(this.client);
    if (isForgotten && !this.hasLeft && !this.pending.length) this.hello(false);
    else this.update();
  }

  private update(): void {
    if (this.signal.aborted) return;
    const waited = this.waited();
    const next = [WAITING_MS, this.timeoutMs].find((ms) => ms > waited);
    if (this.pending.length && next) this.alarm.set(next - waited + 5, () => this.update());
    else this.alarm.cancel();
    this.page.changed();
    // The cards are now hidden, so the clock should stop from this moment when Python hears of it.
    const hasJustGoneSilent = this.health === "silent" && !this.wasSilent;
    this.wasSilent = this.health === "silent";
    if (hasJustGoneSilent && this.isConnected)
      this.send({ kind: "bye", ms_left: this.page.msLeft() });
  }

  private async checkComm(): Promise<void> {
    if (!this.scene.model) return;
    try {
      const model = await this.model.widget_manager?.get_model?.(this.scene.model);
      this.commIsDead = model?.comm_live === false;
      this.update();
    } catch {
      // This host does not report its connection. A lost one is noticed when no answer arrives.
    }
  }
}
