/** Of a list that cannot be empty. */
export function lastOf<Item>(items: readonly Item[]): Item {
  return itemAt(items, items.length - 1);
}

/** Of a list that is known to be long enough. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`A list of ${String(items.length)} has no item ${String(index)}.`);
  return item;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The `count` items of the highest value, highest first. Equals stay in their order. */
export function highest<Item>(items: readonly Item[], count: number, valueOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: valueOf(item) }))
    .sort((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ item }) => item);
}
