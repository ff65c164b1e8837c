// Fits the table to the player's window: a phone on its side, a large screen, or full screen.

import { el, setText } from "../dom";
import type { Pane } from "../host/vscode";
import type { Words } from "./words";

// The height of a browser's tabs and address bar.
const BARS_PIXELS = 90;
// The styles leave room for a notebook's menus and for the cell. VS Code's pane has no menus.
const MENUS_PIXELS = 72;
const LOW_WINDOW_PIXELS = 520;
const NARROW_TABLE_PIXELS = 480;
// The scoreboard, the buttons and the panels are magnified on a table that is larger than this.
const UNMAGNIFIED = { width: 1100, height: 620 };
const MOST_ZOOM = 1.7;

export class Frame {
  /** A button that offers full screen to a player whose notebook leaves little room. */
  readonly offer = el("button", { type: "button", class: "enlarge", hidden: "" });
  isLow = false;
  private isOffering = false;
  private width = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly table: HTMLElement,
    private readonly pane: Pane | undefined,
    words: Words,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    words.follow(() => setText(this.offer, words.say("browser.offer_full_screen")));
    this.offer.onclick = () => this.toggleFullScreen();
    // Changing a size inside the observer's own call would make it report a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
    observer.observe(table);
    signal.addEventListener("abort", () => observer.disconnect());
    addEventListener("resize", () => this.measure(), { signal });
    host.addEventListener("fullscreenchange", () => this.measure(), { signal });
    this.measureWindow();
  }

  toggleFullScreen(): void {
    void (this.isFullScreen ? document.exitFullscreen() : this.host.requestFullscreen());
  }

  offerFullScreen(isOffering: boolean): void {
    this.isOffering = isOffering;
    const { isLow, table } = this;
    const fillsWindow = this.isFullScreen || (this.isPage && window.parent === window);
    const canHelp = isOffering && document.fullscreenEnabled && !fillsWindow;
    this.offer.hidden = !(canHelp && (isLow || table.classList.contains("narrow")));
  }

  private get isFullScreen(): boolean {
    return this.host.matches(":fullscreen");
  }

  private get isPage(): boolean {
    return this.host.hasAttribute("data-page");
  }

  measure(): void {
    const [wasLow, wasWide] = [this.isLow, this.width];
    this.width = this.table.clientWidth;
    this.measureWindow();
    const { clientWidth: width, clientHeight: height } = this.table;
    const zoom = Math.min(width / UNMAGNIFIED.width, height / UNMAGNIFIED.height, MOST_ZOOM);
    this.table.style.setProperty("--zoom", Math.max(1, zoom).toFixed(2));
    this.table.classList.toggle("narrow", width < NARROW_TABLE_PIXELS);
    this.offerFullScreen(this.isOffering);
    if (this.isLow !== wasLow || this.width !== wasWide) this.changed();
  }

  private measureWindow(): void {
    let height = innerHeight;
    // A frame's height says nothing: Colab makes it as tall as the table, and VS Code far taller.
    const isFramed = window.parent !== window || this.pane; // VS Code makes a frame its own parent
    if (isFramed && !this.isFullScreen && !this.isPage) {
      if (this.pane?.height === 0) return; // it is hidden
      const outer = Math.min(outerHeight || Infinity, screen.availHeight) - BARS_PIXELS;
      // A whole Jupyter that is set in another page scrolls within its frame, and must fit it.
      height = document.getElementById("jupyter-config-data") ? Math.min(height, outer) : outer;
      if (this.pane?.height) height = this.pane.height + MENUS_PIXELS;
      this.table.style.setProperty("--window", `${height}px`);
    }
    // An upright phone is low too while its keyboard is open, but it is not wide.
    this.isLow = height < LOW_WINDOW_PIXELS && this.host.clientWidth >= NARROW_TABLE_PIXELS;
    this.table.classList.toggle("low", this.isLow);
  }
}
