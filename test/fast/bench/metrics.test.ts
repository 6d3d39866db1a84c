import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { columnSums } from '../../../bench/eval/metrics/column-sums';
import {
  coverageErrors,
  coverageOf,
  meanWidth,
  pinball,
  pinballSaving,
  shareInside,
  tallyOf,
} from '../../../bench/eval/metrics/coverage';
import { bestThreshold, f1 } from '../../../bench/eval/metrics/f1';
import { fitLine } from '../../../bench/eval/metrics/fit-line';
import { resample } from '../../../bench/eval/metrics/resample';
import { mean, quantilesOf, sum } from '../../../src/base/lists';
import {
  areaUnderCurve,
  pearson,
  ranksOf,
  spearman,
  type Case,
  type Point,
} from '../../../src/base/statistics/agreement';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { LEVELS } from '../../../src/emotion/quantiles';

const QUICK = { seed: 1, numRuns: 100 };
const small = fc.integer({ min: -5, max: 5 });
const zip = (xs: number[], ys: number[]) => xs.map((x, index): Point => [x, ys[index]]);
const cases = fc
  .array(fc.record({ score: small, present: fc.boolean() }), { minLength: 2, maxLength: 30 })
  .filter((all) => new Set(all.map(({ present }) => present)).size === 2);

describe('correlation', () => {
  it('matches worked examples', () => {
    const points = zip([1, 2, 3, 4, 5], [2, 4, 5, 4, 5]);
    expect(pearson(points)).toBeCloseTo(6 / Math.sqrt(60));
    expect(fitLine(points).slope).toBeCloseTo(0.6);
    expect(fitLine(points).intercept).toBeCloseTo(2.2);
    expect(ranksOf([2, 4, 5, 4, 5])).toEqual([1, 2.5, 4.5, 2.5, 4.5]);
    expect(spearman(points)).toBeCloseTo(7 / Math.sqrt(90));
    expect(pearson(zip([1, 2], [3, 3]))).toBeNaN();
  });

  it('gives Spearman no weight to a rising change of scale', () => {
    const points = fc.array(fc.tuple(small, small), { minLength: 3 }).filter((all) => Number.isFinite(spearman(all)));
    fc.assert(
      fc.property(points, (all) => {
        expect(spearman(all.map(([x, y]) => [Math.exp(x), -y]))).toBeCloseTo(-spearman(all));
      }),
      QUICK,
    );
  });
});

describe('classification', () => {
  it('gives the AUC that counting every pair gives', () => {
    fc.assert(
      fc.property(cases, (all) => {
        const [yes, no] = [all.filter((item) => item.present), all.filter((item) => !item.present)];
        const wins = yes.flatMap((a) => no.map((b) => (1 + Math.sign(a.score - b.score)) / 2));
        expect(areaUnderCurve(all)).toBeCloseTo(mean(wins));
      }),
      QUICK,
    );
  });

  it('computes F1 from counts', () => {
    expect(f1(3, 4, 6)).toBeCloseTo(0.6);
    expect(f1(0, 0, 0)).toBe(0);
  });

  it('finds a threshold that no other beats, with tied scores too', () => {
    const f1At = (all: Case[], threshold: number) => {
      const chosen = all.filter(({ score }) => score >= threshold);
      return f1(chosen.filter((item) => item.present).length, chosen.length, all.filter((item) => item.present).length);
    };
    fc.assert(
      fc.property(
        cases,
        (all) => f1At(all, bestThreshold(all)) === Math.max(...all.map(({ score }) => f1At(all, score))),
      ),
      QUICK,
    );
    expect(bestThreshold([{ score: 0.9, present: false }])).toBe(Infinity);
  });
});

describe('coverage', () => {
  const outcomes = Array.from({ length: 100 }, (_, index) => (index + 0.5) / 100);
  const against = (quantiles: readonly number[]) => tallyOf(outcomes.map((outcome) => ({ quantiles, outcome })));

  it('weighs a miss by its side of the quantile', () => {
    expect(pinball(0, 1, 0.95)).toBeCloseTo(0.95);
    expect(pinball(1, 0, 0.95)).toBeCloseTo(0.05);
  });

  it('finds true quantiles calibrated, and shifted ones not', () => {
    expect(coverageOf(against(LEVELS))).toEqual(LEVELS);
    expect(shareInside(against(LEVELS))).toBeCloseTo(0.9);
    expect(meanWidth(against(LEVELS))).toBeCloseTo(0.9);
    expect(coverageErrors(against(LEVELS.map((level) => level - 0.2))).at(-1)).toBeCloseTo(-0.2);
  });

  it('credits a forecast that knows the outcome with the whole loss', () => {
    const knowing = tallyOf(outcomes.map((outcome) => ({ quantiles: LEVELS.map(() => outcome), outcome })));
    expect(pinballSaving(knowing, against(LEVELS))).toBe(1);
    expect(pinballSaving(against(LEVELS.map(() => 0)), against(LEVELS))).toBeLessThan(0);
  });

  it('adds tallies as it would their forecasts', () => {
    const forecasts = outcomes.map((outcome) => ({ quantiles: LEVELS, outcome }));
    const added = columnSums([tallyOf(forecasts.slice(0, 30)), tallyOf(forecasts.slice(30))]);
    tallyOf(forecasts).forEach((value, column) => expect(added[column]).toBeCloseTo(value));
  });

  it('takes as a quantile the constant with the least pinball loss', () => {
    expect(quantilesOf(outcomes, [0.55])).toEqual([0.545]);
    fc.assert(
      fc.property(fc.array(small, { minLength: 1 }), fc.constantFrom(...LEVELS), small, (values, level, other) => {
        const loss = (constant: number) => sum(values.map((value) => pinball(constant, value, level)));
        return loss(quantilesOf(values, [level])[0]) <= loss(other) + 1e-9;
      }),
      QUICK,
    );
  });
});

describe('bootstrap', () => {
  const tosses = Array.from({ length: 400 }, (_, index) => index % 2);

  it("gives a proportion's textbook interval, the same each time", () => {
    const estimate = bootstrap(tosses, mean);
    expect(estimate.value).toBe(0.5);
    expect(estimate.low).toBeCloseTo(0.5 - 1.96 * 0.025, 2);
    expect(estimate.high).toBeCloseTo(0.5 + 1.96 * 0.025, 2);
    expect(bootstrap(tosses, mean)).toEqual(estimate);
  });

  it('keeps a worst error inside its interval, even when it is zero', () => {
    const { worst } = resample(tosses, mean);
    expect(worst((share) => [share - 0.5])).toEqual({ value: 0, low: 0, high: expect.closeTo(1.96 * 0.025, 2) });
    expect(worst((share) => [share - 0.4, share - 0.8])).toMatchObject({
      value: expect.closeTo(0.3),
      low: expect.closeTo(0.25),
    });
  });

  it('is wider when whole groups are drawn', () => {
    const books = [0, 1, 0, 1].map((value) => Array<number>(100).fill(value));
    expect(bootstrap(books, (drawn) => mean(drawn.flat()))).toEqual({ value: 0.5, low: 0, high: 1 });
  });

  it('leaves out resamples on which the statistic is undefined', () => {
    const both = [
      { score: 1, present: true },
      { score: 0, present: false },
    ];
    expect(bootstrap(both, areaUnderCurve)).toEqual({ value: 1, low: 1, high: 1 });
  });
});
