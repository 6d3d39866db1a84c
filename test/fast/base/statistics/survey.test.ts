import { describe, expect, it } from 'vitest';
import { mean, seededRandom, type Random } from '../../../../src/base';
import { estimateMean, estimateShare, UNIT_SCALE, type Sampled } from '../../../../src/base/statistics/survey';

type Row = Sampled & { value: number };

const rowsOf = (count: number, rowAt: (at: number) => Row) => Array.from({ length: count }, (_, at) => rowAt(at));
const shareOf = (rows: readonly Row[]) => estimateShare(rows, ({ value }) => value === 1);

describe('a share', () => {
  it.each([
    [0, 10, 0, 0.3085],
    [3, 20, 0.0321, 0.3789],
    [50, 50, 0.9289, 1],
  ])('of %i in %i has the Clopper–Pearson interval', (cases, count, low, high) => {
    const share = shareOf(rowsOf(count, (at) => ({ value: Number(at < cases) })));
    expect(share.value).toBeCloseTo(cases / count);
    expect(share.low).toBeCloseTo(low, 4);
    expect(share.high).toBeCloseTo(high, 4);
  });

  it('is weighted, whatever the unit of the weights', () => {
    const weighted = (unit: number) =>
      shareOf(rowsOf(40, (at) => ({ value: at % 2, weight: unit * (at % 2 === 1 ? 3 : 1) })));
    expect(weighted(1).value).toBeCloseTo(0.75);
    expect(weighted(1000).low).toBeCloseTo(weighted(1).low ?? NaN);
  });

  it('is no surer because each person says it five times', () => {
    const once = rowsOf(20, (at) => ({ value: Number(at < 3), respondent: String(at) }));
    expect(shareOf(once.flatMap((row) => rowsOf(5, () => row))).high).toBeCloseTo(shareOf(once).high ?? NaN);
  });

  it('has no interval from two people, however many their rows', () => {
    expect(shareOf(rowsOf(40, (at) => ({ value: at % 2, respondent: String(at % 2) })))).toEqual({
      value: 0.5,
      low: null,
      high: null,
    });
  });
});

describe.each([10, 20, 50])('the interval of a rare score in %i people', (count) => {
  const scoreOf = (random: Random) => (random() < 0.05 ? 0.8 : 0.02 * random());
  const truth = 0.05 * 0.8 + 0.95 * 0.01;
  it.each<[string, (random: Random, at: number) => Row[]]>([
    ['alone', (random) => [{ value: scoreOf(random) }]],
    ['with uneven weights', (random) => [{ value: scoreOf(random), weight: Math.exp(3 * random()) }]],
    [
      'who repeat themselves',
      (random, at) => Array<Row>(1 + (at % 4)).fill({ value: scoreOf(random), respondent: String(at) }),
    ],
  ])('holds the mean, %s', (_, personOf) => {
    const random = seededRandom(count);
    const held = Array.from({ length: 500 }, () => {
      const rows = Array.from({ length: count }, (__, at) => personOf(random, at)).flat();
      const { low, high } = estimateMean(rows, ({ value }) => value, UNIT_SCALE);
      return Number((low ?? NaN) <= truth && truth <= (high ?? NaN));
    });
    expect(mean(held)).toBeGreaterThanOrEqual(0.95);
  });
});
