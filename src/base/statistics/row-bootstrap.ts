import type { Random } from '../random';
import { mean, quantilesOf } from './averages';
import { RESAMPLES } from './bootstrap';

/** A statistic of some rows, and of each resample of them. */
export interface Resampled {
  readonly value: number;
  readonly resamples: readonly number[];
}

/**
 * The mean and then the quantiles of each column, over the same resamples of the rows. A resample is a count for each
 * row, so one walk along the sorted values gives them all, and nothing is sorted again.
 */
export function resampleColumns(
  columns: readonly (readonly number[])[],
  levels: readonly number[],
  random: Random,
): Resampled[][] {
  const size = columns[0]?.length ?? 0;
  const ranks = levels.map((level) => Math.ceil(level * size - 1e-9));
  const walks = columns.map((values) => {
    const order = Uint32Array.from(values.keys()).sort((a, b) => (values[a] ?? 0) - (values[b] ?? 0));
    const statistics = [mean(values), ...quantilesOf(values, levels)].map((value) => ({
      value,
      resamples: [] as number[],
    }));
    return { order, sorted: Float64Array.from(order, (row) => values[row] ?? 0), statistics };
  });
  const counts = new Uint32Array(size);
  for (let resample = 0; resample < RESAMPLES; resample++) {
    counts.fill(0);
    for (let draw = 0; draw < size; draw++) {
      const row = Math.floor(random() * size);
      counts[row] = (counts[row] ?? 0) + 1;
    }
    for (const { order, sorted, statistics } of walks) {
      let [total, passed, level] = [0, 0, 0];
      for (let at = 0; at < size; at++) {
        const count = counts[order[at] ?? 0] ?? 0;
        const value = sorted[at] ?? 0;
        total += count * value;
        passed += count;
        while (passed >= (ranks[level] ?? Infinity)) statistics[++level]?.resamples.push(value);
      }
      statistics[0]?.resamples.push(total / size);
    }
  }
  return walks.map(({ statistics }) => statistics);
}
