// Keeps a lesson's progress and mark on a course platform, through the run-time of SCORM 1.2.

import type { Mark } from "./messages";

/** Every call answers with text. A call that changes something answers "true" or "false". */
interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSGetLastError(): string;
}

const [SCORE, STATUS] = ["cmi.core.score.raw", "cmi.core.lesson_status"];
const RETRY_MS = 10_000;

/** The platform puts its run-time in a frame above the page, or above the window that opened it. */
export function findApi(start: Window | null = window): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api = (frame as { API?: Api }).API;
      if (api?.LMSInitialize) return api;
    } catch {
      // This frame is on another origin.
    }
  }
  return start === window ? findApi(window.top?.opener ?? null) : undefined;
}

export class Platform {
  summary = "";
  /** In review mode nothing is written. Nor is it if the earlier work could not be read. */
  private mode: "normal" | "review" | "failed" = "failed";
  private unsent?: Mark;
  private latest = "";

  /** `tell` is given the phrase to warn the learner with, or nothing when all is well. */
  constructor(
    private readonly api: Api,
    private readonly tell: (phrase?: string) => void,
  ) {
    this.attempt(() => {
      succeed(api.LMSInitialize(""));
      this.summary = this.get("cmi.suspend_data");
      // A platform need not have a mode, so an error here does not matter.
      const mode = api.LMSGetValue("cmi.core.lesson_mode");
      this.mode = mode === "review" || mode === "browse" ? "review" : "normal";
      if (this.mode === "normal") this.keepOpen();
    });
    if (this.mode === "review") tell("page.review_only");
    setInterval(() => this.send(), RETRY_MS);
    addEventListener("pagehide", () => {
      this.send();
      this.attempt(() => api.LMSFinish(""));
    });
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  report(mark: Mark): void {
    if (this.mode !== "normal" || JSON.stringify(mark) === this.latest) return;
    this.latest = JSON.stringify(mark);
    this.unsent = mark;
    this.send();
  }

  private send(): void {
    const mark = this.unsent;
    if (!mark) return;
    this.attempt(() => {
      const score = Math.max(mark.score, Number(this.get(SCORE)) || 0);
      this.set("cmi.suspend_data", mark.summary);
      this.set("cmi.core.score.min", "0");
      this.set("cmi.core.score.max", "100");
      this.set(SCORE, String(score));
      if (mark.is_complete && this.get(STATUS) !== "passed") this.set(STATUS, "completed");
      this.keepOpen();
      succeed(this.api.LMSCommit(""));
      this.unsent = undefined;
    });
  }

  /** Otherwise a platform takes a lesson that was left for completed, or forgets its progress. */
  private keepOpen(): void {
    if (["", "not attempted", "browsed"].includes(this.get(STATUS))) this.set(STATUS, "incomplete");
    this.set("cmi.core.exit", "suspend");
  }

  private attempt(calls: () => void): void {
    try {
      calls();
      this.tell();
    } catch {
      this.tell("page.not_reported");
    }
  }

  private get(name: string): string {
    const value = this.api.LMSGetValue(name);
    succeed(Number(this.api.LMSGetLastError()) === 0);
    return String(value ?? "");
  }

  private set(name: string, value: string): void {
    succeed(this.api.LMSSetValue(name, value));
  }
}

function succeed(answer: unknown): void {
  if (String(answer) !== "true") throw new Error("The platform refused a call.");
}
