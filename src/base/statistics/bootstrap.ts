import { mean, quantilesOf } from '../lists';
import { seededRandom, type Random } from '../random';

export const RESAMPLES = 1000;
export const CONFIDENCE = 0.95;

/** The middle 95% of a statistic's resamples. Those on which it is undefined are left out. */
export function intervalOf(resamples: readonly number[]): Omit<Estimate, 'value'> {
  const [low = NaN, high = NaN] = quantilesOf(resamples.filter(Number.isFinite), [
    (1 - CONFIDENCE) / 2,
    (1 + CONFIDENCE) / 2,
  ]);
  return { low, high };
}

/** `units` are what is drawn independently: rows, pairs or whole books. */
export function bootstrap<Unit>(units: readonly Unit[], statistic: (units: readonly Unit[]) => number): Estimate {
  return { value: statistic(units), ...intervalOf(overResamples(units, statistic)) };
}

/** The resamples are the same each time. */
export function overResamples<Unit, Result>(
  units: readonly Unit[],
  take: (drawn: readonly Unit[]) => Result,
): Result[] {
  const random = seededRandom(1);
  return Array.from({ length: RESAMPLES }, () =>
    take(units.map(() => units[Math.floor(random() * units.length)] as Unit)),
  );
}

/** A statistic with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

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
