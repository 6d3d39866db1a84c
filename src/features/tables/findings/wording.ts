import { capitalised, listed, shortened, singleSpaced } from '../../../base';
import { adjectiveOf, formatScore } from '../../../emotion';
import { nameOfPeriod } from '../dates';
import { onScaleOf } from '../measures';
import { OVERALL } from '../themes/types';
import { namesIn, NO_GROUP, type MeasureName, type SummarySettings } from '../types';
import type { Comparison } from './comparisons';
import type { Test } from './search';

/** One is "at" the values of such a column. */
const PLACE = /^(?:branch|store|shop|site|location|restaurant|hotel|office|school|library|venue|clinic|hospital)$/i;
const MAX_NAME_LENGTH = 80;

const named = (name: string) => shortened(singleSpaced(name), MAX_NAME_LENGTH);

export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** "Wait times" is "wait times" inside a sentence, and "Wi-Fi" and "IT support" stay. */
export function themeInSentence(theme: string): string {
  if (theme === OVERALL) return 'the overall experience';
  return named(/^\p{Lu}\P{Lu}+$/u.test(theme) ? theme.toLowerCase() : theme);
}

/** With several columns of answers, a sentence starts with the one that it is about. */
export function sentenceOf(column: string | undefined, text: string): string {
  return column === undefined ? capitalised(text) : `“${named(column)}”: ${text}`;
}

function placeOf(where: Comparison['where']): { opening: string; isPlace: boolean } {
  const [column = '', value = NO_GROUP] = where[0] ?? [];
  const isPlace = where.length === 1 && PLACE.test(column) && value !== NO_GROUP;
  const conditions = where.map((pair) => pair.map(named).join(' is '));
  return { isPlace, opening: isPlace ? `at ${named(value)}` : `where ${listed(conditions)}` };
}

function claimOf({ measure, theme = '', emotion = 'valence' }: MeasureName, figure: string): string {
  return {
    complaints: `${figure} complain about ${themeInSentence(theme)}`,
    praise: `${figure} praise ${themeInSentence(theme)}`,
    negative: `${figure} are negative`,
    high: `${figure} sound ${adjectiveOf(emotion)}`,
    mean: `mean ${emotion} is ${figure}`,
  }[measure];
}

/** With as many decimals as it takes to tell them apart. */
function figuresOf({ measure: { name }, value, against }: Test): string[] {
  const { measure, emotion = 'valence' } = name;
  const written = (extra: number) =>
    [value, against].map((each) =>
      measure === 'mean' ? formatScore(emotion, onScaleOf(emotion, each), 2 + extra) : percent(each, extra),
    );
  return [0, 1].map(written).find(([own, other]) => own !== other) ?? written(2);
}

export function textOf(test: Test, { period: unit = 'day' }: SummarySettings): string {
  const { kind, where, rival, isLasting, selection } = test.comparison;
  const [own = '', other = ''] = figuresOf(test);
  const { opening, isPlace } = placeOf(where);
  const claim = `${where.length > 0 ? opening : 'overall'}, ${claimOf(test.measure.name, own)}`;
  if (kind === 'difference') {
    const elsewhere = isPlace ? 'elsewhere' : 'in the other rows';
    return `${claim}, against ${other} ${rival === undefined ? elsewhere : `${isPlace ? 'at' : 'for'} ${named(rival)}`}.`;
  }
  const { period = '', lastPeriod } = selection;
  const during = (start: string) => `${unit === 'day' ? 'on' : 'in'} ${nameOfPeriod(start, unit)}`;
  if (!isLasting) return `${claim} ${during(period)}, against ${other} at other times.`;
  const when = period === lastPeriod ? during(period) : `from ${nameOfPeriod(period, unit)} on`;
  return `${claim} ${when}, ${test.value > test.against ? 'up' : 'down'} from ${other} ${rival === undefined ? 'before' : during(rival)}.`;
}

/** What was searched, as "by branch or over time". */
export function searchedIn(kinds: readonly Comparison['kind'][], { groupBy }: SummarySettings): string {
  const columns = kinds.includes('difference') ? namesIn(groupBy).map((name) => `by ${named(name)}`) : [];
  return listed([...columns, ...(kinds.includes('change') ? ['over time'] : [])], 'disjunction');
}
