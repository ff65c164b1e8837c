// Finds out whether the page is showing the table. Scrolling past it does not hide it.

import { Alarm } from "../dom";
import { isVsCode, Pane } from "./vscode";

// No event covers all the ways in which a host can hide or remove an element.
const CHECK_MS = 250;

export interface PresenceListener {
  shownChanged(): void;
  paneChanged(): void;
  /** The host has thrown the table away, and will not call its clean-up. */
  removed(): void;
}

export class Presence {
  isShown = true;
  readonly pane?: Pane;
  private notebook: Element | null = null;
  private wasConnected = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly listener: PresenceListener,
    signal: AbortSignal,
  ) {
    if (isVsCode()) {
      this.pane = new Pane(() => {
        listener.paneChanged();
        this.check();
      }, signal);
    }
    document.addEventListener("visibilitychange", () => this.check(), { signal });
    const alarm = new Alarm(signal);
    const poll = () => {
      alarm.set(CHECK_MS, poll);
      this.pane?.measure();
      this.check();
    };
    alarm.set(CHECK_MS, poll);
  }

  private check(): void {
    const { host, pane } = this;
    // JupyterLab also takes a table out of the page, to collapse it, but may put it back.
    if (pane && this.wasConnected && !host.isConnected) {
      this.listener.removed();
      return;
    }
    this.wasConnected ||= host.isConnected;
    const isShown = !document.hidden && pane?.height !== 0 && this.isInShownPlace();
    if (isShown === this.isShown) return;
    this.isShown = isShown;
    this.listener.shownChanged();
  }

  /** JupyterLab may hide or detach a cell that is scrolled out of view. Its notebook then decides. */
  private isInShownPlace(): boolean {
    this.notebook = this.host.closest(".jp-Notebook") ?? this.notebook;
    const cell = this.host.closest(".jp-Cell:not(.lm-mod-hidden)");
    return isRendered(cell && this.notebook && !isRendered(cell) ? this.notebook : this.host);
  }
}

const isRendered = (node: Element): boolean =>
  node.checkVisibility?.({ visibilityProperty: true }) !== false &&
  node.getBoundingClientRect().width > 0;
