// The anywidget entry point. The table lives in a shadow root, apart from the page's styles.

import styles from "../.build/all.css";
import { el, svg } from "./dom";
import { isVsCode, VS_CODE_STYLES } from "./host/vscode";
import type { Model } from "./protocol/link";
import { Table } from "./table";

interface Place {
  model: Model;
  el: HTMLElement;
  /** True on a web page of its own, and not in a notebook. */
  fillsPage?: boolean;
}

function render({ model, el: parent, fillsPage = false }: Place): () => void {
  const life = new AbortController();
  const host = el("div", { class: "solitaire-widget" });
  host.toggleAttribute("data-page", fillsPage);
  const parts = svg("defs");
  const table = new Table(model, host, life);
  parts.innerHTML = FROM_PYTHON.art;
  parts.append(table.back);
  host
    .attachShadow({ mode: "open" })
    .append(
      el("style", {}, styles),
      svg("svg", { class: "art", "aria-hidden": "true" }, parts),
      table.node,
    );
  parent.style.minWidth ||= "0"; // so that it shrinks to fit a row of widgets
  parent.append(host);
  if (isVsCode()) host.append(el("style", {}, VS_CODE_STYLES));
  if (fillsPage) table.fillPage();
  return () => {
    life.abort();
    host.remove();
  };
}

export default { render };
