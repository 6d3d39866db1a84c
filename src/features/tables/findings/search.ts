/** Tests every measure in every comparison, with one allowance for chance among them all. */
import { groupBy, sumOf } from '../../../base';
import { Sample, type Contrast } from '../../../base/statistics/sample';
import { chanceOf } from '../../../base/statistics/significance';
import { MIN_RESPONDENTS } from '../../../base/statistics/survey';
import type { Emotion } from '../../../emotion';
import { absentFrom, valueFor, type Observation } from '../measures';
import type { MeasureName } from '../types';
import type { Comparison } from './comparisons';

/** Where groups and periods are all alike, the chance of any finding is at most this. */
export const ALLOWANCE = 0.05;

/** Each kind of measure's part of the allowance. Findings are told in this order, too. */
const MEASURE_SHARES = { complaints: 0.75, negative: 0.11, mean: 0.06, praise: 0.04, high: 0.04 };
/** A measure that fewer rows have could hardly be beyond chance anywhere, and would use up allowance. */
const MIN_CASES = 5;

export interface Measure {
  readonly name: MeasureName;
  readonly valueOf: (row: Observation) => number;
  readonly share: number;
}

export interface Test {
  readonly measure: Measure;
  readonly comparison: Comparison;
  /** The means of the comparison's own rows, and of the others. */
  readonly value: number;
  readonly against: number;
  readonly chance: number;
  /** What `chance` is multiplied by, to allow for all the other tests (weighted Bonferroni). */
  readonly penalty: number;
}

export function measuresIn(rows: readonly Observation[], emotions: readonly Emotion[]): Measure[] {
  const absent = absentFrom(rows, emotions);
  const names: MeasureName[] = [
    ...(['complaints', 'praise'] as const).flatMap((measure) =>
      [...new Set(rows.flatMap((row) => row[measure] ?? []))].sort().map((theme) => ({ measure, theme })),
    ),
    ...emotions
      .filter((emotion) => !absent.includes(emotion))
      .flatMap((emotion) =>
        (emotion === 'valence' ? (['negative', 'mean'] as const) : (['high'] as const)).map((measure) => ({
          measure,
          emotion,
        })),
      ),
  ];
  const measures = names
    .map((name) => ({ name, valueOf: valueFor(name, emotions) }))
    .filter(({ valueOf }) => rows.filter(valueOf).length >= MIN_CASES);
  return [...groupBy(measures, ({ name }) => name.measure)].flatMap(([kind, own]) =>
    own.map((each) => ({ ...each, share: MEASURE_SHARES[kind] / own.length })),
  );
}

/** Those that have enough people on both sides. */
export function testAll(families: readonly { measures: Measure[]; comparisons: Comparison[] }[]): Test[][] {
  const tested = families.map(({ measures, comparisons }) =>
    [...groupBy(comparisons, ({ whole }) => whole)].flatMap(([whole, same]) => {
      const wholes = measures.map((measure) => ({ measure, all: Sample.of(whole, measure.valueOf) }));
      return same.flatMap((comparison) => {
        const own = comparison.own();
        return wholes.flatMap(({ measure, all }) => {
          const contrast = Sample.of(own, measure.valueOf).againstRestOf(all);
          if (!hasEnough(contrast)) return [];
          const [value, against] = [contrast.own.mean, contrast.other.mean];
          return { measure, comparison, value, against, chance: chanceOf(contrast) };
        });
      });
    }),
  );
  const shareOf = ({ measure, comparison }: Pick<Test, 'measure' | 'comparison'>) => measure.share * comparison.share;
  const total = sumOf(tested.flat(), shareOf);
  return tested.map((tests) => tests.map((test) => ({ ...test, penalty: total / shareOf(test) })));
}

export function hasEnough({ own, other }: Contrast): boolean {
  return Math.min(own.respondents, other.respondents) >= MIN_RESPONDENTS;
}

export function adjusted({ chance, penalty }: Test): number {
  return chance * penalty;
}

export function rankOf({ measure }: Test): number {
  return Object.keys(MEASURE_SHARES).indexOf(measure.name.measure);
}

export function byUsefulness(a: Test, b: Test): number {
  return rankOf(a) - rankOf(b) || adjusted(a) - adjusted(b);
}
