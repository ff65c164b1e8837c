// The countdown. It is worked out from a deadline, since a hidden tab's timers run slow.

import { Alarm } from "../dom";
import type { Clock } from "../protocol/messages";

export class Countdown {
  private clock?: Clock;
  private deadline = 0;
  private stoppedAt: number | undefined;
  private hasRung = false;
  private readonly alarm: Alarm;

  constructor(
    private readonly tick: () => void,
    private readonly timeUp: () => void,
    signal: AbortSignal,
  ) {
    this.alarm = new Alarm(signal);
  }

  get msLeft(): number | undefined {
    if (!this.clock?.running) return this.clock?.ms_left;
    return Math.max(0, Math.round(this.deadline - (this.stoppedAt ?? performance.now())));
  }

  get isRunning(): boolean {
    return !!this.clock?.running && this.stoppedAt === undefined;
  }

  /** `isAnswered`: Python has answered every message from this browser. */
  set(clock: Clock | undefined, isStopped: boolean, isAnswered: boolean): void {
    const now = performance.now();
    if (clock && clock !== this.clock) {
      const deadline = now + clock.ms_left;
      const isOverruled = this.hasRung && isAnswered && clock.ms_left > 0;
      const isFresh = clock.run !== this.clock?.run || isOverruled;
      // Every scene is a little late, so the one with the earliest deadline is the most accurate.
      this.deadline = isFresh ? deadline : Math.min(this.deadline, deadline);
      if (isFresh) this.hasRung = false;
    }
    this.clock = clock;
    this.stoppedAt = isStopped ? (this.stoppedAt ?? now) : undefined;
    this.wind();
  }

  private wind(): void {
    this.alarm.cancel();
    if (!this.isRunning || this.hasRung) return;
    const left = this.msLeft ?? 0;
    this.alarm.set(left && (left % 1000 || 1000) + 1, () => {
      this.hasRung = this.msLeft === 0;
      if (this.hasRung) this.timeUp();
      this.tick();
      this.wind();
    });
  }
}

export function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
