// Stops the player's keys and clicks from reaching the notebook, where `d d` deletes a cell.

import { listen, targetOf } from "../dom";
import { isForHost, isTextField } from "./keys";

export interface KeyReceiver {
  /** Gives the focus to the part of the table that takes keys now. */
  focus(): void;
  keyDown(event: KeyboardEvent, target: Element): void;
}

const NO_SHORTCUTS = "data-lm-suppress-shortcuts";
// A press on these is left to the browser, which selects text or opens a list.
const SELECTABLE = ".panel, .coach :is(p, input)";
const CLICKS = ["pointerdown", "mousedown", "click", "auxclick", "dblclick", "dragstart"] as const;

export function isolateInput(host: HTMLElement, inside: KeyReceiver, signal: AbortSignal): void {
  const holds = (event: Event) => event.composedPath().includes(host);
  const focused = () => host.shadowRoot?.activeElement;
  // A table that fills the whole window takes keys from the start.
  let wasLastUsed = host.hasAttribute("data-page") && window.parent === window;

  /** When the focused element is removed the page gets the focus, though the player has not left. */
  const hasKeys = () => {
    const hasFallen = wasLastUsed && document.activeElement === document.body;
    if (hasFallen) inside.focus();
    return !!focused();
  };

  // A host may listen in the capture phase, so keys are captured at the window before it.
  const first = { signal, capture: true };
  listen(window, ["pointerdown", "focusin"], first, (event) => {
    wasLastUsed = holds(event);
  });

  listen(window, ["keydown", "keypress", "keyup"], first, (event) => {
    if (!hasKeys()) return;
    host.toggleAttribute(NO_SHORTCUTS, !isForHost(event));
    if (isForHost(event)) return;
    event.stopImmediatePropagation();
    if (event.type === "keydown") inside.keyDown(event, focused() ?? host);
  });

  // The browser aims its undo at the last text edited, and its paste at the last one selected.
  listen(window, ["beforeinput", "paste", "cut", "copy"], first, (event) => {
    if (!hasKeys()) return;
    event.stopImmediatePropagation();
    if (!holds(event) && event.type !== "copy") event.preventDefault();
  });

  listen(host, CLICKS, { signal }, (event) => {
    // VS Code saves a download itself, when the click bubbles up to its page.
    const isDownload = event.type === "click" && targetOf(event).matches("a[download]");
    if (!isDownload) event.stopPropagation();
  });

  // The browser would give the focus to the cell.
  listen(host, ["mousedown"], { signal }, (event) => {
    if (targetOf(event).closest(SELECTABLE)) return;
    event.preventDefault();
    inside.focus();
  });

  listen(host, ["contextmenu"], { signal }, (event) => {
    event.stopPropagation();
    const target = targetOf(event);
    const isSelected = target.closest(".panel") && String(getSelection());
    if (!(isTextField(target) || target.matches("a, img") || isSelected)) event.preventDefault();
  });
}
