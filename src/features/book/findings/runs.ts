import { highest } from '../../../base';
import type { SentenceRun } from '../types';

export interface WeighedRun extends SentenceRun {
  readonly weight: number;
}

/**
 * The runs of sentences whose weights add up to most, within each of some divisions, the heaviest first. A run ends
 * where its sum has fallen by `maxFall` from its highest, so that two do not join across what is unlike them.
 */
export function heaviestRuns(
  divisions: readonly SentenceRun[],
  weightOf: (index: number) => number,
  maxFall: number,
): WeighedRun[] {
  const runs: WeighedRun[] = [];
  for (const { first, count } of divisions) {
    let best: WeighedRun | undefined;
    let total = 0;
    for (let index = first; index < first + count; index++) {
      total += weightOf(index);
      if (total > (best?.weight ?? 0))
        best = { first: best?.first ?? index, count: index + 1 - (best?.first ?? index), weight: total };
      if (total > 0 && total > (best?.weight ?? 0) - maxFall) continue;
      if (best) runs.push(best);
      [best, total] = [undefined, 0];
    }
    if (best) runs.push(best);
  }
  return highest(runs, Infinity, ({ weight }) => weight);
}

export function overlap(a: SentenceRun, b: SentenceRun): number {
  return Math.max(0, Math.min(a.first + a.count, b.first + b.count) - Math.max(a.first, b.first));
}
