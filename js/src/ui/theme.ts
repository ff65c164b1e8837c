// How the table looks: the player's settings, and the page around it.

import { setAttribute } from "../dom";
import type { Scene } from "../protocol/messages";

export function applyTheme(table: HTMLElement, back: Element, { board, settings }: Scene): void {
  const { backs, inks, fourInks } = FROM_PYTHON;
  const look = board?.look ?? "felt";
  const pageTheme = pageIsDark() ? "dark" : "light";
  setAttribute(table, "data-theme", settings.theme === "auto" ? pageTheme : settings.theme);
  setAttribute(table, "data-look", look);
  setAttribute(table, "data-size", settings.size);
  table.classList.toggle("left-handed", settings.left_handed);
  table.classList.toggle("bare", !board);
  const pattern = settings.card_back === "auto" ? backs[look] : settings.card_back;
  setAttribute(back, "href", `#back-${pattern}`);
  for (const [suit, ink] of Object.entries(settings.four_colour ? fourInks : inks)) {
    table.style.setProperty(`--ink-${suit}`, ink);
  }
}

const prefersDark = () => matchMedia("(prefers-color-scheme: dark)");

function pageIsDark(): boolean {
  const { dataset, classList } = document.body;
  if (dataset.jpThemeLight) return dataset.jpThemeLight === "false";
  const colab = document.documentElement.getAttribute("theme");
  if (colab === "dark" || colab === "light") return colab === "dark";
  // VS Code's light high-contrast theme has both classes.
  if (classList.contains("vscode-high-contrast-light")) return false;
  if (classList.contains("vscode-high-contrast")) return true;
  const says = (shade: string) =>
    [shade, `${shade}-theme`, `theme-${shade}`, `vscode-${shade}`].some((name) =>
      classList.contains(name),
    );
  return says("dark") || (!says("light") && prefersDark().matches);
}

export function watchTheme(changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  observer.observe(document.body, { attributeFilter: ["class", "data-jp-theme-light"] });
  observer.observe(document.documentElement, { attributeFilter: ["theme"] });
  const query = prefersDark();
  query.addEventListener("change", changed);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    query.removeEventListener("change", changed);
  });
}
