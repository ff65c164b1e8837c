// How tall the player's window is, where the page cannot tell: Colab keeps its frame as tall as the
// table, and VS Code makes one thousands of pixels tall.

// A browser's tabs and address bar.
const BARS_PIXELS = 90;

export function watchWindowHeight(table: HTMLElement, signal: AbortSignal): void {
  if (window.parent === window) return;
  const measure = () => {
    const height = Math.min(outerHeight || Infinity, screen.availHeight) - BARS_PIXELS;
    // A whole Jupyter that is set in another page scrolls within its frame, and must fit it.
    const fitsFrame = document.getElementById("jupyter-config-data");
    table.style.setProperty("--window", fitsFrame ? `min(100svh, ${height}px)` : `${height}px`);
  };
  measure();
  addEventListener("resize", measure, { signal });
}
