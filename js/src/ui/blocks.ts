// The parts that a panel is made of.

import { art, el, setAttribute, setText } from "../dom";
import type { Block, Field, Tile } from "../protocol/messages";
import { buttonNode, type Press } from "./buttons";
import { KeptChildren } from "./kept-children";
import type { Words } from "./words";

export class BlockList extends KeptChildren<Block> {
  constructor(node: HTMLElement, press: Press, words: Words) {
    super(node, {
      fixedPart,
      make: (block) => blockNode(block, press, words),
      refill: (child, block) => refill(child, block, words),
    });
  }
}

function fixedPart(block: Block): unknown {
  if (block.type === "fields") return block.fields.map((field) => ({ ...field, value: "" }));
  if (block.type === "download") return { ...block, text: "", name: "" };
  return block.type === "code" ? block.type : block;
}

function refill(node: HTMLElement, block: Block, words: Words): void {
  if (block.type === "download") {
    setAttribute(node, "href", jsonUrl(block.text));
    setAttribute(node, "download", block.name);
  } else if (block.type === "code") {
    const [box, button] = [node.querySelector("textarea"), node.querySelector("button")];
    if (!box || !button || box.value === block.text) return;
    box.value = block.text;
    setText(button, words.say("browser.copy"));
  } else if (block.type === "fields") {
    for (const { name, value } of block.fields) {
      const input = node.querySelector<HTMLInputElement>(`[name="${name}"]:not([data-edited])`);
      if (input && input.value !== value) input.value = value;
    }
  }
}

/** `refill` then gives a field its value, a code its text, and a download its file. */
function blockNode(block: Block, press: Press, words: Words): HTMLElement {
  switch (block.type) {
    case "text":
      return el("p", {}, block.text);
    case "warning":
      return el("p", { class: "warning" }, block.text);
    case "heading":
      return el("h3", {}, block.text);
    case "code":
      return copyable(words);
    case "image":
      return block.captioned
        ? el("figure", {}, el("img", { src: block.url, alt: "" }), el("figcaption", {}, block.text))
        : el("img", { src: block.url, alt: block.text });
    case "download":
      return el("a", {}, block.label);
    case "offer":
      return el(
        "div",
        { class: "offer" },
        el("span", {}, block.text, ...(block.detail ? [el("small", {}, block.detail)] : [])),
        buttonNode(block.button, press),
        ...(block.delete ? [buttonNode(block.delete, press)] : []),
      );
    case "sample":
      return el("div", { class: "sample" }, art("back"), ...block.items.map(faceNode));
    case "columns": {
      const columns = new BlockList(el("div", { class: "columns" }), press, words);
      columns.draw(block.blocks);
      return columns.node;
    }
    case "figure":
      return el("p", { class: "figure" }, `${block.label} `, el("strong", {}, block.text));
    case "list":
      return el("ul", {}, ...block.items.map((item) => el("li", {}, item)));
    case "folded":
      return el(
        "details",
        {},
        el("summary", {}, block.title),
        blockNode({ type: "list", items: block.items }, press, words),
      );
    case "table":
      return el(
        "table",
        {},
        el("thead", {}, row("th", block.header)),
        el("tbody", {}, ...block.rows.map((cells) => row("td", cells, block.header))),
        ...(block.footer.length ? [el("tfoot", {}, row("td", block.footer))] : []),
      );
    case "fields":
      return el("div", { class: "fields" }, ...block.fields.map((one) => field(one, press)));
    case "tiles":
      return el("div", { class: "tiles" }, ...block.tiles.map((one) => tile(one, press)));
  }
}

/** Returns a base64 data URL, because VS Code saves no other kind of link. */
function jsonUrl(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return `data:application/json;base64,${btoa(bytes.join(""))}`;
}

function copyable(words: Words): HTMLElement {
  const box = el("textarea", { readonly: "", rows: "3", "aria-label": words.say("browser.code") });
  const button = el("button", { type: "button", class: "copy" }, words.say("browser.copy"));
  button.onclick = async () => {
    box.select();
    // A page that is not served securely has no clipboard API.
    const copied = await navigator.clipboard?.writeText(box.value).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) button.textContent = words.say("browser.copied");
  };
  return el("div", { class: "buttons" }, box, button);
}

/** Each cell carries its column's heading, which a narrow table shows beside it. */
function row(tag: "th" | "td", cells: string[], headings: string[] = []): HTMLElement {
  const nodes = cells.map((cell, index) =>
    el(tag, { "data-heading": headings[index] ?? "" }, cell),
  );
  return el("tr", {}, ...nodes);
}

function field({ name, label, hint, long, options, changed, enter }: Field, press: Press) {
  const input = options
    ? el("select", { name }, ...options.map(([key, text]) => el("option", { value: key }, text)))
    : el(long ? "textarea" : "input", {
        name,
        placeholder: hint,
        "data-enter": enter || undefined,
        autocomplete: "off",
        spellcheck: "false",
      });
  input.oninput = () => {
    if (!(changed && options)) input.setAttribute("data-edited", "");
    if (changed) press(changed);
  };
  return el("label", { class: long ? "long" : undefined }, el("span", {}, label), input);
}

function tile({ title, text, look, faces, buttons }: Tile, press: Press): HTMLElement {
  return el(
    "div",
    { class: "tile", "data-look": look, role: "group", "aria-label": title },
    el("div", { class: "fan" }, ...faces.map(faceNode)),
    el("h3", {}, title),
    el("p", {}, text),
    el("div", { class: "buttons" }, ...buttons.map((button) => buttonNode(button, press))),
  );
}

function faceNode(face: string): SVGElement {
  const card = art(`face-${face}`);
  card.style.color = `var(--ink-${face[1]})`;
  return card;
}
