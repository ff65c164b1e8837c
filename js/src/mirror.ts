// Draws ipywidgets controls as plain HTML controls, for marimo. See `widget/marimo_view.py`.

import { el } from "./dom";

interface Control {
  id: string;
  kind: string;
  style: Record<string, string>;
  children: Control[];
  value?: string | number | boolean;
  description?: string;
  index?: number;
  options?: string[];
  max?: number;
  disabled?: boolean;
  button_style?: string;
}

interface Model {
  get(name: "tree"): Control;
  on(event: string, callback: () => void): void;
  send(message: unknown): void;
}

const STYLES = `
.mirror { font: 14px/1.4 system-ui, sans-serif; color-scheme: inherit; }
.mirror .Box { display: flex; gap: 4px; }
.mirror label { display: flex; gap: 8px; align-items: center; }
.mirror label > span { flex: 0 1 168px; }
.mirror :is(select, input:not([type=checkbox])) { flex: 1 1 0; min-width: 0; }
.mirror :is(button, select, [type=text]) { padding: 3px 8px; border: 1px solid #8887;
  border-radius: 6px; background: #8881; color: inherit; font: inherit; }
.mirror option { color: #000; }
.mirror button { cursor: pointer; }
.mirror button.primary { background: #14573b; color: #fff; }
.mirror :is(td, th) { padding: 2px 8px; }
.mirror ul { padding-left: 20px; list-style: disc; }`;

const INPUT_TYPES: Record<string, string> = {
  Checkbox: "checkbox",
  Text: "text",
  FloatSlider: "range",
};

function create({ id, kind }: Control, model: Model): HTMLElement {
  const send = (value?: unknown) => model.send({ id, value });
  if (kind === "Box" || kind === "HTML") return el("div", { class: kind });
  if (kind === "IntProgress") return el("progress");
  if (kind === "Button") return Object.assign(el("button"), { onclick: () => send() });
  if (kind === "Dropdown") {
    const list = el("select");
    list.onchange = () => send(list.selectedIndex);
    return el("label", {}, el("span"), list);
  }
  const input = el("input", { type: INPUT_TYPES[kind] });
  if (kind === "FloatSlider") input.oninput = () => send(input.valueAsNumber);
  else input.onchange = () => send(kind === "Checkbox" ? input.checked : input.value);
  return el("label", {}, el("span"), input, ...(kind === "FloatSlider" ? [el("output")] : []));
}

function update(node: HTMLElement, control: Control): void {
  const { kind, value, description = "" } = control;
  node.style.cssText = Object.entries(control.style)
    .map((rule) => rule.join(":"))
    .join(";");
  if (kind === "HTML") {
    node.innerHTML = String(value); // Python has escaped any text of the user's
  } else if (kind === "Button") {
    node.textContent = description;
    node.className = control.button_style ?? "";
  } else if (kind === "IntProgress") {
    Object.assign(node, { max: control.max, value });
  } else if (kind !== "Box") {
    const [label, input, output] = node.children;
    if (!label || !input) return;
    label.textContent = description;
    if (output) output.textContent = Number(value).toFixed(0);
    if (kind === "Dropdown") {
      input.replaceChildren(...(control.options ?? []).map((text) => el("option", {}, text)));
    }
    const shown = { Dropdown: { selectedIndex: control.index }, Checkbox: { checked: value } }[
      kind
    ];
    Object.assign(
      input,
      { disabled: control.disabled, max: control.max ?? "" },
      shown ?? { value },
    );
  }
}

function render({ model, el: parent }: { model: Model; el: HTMLElement }): void {
  const drawn = new Map<string, { node: HTMLElement; state: string }>();
  const draw = (control: Control): HTMLElement => {
    const known = drawn.get(control.id);
    const node = known?.node ?? create(control, model);
    const state = JSON.stringify({ ...control, children: undefined });
    if (state !== known?.state) update(node, control);
    drawn.set(control.id, { node, state });
    const children = control.children.map(draw);
    // Moving a control would take the focus from it.
    if (children.some((child, index) => node.children[index] !== child)) {
      node.replaceChildren(...children);
    }
    return node;
  };
  parent.append(el("style", {}, STYLES), el("div", { class: "mirror" }, draw(model.get("tree"))));
  model.on("change:tree", () => draw(model.get("tree")));
}

export default { render };
