import type { Choice, Outcome } from './candidate-picker';

/** Offers each item that `isOpen` in turn. Going back leads to the last one that was skipped, and on from there. */
export async function walkSeries<Item>(
  items: readonly Item[],
  isOpen: (item: Item) => boolean,
  /** Undefined if the item could not be offered. */
  offer: (item: Item, index: number, series: Choice['series']) => Promise<Outcome | undefined>,
): Promise<void> {
  const settled = new Set<Item>();
  const isLeft = (item: Item) => !settled.has(item) && isOpen(item);
  for (let index = 0, item = items[0]; item !== undefined; item = items[index]) {
    const skipped = items.slice(0, index).findLastIndex(isLeft);
    const outcome = isLeft(item) ? await offer(item, index, { hasSkipped: skipped >= 0 }) : undefined;
    if (outcome === 'cancelled') return;
    if (outcome !== 'skipped' && outcome !== 'back') settled.add(item);
    index = outcome === 'back' ? skipped : index + 1;
  }
}
