// Redraws a list of items, and reuses their elements. Replacing an element would take away its
// focus, close its drop-down list, and lose a click that had begun on it.

export interface Drawing<Item> {
  /** Returns the part of an item that `refill` cannot change. */
  fixedPart(item: Item): unknown;
  make(item: Item): HTMLElement;
  refill(node: HTMLElement, item: Item): void;
}

export class KeptChildren<Item> {
  private drawn = new Map<string, HTMLElement>();

  constructor(
    readonly node: HTMLElement,
    private readonly drawing: Drawing<Item>,
  ) {}

  /** Shows one child for each item, and keeps each element that can show its item. */
  draw(items: Item[]): void {
    const drawn = new Map<string, HTMLElement>();
    for (const item of items) {
      let key = JSON.stringify(this.drawing.fixedPart(item));
      while (drawn.has(key)) key += " again";
      const node = this.drawn.get(key) ?? this.drawing.make(item);
      this.drawing.refill(node, item);
      drawn.set(key, node);
    }
    for (const [key, node] of this.drawn) if (!drawn.has(key)) node.remove();
    [...drawn.values()].forEach((node, index) => {
      const there = this.node.children[index] ?? null;
      if (there !== node) this.node.insertBefore(node, there);
    });
    this.drawn = drawn;
  }
}
