// Takes the keyboard back when the player returns to the table's tab. JupyterLab and VS Code give
// it to the notebook instead, where the two presses of `d` that were meant to draw delete a cell.

import { listen } from "../dom";
import { isSaving } from "./keys";

// The table loses the focus a moment before it is hidden. After a key such as Ctrl+P, the player
// may first choose from a list.
const AFTER_CLICK_MS = 1000;
const AFTER_COMMAND_MS = 30_000;

export class FocusReturn {
  private isLeavingUntil = 0;
  private hadFocus = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly focus: () => void,
    signal: AbortSignal,
  ) {
    const extend = (ms: number) => {
      this.isLeavingUntil = Math.max(this.isLeavingUntil, performance.now() + ms);
    };
    listen(host, ["focusout"], { signal }, () => extend(AFTER_CLICK_MS));
    // Only a key that is meant for the host gets this far.
    listen(host, ["keydown"], { signal }, (event) => {
      if (!isSaving(event)) extend(AFTER_COMMAND_MS);
    });
    listen(host, ["focusin"], { signal }, () => {
      this.isLeavingUntil = 0;
    });
  }

  shownChanged(isShown: boolean): void {
    if (isShown && this.hadFocus) this.focus();
    // The browser looks after the focus when its own tabs are switched.
    const isLeaving = this.host.matches(":focus-within") || performance.now() < this.isLeavingUntil;
    this.hadFocus = !isShown && !document.hidden && isLeaving;
  }
}
