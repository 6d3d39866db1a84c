import type { Case } from '../../../src/base/statistics/agreement';

/** From counts. It is 0 when nothing is chosen and nothing is present, as in scikit-learn. */
export function f1(hits: number, chosen: number, present: number): number {
  return hits === 0 ? 0 : (2 * hits) / (chosen + present);
}

/** The score at or above which to choose for the best F1, midway to the next lower. Infinite if nothing is present. */
export function bestThreshold(cases: readonly Case[]): number {
  const sorted = cases.toSorted((a, b) => b.score - a.score);
  const present = sorted.filter((item) => item.present).length;
  let best = { f1: 0, threshold: Infinity };
  let hits = 0;
  sorted.forEach((item, index) => {
    if (item.present) hits++;
    const next = sorted[index + 1]?.score;
    const reached = f1(hits, index + 1, present);
    if (next !== item.score && reached > best.f1)
      best = { f1: reached, threshold: (item.score + (next ?? item.score)) / 2 };
  });
  return best.threshold;
}
