import { LEVELS, type Quantiles } from '../../../src/emotion/quantiles';

/** A band, and the score that its sentence ended with. */
export interface Forecast {
  readonly quantiles: Quantiles;
  readonly outcome: number;
}

/** Sums over forecasts, which can be added column by column. The first columns count outcomes at or below each level. */
export type Tally = Float64Array;

const [COUNT, LOSS, WIDTH] = [LEVELS.length, LEVELS.length + 1, LEVELS.length + 2];
export const TALLY_LENGTH = WIDTH + 1;

export function pinball(quantile: number, outcome: number, level: number): number {
  return Math.max(level * (outcome - quantile), (level - 1) * (outcome - quantile));
}

export function tallyOf(forecasts: readonly Forecast[]): Tally {
  const tally = new Float64Array(TALLY_LENGTH);
  const add = (column: number, amount: number) => (tally[column] = (tally[column] ?? 0) + amount);
  for (const { quantiles, outcome } of forecasts) {
    LEVELS.forEach((level, index) => {
      const quantile = quantiles[index] ?? NaN;
      add(index, Number(outcome <= quantile));
      add(LOSS, pinball(quantile, outcome, level));
    });
    add(COUNT, 1);
    add(WIDTH, (quantiles.at(-1) ?? NaN) - (quantiles[0] ?? NaN));
  }
  return tally;
}

const averageOf = (tally: Tally, column: number) => (tally[column] ?? NaN) / (tally[COUNT] ?? NaN);

/** The share of outcomes at or below each level's quantile. */
export function coverageOf(tally: Tally): number[] {
  return LEVELS.map((_, index) => averageOf(tally, index));
}

export function coverageErrors(tally: Tally): number[] {
  return LEVELS.map((level, index) => averageOf(tally, index) - level);
}

/** The share of outcomes between the 5% and 95% quantiles. */
export function shareInside(tally: Tally): number {
  return averageOf(tally, LEVELS.length - 1) - averageOf(tally, 0);
}

/** From the 5% to the 95% quantile. */
export function meanWidth(tally: Tally): number {
  return averageOf(tally, WIDTH);
}

export function pinballSaving(tally: Tally, baseline: Tally): number {
  return 1 - averageOf(tally, LOSS) / averageOf(baseline, LOSS);
}
