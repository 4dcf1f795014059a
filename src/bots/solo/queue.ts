/** Gives its items back in an order, whatever order they came in. */
export interface Queue<Item> {
  add(item: Item): void;
  /** Removes the first, if there is one. */
  take(): Item | undefined;
}

/** A binary heap. `compare` is as for `sort`. */
export function createQueue<Item>(compare: (a: Item, b: Item) => number): Queue<Item> {
  const items: Item[] = [];
  const precedes = (one: number, other: number): boolean =>
    one < items.length && compare(items[one] as Item, items[other] as Item) < 0;
  function swap(one: number, other: number): void {
    [items[one], items[other]] = [items[other] as Item, items[one] as Item];
  }

  return {
    add(item) {
      let at = items.push(item) - 1;
      for (; at > 0 && precedes(at, (at - 1) >> 1); at = (at - 1) >> 1) swap(at, (at - 1) >> 1);
    },
    take() {
      if (items.length < 2) return items.pop();
      swap(0, items.length - 1);
      const first = items.pop();
      for (let at = 0; ;) {
        const child = 2 * at + (precedes(2 * at + 2, 2 * at + 1) ? 2 : 1);
        if (!precedes(child, at)) return first;
        swap(at, child);
        at = child;
      }
    },
  };
}
