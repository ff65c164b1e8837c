// Buttons, and a row of them.

import { el, setAttribute, svg } from "../dom";
import type { Button } from "../protocol/messages";
import { KeptChildren } from "./kept-children";

export type Press = (button: Button, values?: Record<string, string>) => void;

const ICONS: Record<string, string> = {
  pause: "M8.5 5v14M15.5 5v14",
  play: "M8 5v14l11-7Z",
  previous: "M6 6v12M18 6v12l-8-6Z",
  next: "M18 6v12M6 6v12l8-6Z",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h5",
  full_screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5Z",
  hand_in: "M12 15V4M8 8l4-4 4 4M4 14v6h16v-6",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  analyse: "M5 20V9M12 20V4M19 20v-7",
  summary: "M5 5h14M5 10h14M5 15h14M5 20h8",
  close: "m6 6 12 12M18 6 6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.5-2 3M12 19h0",
};

export function buttonNode(button: Button, press: Press): HTMLButtonElement {
  const { id, label, icon, key, style = "" } = button;
  const path = icon && ICONS[icon];
  const node = el(
    "button",
    {
      type: "button",
      class: `${style} ${path ? "icon" : ""}`,
      "data-button": id,
      "data-repeats": button.repeats ? id : undefined,
      "aria-keyshortcuts": key,
      "aria-label": path ? label : undefined,
      title: key ? `${label} (${key.length > 1 ? key : key.toUpperCase()})` : path && label,
    },
    ...(path ? [iconNode(path), el("span", {}, label)] : [label]),
  );
  markEnabled(node, button);
  node.onclick = () => node.ariaDisabled !== "true" && press(button);
  return node;
}

const iconNode = (path: string) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));

/** The id of the button that `node` is part of, if quick clicks on it all count. */
export const repeaterOf = (node: Element): string | undefined =>
  node.closest<HTMLElement>("[data-repeats]")?.dataset.repeats;

// Unlike `disabled`, this lets a button keep the focus, so keys do not reach the notebook.
function markEnabled(node: Element, button: Button): void {
  setAttribute(node, "aria-disabled", button.enabled ? undefined : "true");
}

export class ButtonRow extends KeptChildren<Button> {
  constructor(press: Press, node: HTMLElement = el("div")) {
    super(node, {
      fixedPart: (button) => ({ ...button, enabled: undefined }),
      make: (button) => buttonNode(button, press),
      refill: markEnabled,
    });
  }
}
