/** Tests every measure in every comparison, with one allowance for chance among them all. */
import { groupBy, sumOf } from '../../../base';
import { Sample, type Contrast } from '../../../base/statistics/sample';
import { chanceOf } from '../../../base/statistics/significance';
import { MIN_RESPONDENTS } from '../../../base/statistics/survey';
import type { Emotion } from '../../../emotion';
import { absentFrom, valueFor, type Observation } from '../measures';
import type { MeasureName, SummarySettings } from '../types';
import { comparisonsIn, type Comparison } from './comparisons';

/** Where groups and periods are all alike, the chance of any finding is at most this. */
export const ALLOWANCE = 0.05;

/** Each kind of measure's part of the allowance. Findings are told in this order, too. */
const MEASURE_SHARES = { complaints: 0.88, negative: 0.05, mean: 0.03, praise: 0.02, high: 0.02 };
/** A measure that fewer rows have could hardly be beyond chance anywhere, and would use up allowance. */
const MIN_CASES = 5;
/** So that a group that always stands out does not take all the allowance from a change in another. */
const MAX_EMPHASIS = 100;

interface Measure {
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

function measuresIn(rows: readonly Observation[], emotions: readonly Emotion[]): Measure[] {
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

/** The tests of each set of rows that have enough people on both sides. */
export function testAll(sets: readonly (readonly Observation[])[], settings: SummarySettings): Test[][] {
  const tested = sets.map((rows) => withEmphasis(testsOf(rows, settings)));
  const total = sumOf(tested.flat(), ({ share }) => share);
  return tested.map((tests) => withPassedOn(tests.map(({ share, ...test }) => ({ ...test, penalty: total / share }))));
}

type Unadjusted = Omit<Test, 'penalty'> & { readonly share: number; readonly emphasis?: number };

function testsOf(rows: readonly Observation[], settings: SummarySettings): Unadjusted[] {
  const measures = measuresIn(rows, settings.emotions).map((measure) => ({
    measure,
    table: Sample.of(rows, measure.valueOf),
  }));
  return [...groupBy(comparisonsIn(rows, settings), ({ whole }) => whole)].flatMap(([whole, comparisons]) => {
    const isGroupChange = comparisons.some(({ kind, where }) => kind === 'change' && where.length > 0);
    const samples = measures.map(({ measure, table }) => {
      const all = Sample.of(whole, measure.valueOf);
      return { measure, all, emphasis: isGroupChange ? emphasisOf(all.againstRestOf(table)) : undefined };
    });
    return comparisons.flatMap((comparison) => {
      const own = comparison.own();
      return samples.flatMap(({ measure, all, emphasis }) => {
        const contrast = Sample.of(own, measure.valueOf).againstRestOf(all);
        if (!hasEnough(contrast)) return [];
        const [value, against, share] = [contrast.own.mean, contrast.other.mean, measure.share * comparison.share];
        return { measure, comparison, value, against, chance: chanceOf(contrast), share, emphasis };
      });
    });
  });
}

/**
 * A group that changed tends to stand out from the others over the whole time, so that is where a change is looked for
 * hardest. This costs no allowance: if the group did not change, its total says nothing about how its halves differ.
 */
function emphasisOf(withOthers: Contrast): number {
  return hasEnough(withOthers) ? Math.min(MAX_EMPHASIS, 1 / chanceOf(withOthers)) : 1;
}

/** Shares out anew what the changes within groups have, for each kind of measure. */
function withEmphasis(tests: readonly Unadjusted[]): Unadjusted[] {
  return [...groupBy(tests, ({ measure, emphasis }) => emphasis && measure.name.measure).values()].flatMap((own) => {
    const emphasised = ({ share, emphasis = 1 }: Unadjusted) => share * emphasis;
    const scale = sumOf(own, ({ share }) => share) / sumOf(own, emphasised);
    return own.map((test) => ({ ...test, share: scale * emphasised(test) }));
  });
}

/**
 * Where complaints about one theme changed, an analyst asks what else did. A test that is beyond chance no longer needs
 * its allowance, and passes it on to the other themes in the same rows (Bretz and others' graphical procedure).
 */
function withPassedOn(tests: readonly Test[]): Test[] {
  return [...groupBy(tests, ({ comparison }) => comparison).values()].flatMap((own) => {
    const complaints = own.filter(({ measure }) => measure.name.measure === 'complaints');
    const heirs = complaints.filter((test) => adjusted(test) > ALLOWANCE);
    const freed = sumOf(complaints, (test) => (heirs.includes(test) ? 0 : 1 / test.penalty));
    return own.map((test) =>
      heirs.includes(test) ? { ...test, penalty: 1 / (1 / test.penalty + freed / heirs.length) } : test,
    );
  });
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
