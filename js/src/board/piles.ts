// Draws each pile's outline, label and star, and the counts and key labels above the cards.

import { art, el, setAttribute, setText } from "../dom";
import type { Board, Pile } from "../protocol/messages";
import type { Words } from "../ui/words";
import { type Box, type Layout, topOf, translate } from "./geometry";
import { spotName } from "./spoken-names";

export class Piles {
  readonly node = el("div", { class: "piles" });
  private readonly parts = new Map<string, HTMLElement>();
  private stale = new Set<string>();

  constructor(private readonly words: Words) {}

  draw(board: Board, layout: Layout): void {
    this.stale = new Set(this.parts.keys());
    board.stars.forEach((star, index) => {
      const node = this.part(`star-${index}`, "star", layout.place(star));
      if (!node.firstChild) node.append(art("star", "-55 -55 110 110"));
      node.classList.toggle("lit", star.lit);
    });
    for (const pile of board.piles) this.drawPile(pile, layout);
    for (const id of this.stale) {
      this.parts.get(id)?.remove();
      this.parts.delete(id);
    }
  }

  private drawPile(pile: Pile, layout: Layout): void {
    const box = layout.place(pile);
    const top = topOf(layout, pile.id);
    if (pile.slot !== undefined) {
      const slot = this.part(`pile-${pile.id}`, "slot", box);
      if (slot.dataset.sign !== pile.slot) {
        slot.dataset.sign = pile.slot;
        slot.replaceChildren(...(pile.slot ? [art(`sign-${pile.slot}`)] : []));
      }
      const isEmpty = top && !top.card;
      slot.classList.toggle("touchable", !!pile.draws);
      setAttribute(slot, "role", "img");
      setAttribute(slot, "aria-label", isEmpty ? spotName(top, this.words) : undefined);
      setAttribute(slot, "aria-hidden", isEmpty ? undefined : "true");
    }
    const showsKey = top && !pile.dim;
    const texts = {
      label: pile.label,
      name: pile.title,
      caption: pile.caption,
      count: pile.counted && pile.cards.length ? String(pile.cards.length) : "",
      key: showsKey ? pile.key?.toUpperCase() : "",
    };
    for (const [kind, text] of Object.entries(texts)) {
      const number = kind === "label" && pile.numbered ? String(pile.target) : undefined;
      if (!text && !number) continue;
      const node = this.part(`${kind}-${pile.id}`, kind, kind === "key" && top ? top : box);
      const span = node.firstElementChild ?? node.appendChild(el("span"));
      // A column's number and its multiplier each have a shape of their own.
      setText(number ? (span.firstElementChild ?? span.appendChild(el("b"))) : span, text ?? "");
      setAttribute(span, "data-number", number);
      if (kind === "name") node.style.setProperty("--middle", `${(pile.title_width ?? 0) / 2}%`);
      node.classList.toggle("spent", !!pile.spent);
    }
  }

  private part(id: string, kind: string, box: Box): HTMLElement {
    let node = this.parts.get(id);
    if (!node) {
      node = this.node.appendChild(el("div", { id, class: kind, "aria-hidden": "true" }));
      this.parts.set(id, node);
    }
    this.stale.delete(id);
    node.style.transform = translate(box);
    return node;
  }
}
