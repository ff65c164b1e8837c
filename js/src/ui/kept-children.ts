// An element that is made again loses its focus, its open list and a click that has begun on it.

export class KeptChildren {
  private drawn = new Map<string, HTMLElement>();

  constructor(readonly node: HTMLElement) {}

  /** Shows one child for each item. An item that differs only in `ignored` keeps its element. */
  draw<Item>(items: Item[], ignored: string, make: (item: Item) => HTMLElement): void {
    const drawn = new Map<string, HTMLElement>();
    for (const item of items) {
      let key = JSON.stringify(item, (name, value) => (name === ignored ? undefined : value));
      while (drawn.has(key)) key += " again";
      drawn.set(key, this.drawn.get(key) ?? make(item));
    }
    for (const [key, node] of this.drawn) if (!drawn.has(key)) node.remove();
    [...drawn.values()].forEach((node, index) => {
      const there = this.node.children[index] ?? null;
      if (there !== node) this.node.insertBefore(node, there);
    });
    this.drawn = drawn;
  }
}
