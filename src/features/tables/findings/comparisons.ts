/** The comparisons that are searched for findings. They depend on the rows' places, and never on their scores. */
import { groupBy, highest, itemAt, lastOf } from '../../../base';
import type { Observation } from '../measures';
import { namesIn, NO_DATE, type Selection, type SummarySettings } from '../types';

type Rows = readonly Observation[];

export interface Comparison {
  readonly kind: 'difference' | 'change';
  /** What `own` gives. */
  readonly selection: Selection;
  /** The grouping columns that pick the rows, each with its value. */
  readonly where: readonly (readonly [column: string, value: string])[];
  /** The rows of both sides. */
  readonly whole: Rows;
  /** Made on demand, since all of them together would be many times the table. */
  readonly own: () => Rows;
  /** The name of the other side, where it is one group or one period. */
  readonly rival?: string;
  /** Of a change: the own rows run from their period to the end. */
  readonly isLasting?: boolean;
  /** Its part of the allowance for chance, in no particular unit. */
  readonly share: number;
  /** Of a difference between two groups alone: the same comparison, as it is told of the other. */
  readonly mirror?: Comparison;
}

/** An analyst asks first whether the later half differs from the earlier, so that has most of a trend's allowance. */
const TREND_SHARES = { halves: 0.8, otherCuts: 0.1, singlePeriods: 0.1 };
/** Beside 1 for the values of one grouping column. */
const PAIRS_SHARE = 0.5;
const MAX_CUTS = 24;

type Scope = Pick<Comparison, 'selection' | 'where' | 'whole'>;

export function comparisonsIn(rows: Rows, settings: SummarySettings): Comparison[] {
  const names = namesIn(settings.groupBy);
  const split = (by: string | undefined, where: (row: Observation) => Scope['where']): Scope[] =>
    [...groupBy(rows, ({ place }) => (by === undefined ? place.group : place.groups?.[names.indexOf(by)]))].map(
      ([group, whole]) => ({ selection: { by, group }, where: where(itemAt(whole, 0)), whole }),
    );
  const valuesIn = (some: readonly string[]) => (row: Observation) =>
    some.map((name) => [name, row.place.groups?.[names.indexOf(name)] ?? row.place.group ?? ''] as const);
  const groups = names.length > 0 ? split(undefined, valuesIn(names)) : [];
  const margins = names.length > 1 ? names.map((name) => split(name, valuesIn([name]))) : [];
  const groupings = [
    ...margins.map((scopes) => ({ scopes, share: 1, baseline: undefined })),
    { scopes: groups, share: margins.length > 0 ? PAIRS_SHARE : 1, baseline: settings.baseline },
  ].filter(({ scopes }) => scopes.length > 1);
  return [
    ...changesIn({ selection: {}, where: [], whole: rows }),
    ...groupings.flatMap(({ scopes, share, baseline }) => [
      ...sharing(share, differencesAmong(scopes, rows, baseline)),
      ...sharing(share, scopes.flatMap(changesIn)),
    ]),
  ];
}

/** So that their shares add up to `total`. */
function sharing(total: number, comparisons: readonly Comparison[]): Comparison[] {
  const sum = comparisons.reduce((all, { share }) => all + share, 0);
  return comparisons.map((each) => ({ ...each, share: (total * each.share) / sum }));
}

function differencesAmong(scopes: readonly Scope[], all: Rows, baseline?: string): Comparison[] {
  const versus = (scope: Scope, rival?: Scope): Comparison => ({
    ...scope,
    kind: 'difference',
    own: () => scope.whole,
    whole: rival ? [...scope.whole, ...rival.whole] : all,
    rival: rival?.selection.group,
    share: 1,
  });
  if (baseline !== undefined) {
    const rival = scopes.find(({ selection }) => selection.group === baseline);
    return rival ? scopes.filter((scope) => scope !== rival).map((scope) => versus(scope, rival)) : [];
  }
  if (scopes.length > 2) return scopes.map((scope) => versus(scope));
  const [first, second] = [itemAt(scopes, 0), itemAt(scopes, 1)];
  return [{ ...versus(first, second), mirror: versus(second, first) }];
}

/** The rows from some period on against those before, and each period against the others. */
function changesIn(scope: Scope): Comparison[] {
  const periods = [...groupBy(scope.whole, ({ place }) => place.period ?? NO_DATE)]
    .filter(([period]) => period !== NO_DATE)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  if (periods.length < 2) return [];
  const whole = periods.flatMap(([, rows]) => rows);
  let passed = 0;
  const spans = periods.map(([period, rows]) => ({ period, start: passed, end: (passed += rows.length) }));
  const changeAt = ({ period, start, end }: (typeof spans)[number], isLasting: boolean): Comparison => ({
    ...scope,
    kind: 'change',
    selection: { ...scope.selection, period, lastPeriod: isLasting ? lastOf(spans).period : period },
    whole,
    own: () => whole.slice(start, isLasting ? undefined : end),
    rival: isLasting && period === spans[1]?.period ? spans[0]?.period : undefined,
    isLasting,
    share: 1,
  });
  const cuts = spans.slice(1);
  const halves = highest(cuts, 1, ({ start }) => -Math.abs(start - whole.length / 2));
  const step = Math.ceil(cuts.length / MAX_CUTS);
  const others = cuts.filter((cut, at) => !halves.includes(cut) && at % step === (cuts.length - 1) % step);
  return sharing(1, [
    ...sharing(
      TREND_SHARES.halves,
      halves.map((cut) => changeAt(cut, true)),
    ),
    ...sharing(
      TREND_SHARES.otherCuts,
      others.map((cut) => changeAt(cut, true)),
    ),
    ...sharing(
      TREND_SHARES.singlePeriods,
      cuts.slice(0, -1).map((span) => changeAt(span, false)),
    ),
  ]);
}
