// A panel's code and file hold the player's name, so they are out of date until Python has answered
// a change to it. A copy or a download that is asked for meanwhile is made after the answer.

import { listen, targetOf } from "../dom";

export class HeldCopies {
  private isAnswered = true;

  constructor(
    private readonly panel: Element,
    signal: AbortSignal,
  ) {
    // This must listen before `isolateInput`, which stops a copy at the window.
    listen(window, ["click", "copy"], { signal, capture: true }, (event) => this.hold(event));
  }

  /** Call this once the panel has been drawn. */
  update(isAnswered: boolean): void {
    this.isAnswered = isAnswered;
    if (!isAnswered) return;
    for (const control of this.panel.querySelectorAll<HTMLElement>("[aria-busy]")) {
      control.removeAttribute("aria-busy");
      control.click();
    }
  }

  private hold(event: Event): void {
    if (this.isAnswered) return;
    const target = targetOf(event);
    // Copying from the code's box counts as pressing the Copy button, which follows the box.
    const control =
      event.type === "copy"
        ? target.closest("textarea[readonly]")?.nextElementSibling
        : target.closest(".copy, a[download]");
    if (!control || !this.panel.contains(control)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    control.setAttribute("aria-busy", "true");
  }
}
