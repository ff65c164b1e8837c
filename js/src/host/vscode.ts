// VS Code draws all of a notebook's outputs in one frame that is thousands of pixels tall.

import { el } from "../dom";

export const isVsCode = (): boolean => "vscodeThemeKind" in document.body.dataset;

// VS Code paints two white boxes behind every widget. Beside other widgets they are left white,
// because those widgets' text is black.
const BOX = ".cell-output-ipywidget-background";
const ONLY_A_TABLE = "> * > .solitaire-widget";
export const VS_CODE_STYLES = `${BOX}:has(${ONLY_A_TABLE}), ${BOX}:has(> ${BOX} ${ONLY_A_TABLE}) {
  background: none !important;
}`;

/** The part of the frame that is on the screen. Scrolling moves it, and another tab hides it. */
export class Pane {
  /** It is 0 while the pane is hidden, and undefined until it has been measured. */
  height?: number;
  private readonly wholeFrame = el("div", { style: "position:fixed;inset:0;visibility:hidden" });
  private readonly observer: IntersectionObserver;

  constructor(changed: () => void, signal: AbortSignal) {
    this.observer = new IntersectionObserver((entries) => {
      const height = Math.round(entries.at(-1)?.intersectionRect.height ?? 0);
      if (height === this.height) return;
      this.height = height;
      changed();
    });
    document.body.append(this.wholeFrame);
    signal.addEventListener("abort", () => {
      this.observer.disconnect();
      this.wholeFrame.remove();
    });
    this.measure();
  }

  /** An observer reports a change of size only when it is started again. */
  measure(): void {
    this.observer.disconnect();
    this.observer.observe(this.wholeFrame);
  }
}
