/** Of a list that cannot be empty. */
export function lastOf<Item>(items: readonly Item[]): Item {
  return itemAt(items, items.length - 1);
}

/** Of a list that is known to be long enough. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`A list of ${items.length} has no item ${index}.`);
  return item;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return sum(items.map(valueOf));
}

/** The `count` items of the highest value, highest first. Equals stay in their order. */
export function highest<Item>(items: readonly Item[], count: number, valueOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: valueOf(item) }))
    .sort((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ item }) => item);
}

/** In the order in which the keys first appear. `Map.groupBy` needs Node 21. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** NaN for no values. */
export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The least value with at least `level` of the values at or below it. No other number has a lower pinball loss. */
export function quantilesOf(values: readonly number[], levels: readonly number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  // Without the allowance, 0.55 × 100 comes out above 55.
  return levels.map((level) => sorted[Math.max(0, Math.ceil(level * sorted.length - 1e-9) - 1)] ?? NaN);
}
