/**
 * One cause shows in many tests: if Harbour got worse, then so did the whole, and every other branch is better than the
 * rest. So for each theme or emotion, a test counts only if it holds without the rows that earlier ones have singled out.
 */
import { groupBy, highest } from '../../../base';
import { Sample } from '../../../base/statistics/sample';
import { chanceOf } from '../../../base/statistics/significance';
import type { Observation } from '../measures';
import { adjusted, ALLOWANCE, byUsefulness, hasEnough, rankOf, type Test } from './search';

/** For each theme or emotion. Each takes a pass over the rows. */
const MAX_RETESTS = 40;

const isChange = ({ comparison }: Test) => comparison.kind === 'change';
const isOverallChange = (test: Test) => isChange(test) && test.comparison.where.length === 0;
const isRise = ({ value, against }: Test) => value > against;

/** The tests of `rows` that are beyond chance, each cause once. */
export function distinctFindings(tests: readonly Test[], rows: readonly Observation[]): Test[] {
  const significant = tests
    .filter((test) => adjusted(test) <= ALLOWANCE)
    .map((test) => fromTheHigherSide(narrowed(test, tests)));
  // A change within a group makes it differ too, and the change says more.
  significant.sort((a, b) => rankOf(a) - rankOf(b) || Number(isChange(b)) - Number(isChange(a)) || byUsefulness(a, b));
  const topics = groupBy(significant, ({ measure: { name } }) => JSON.stringify([name.theme, name.emotion]));
  return [...topics.values()].flatMap((topic) => {
    const [kept, explained]: [Test[], Set<Observation>] = [[], new Set()];
    let retests = 0;
    for (const test of topic) {
      if (kept.some((earlier) => covers(earlier, test))) continue;
      if (explained.size > 0 && (++retests > MAX_RETESTS || chanceWithout(test, explained) * test.penalty > ALLOWANCE))
        continue;
      kept.push(test);
      for (const row of singledOut(test, rows)) explained.add(row);
    }
    return kept;
  });
}

function fromTheHigherSide(test: Test): Test {
  const { comparison, value, against } = test;
  return comparison.mirror && !isRise(test)
    ? { ...test, comparison: comparison.mirror, value: against, against: value }
    : test;
}

/** A group has one change at most, and none that only goes along with a change of the whole. */
function covers(earlier: Test, later: Test): boolean {
  if (!isChange(earlier) || !isChange(later)) return false;
  const isAlong = earlier.measure !== later.measure || isRise(earlier) === isRise(later);
  return earlier.comparison.whole === later.comparison.whole || (isOverallChange(earlier) && isAlong);
}

/** A change of the whole is told of one group, if that shows it plainly and the other rows show no sign of it. */
function narrowed(test: Test, tests: readonly Test[]): Test {
  if (!isOverallChange(test)) return test;
  const alike = tests.filter(
    (each) =>
      each.measure === test.measure &&
      isChange(each) &&
      !isOverallChange(each) &&
      isRise(each) === isRise(test) &&
      (adjusted(each) <= ALLOWANCE ||
        (each.chance < test.chance && each.comparison.selection.period === test.comparison.selection.period)),
  );
  const [within] = highest(alike, 1, (each) => -adjusted(each));
  if (!within || chanceWithout(test, new Set(within.comparison.whole)) <= ALLOWANCE) return test;
  return adjusted(within) <= ALLOWANCE ? within : { ...within, chance: test.chance, penalty: test.penalty };
}

/** 1 if too few rows are left, or they lean the other way. */
function chanceWithout(test: Test, left: ReadonlySet<Observation>): number {
  const sampleOf = (rows: readonly Observation[]) => Sample.of(without(rows, left), test.measure.valueOf);
  const contrast = sampleOf(test.comparison.own()).againstRestOf(sampleOf(test.comparison.whole));
  return hasEnough(contrast) && contrast.own.mean > contrast.other.mean === isRise(test) ? chanceOf(contrast) : 1;
}

/** Of a group's change, the side that is less like the other groups. */
function singledOut(test: Test, rows: readonly Observation[]): readonly Observation[] {
  if (isOverallChange(test)) return [];
  const { comparison, measure, value, against } = test;
  const own = comparison.own();
  if (!isChange(test)) return own;
  const usual = Sample.of(without(rows, new Set(comparison.whole)), measure.valueOf).moments.mean;
  return Math.abs(against - usual) > Math.abs(value - usual) ? without(comparison.whole, new Set(own)) : own;
}

function without(rows: readonly Observation[], left: ReadonlySet<Observation>): Observation[] {
  return rows.filter((row) => !left.has(row));
}
