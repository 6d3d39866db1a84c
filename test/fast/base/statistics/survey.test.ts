import { describe, expect, it } from 'vitest';
import { mean, seededRandom, type Random } from '../../../../src/base';
import { Sample } from '../../../../src/base/statistics/sample';
import { chanceOf } from '../../../../src/base/statistics/significance';
import {
  estimateDifference,
  estimateMean,
  estimateQuantiles,
  estimateShare,
  type Sampled,
} from '../../../../src/base/statistics/survey';

type Row = Sampled & { value: number };

const rowsOf = (count: number, rowAt: (at: number) => Row) => Array.from({ length: count }, (_, at) => rowAt(at));
const sampleOf = (rows: readonly Row[]) => Sample.of(rows, ({ value }) => value);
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
      const { low, high } = estimateMean(sampleOf(rows).moments);
      return Number((low ?? NaN) <= truth && truth <= (high ?? NaN));
    });
    expect(mean(held)).toBeGreaterThanOrEqual(0.95);
  });
});

describe('a quantile', () => {
  it('is weighted, and has the interval of order statistics', () => {
    const rows = rowsOf(20, (at) => ({ value: 20 - at }));
    expect(estimateQuantiles(rows, ({ value }) => value, [0.5])).toEqual([{ value: 10, low: 5, high: 15 }]);
    const weighted = rows.map((row) => ({ ...row, weight: row.value === 20 ? 100 : 1 }));
    expect(estimateQuantiles(weighted, ({ value }) => value, [0.5])[0].value).toBe(20);
  });
});

describe('two sets of rows', () => {
  it('are compared alike, whether the other is given or is the rest of a whole', () => {
    const random = seededRandom(1);
    const rows = rowsOf(90, (at) => ({
      value: random(),
      weight: 1 + random(),
      respondent: at % 3 ? String(at % 40) : undefined,
    }));
    const own = sampleOf(rows.slice(0, 30));
    const [given, rest] = [own.against(sampleOf(rows.slice(30))), own.againstRestOf(sampleOf(rows))];
    expect([rest.shared > 0, rest.shared, rest.other.respondents]).toEqual([
      true,
      given.shared,
      given.other.respondents,
    ]);
    expect(chanceOf(rest)).toBeCloseTo(chanceOf(given), 10);
    expect(estimateDifference(rest).low).toBeCloseTo(estimateDifference(given).low, 10);
  });

  it('differ more surely if the same people changed their minds', () => {
    const wave = (cases: number, prefix: string) =>
      sampleOf(rowsOf(100, (at) => ({ value: Number(at < cases), respondent: `${prefix}${at}` })));
    expect(chanceOf(wave(50, 'a').against(wave(40, 'b')))).toBeGreaterThan(0.1);
    // McNemar's test gives 0.0016.
    expect(chanceOf(wave(50, 'a').against(wave(40, 'a')))).toBeCloseTo(0.002, 3);
  });

  it.each<[string, (random: Random) => number]>([
    ['a rare share', (random) => Number(random() < 0.03)],
    ['an even share', (random) => Number(random() < 0.5)],
    ['a skewed score', (random) => (random() < 0.2 ? 0.2 : 0.8) + 0.02 * random()],
  ])('seldom differ by chance in %s, where one is small', (_, draw) => {
    const random = seededRandom(2);
    const sample = (count: number) => sampleOf(rowsOf(count, () => ({ value: draw(random) })));
    const chances = Array.from({ length: 3000 }, () => chanceOf(sample(12).against(sample(200))));
    expect(mean(chances.map((chance) => Number(chance < 0.005)))).toBeLessThan(0.008);
  });
});
