// A sign that a text goes on below its edge. A phone shows no scroll bar until it is touched.

import { el, setText } from "../dom";
import type { Words } from "./words";

const SLACK_PIXELS = 6;

export class ScrollHint {
  // Keyboard and screen reader users scroll the box directly, so they do not need this button.
  private readonly sign = el("span");
  readonly node = el("div", { class: "more", "aria-hidden": "true" }, this.sign);
  private readonly observer = new ResizeObserver(() => this.draw());
  // The same box may be watched again, and a browser adds the same listener only once.
  private readonly scrolled = () => this.draw();
  private box: Element | null = null;

  constructor(words: Words, signal: AbortSignal) {
    words.follow(() => setText(this.sign, words.say("browser.more")));
    this.sign.onclick = () => this.box?.scrollBy(0, 0.8 * this.box.clientHeight);
    signal.addEventListener("abort", () => this.observer.disconnect());
  }

  watch(box: Element | null): void {
    this.observer.disconnect();
    this.box = box;
    if (!box) return;
    box.addEventListener("scroll", this.scrolled);
    for (const part of [box, ...box.children]) this.observer.observe(part);
    this.draw();
  }

  draw(): void {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = this.box ?? {};
    // The row stays while the box scrolls at all, so that the panel keeps its shape at the end.
    const rowHeight = this.node.offsetHeight;
    this.node.classList.toggle("needed", scrollHeight - clientHeight - rowHeight > SLACK_PIXELS);
    const isMore = scrollHeight - scrollTop - clientHeight > SLACK_PIXELS;
    this.node.classList.toggle("shown", isMore);
  }
}
