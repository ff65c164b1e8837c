// The connection to Python. Numbered intents go out, and scenes come back.

import { type Guess, HIDE } from "../board/predict";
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
  isShown(): boolean;
}

/** The widget adds its own id to each scene. */
type WidgetScene = Scene & { model?: string };

/** Some hosts deliver Python's None as null, and some as undefined. Here it is always left out. */
const readScene = (sent: unknown): WidgetScene =>
  JSON.parse(JSON.stringify(sent ?? {}, (_, value) => value ?? undefined));

/** The link of each view that this page has. */
const links = new Set<Link>();

export type Health = "connected" | "waiting" | "silent" | "gone";

const WAITING_MS = 1000;
// This is longer than Python's greatest tolerance, so no further move could count.
const SILENT_MS = 16000;
const FIRST_SILENT_MS = 4000;

export class Link {
  scene: WidgetScene;
  pending: { n: number; intent: Request; guess?: Guess; sentAt: number }[] = [];
  private readonly client = Math.random().toString(36).slice(2, 12);
  private count = 0;
  private lastAnswered = 0;
  private commIsDead = false;
  private hasLeft = false;
  private saidHidden = false;
  private readonly kernel: Kernel | undefined;
  private readonly alarm: Alarm;

  constructor(
    private readonly model: Model,
    private readonly page: Page,
    private readonly signal: AbortSignal,
  ) {
    this.scene = readScene(model.get("scene"));
    links.add(this);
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
      links.delete(this);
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

  hello(isReturning = !this.count && this.isOnlyView): void {
    const intent: Request = {
      kind: "hello",
      ms_left: this.page.msLeft(),
      is_returning: isReturning,
      languages: globalThis.navigator?.languages?.join(),
      visitor: this.scene.wants_visitor ? visitorId() : undefined,
      last_seen: lastSeen(),
    };
    this.send(intent, this.isHidden ? HIDE : undefined);
  }

  send(intent: Request, guess?: Guess): void {
    const n = ++this.count;
    this.saidHidden = this.isHidden;
    this.pending.push({ n, intent, guess, sentAt: performance.now() });
    try {
      const { client, lastAnswered: last_answered } = this;
      this.model.send({
        ...intent,
        n,
        client,
        last_answered,
        is_hidden: this.saidHidden,
        deal_serial: this.scene.deal_serial,
      } satisfies Intent);
    } catch {
      this.commIsDead = true;
    }
    this.update();
  }

  private setLeft(hasLeft: boolean): void {
    this.hasLeft = hasLeft;
    if (hasLeft) this.send({ kind: "bye", ms_left: this.page.msLeft() }, HIDE);
    else this.hello(false);
  }

  private get isOnlyView(): boolean {
    return [...links].every((link) => link === this || link.scene.model !== this.scene.model);
  }

  /** A table that has gone silent hides its cards, so the clock should stop from that moment. */
  private get isHidden(): boolean {
    return !this.page.isShown() || this.health === "silent";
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
    // VS Code can make a view before the model has its first scene.
    if (!(scene.serial > (this.scene.serial ?? 0))) return;
    this.scene = scene;
    this.commIsDead = false;
    this.lastAnswered = scene.answered[this.client] ?? this.lastAnswered;
    this.pending = this.pending.filter(({ n }) => n > this.lastAnswered);
    const isForgotten = !scene.viewers.includes(this.client);
    if (isForgotten && !this.hasLeft && !this.pending.length) this.hello(false);
    else this.update();
  }

  /** Redraws the table, and tells Python if it has been hidden or shown. */
  update(): void {
    if (this.signal.aborted) return;
    const waited = this.waited();
    const next = [WAITING_MS, this.timeoutMs].find((ms) => ms > waited);
    if (this.pending.length && next) this.alarm.set(next - waited + 5, () => this.update());
    else this.alarm.cancel();
    this.page.changed();
    // After a lost connection, the hello that follows it sets the clock back instead.
    if (this.isHidden !== this.saidHidden && this.isConnected && !this.hasLeft) this.hello(false);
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
