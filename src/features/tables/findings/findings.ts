import { groupBy, highest, listed } from '../../../base';
import { Sample } from '../../../base/statistics/sample';
import { MIN_RESPONDENTS } from '../../../base/statistics/survey';
import { rounded } from '../../../emotion';
import { absentFrom, onScaleOf, valueFor, type Observation } from '../measures';
import { namesIn, type Finding, type MeasureName, type Summary, type SummarySettings } from '../types';
import { distinctFindings } from './distinct';
import { adjusted, byUsefulness, testAll, type Test } from './search';
import { percent, searchedIn, sentenceOf, textOf, themeInSentence } from './wording';

const MAX_FINDINGS = 5;
const MAX_COMPLAINTS_NAMED = 3;

/** What an analyst should read first. Each column of answers is searched by itself, within one allowance for chance. */
export function findingsIn(
  observations: readonly Observation[],
  settings: SummarySettings,
): Pick<Summary, 'findings' | 'comparisons'> {
  const columns = [...groupBy(observations, ({ place }) => place.column)].map(([column, rows]) => ({ column, rows }));
  const tests = testAll(
    columns.map(({ rows }) => rows),
    settings,
  );
  const found = columns
    .flatMap(({ column, rows }, at) => distinctFindings(tests[at] ?? [], rows).map((test) => ({ column, test })))
    .sort((a, b) => byUsefulness(a.test, b.test))
    .map(({ column, test }) => findingOf(column, test, settings));
  const overall = columns.flatMap(({ column, rows }) => overallFindings(column, rows, settings));
  const closing = [...nullFindings(found, tests.flat(), observations, settings), ...overall];
  // Differences in one more emotion must not crowd out that nothing changed, or what most people complain of.
  const room = Math.max(1, MAX_FINDINGS - closing.length, found.filter(({ measure }) => measure !== 'high').length);
  return {
    findings: [...found.slice(0, room), ...closing].slice(0, MAX_FINDINGS),
    comparisons: tests.flat().length,
  };
}

function findingOf(column: string | undefined, test: Test, settings: SummarySettings): Finding {
  const { comparison, measure } = test;
  const shown = (mean: number) => rounded(measure.name.measure === 'mean' ? onScaleOf('valence', mean) : mean);
  return {
    kind: comparison.kind,
    text: sentenceOf(column, textOf(test, settings)),
    column,
    ...comparison.selection,
    ...measure.name,
    value: shown(test.value),
    against: shown(test.against),
    p: Number(adjusted(test).toPrecision(2)),
  };
}

/** Says so where groups or periods were asked for, and nothing was found or nothing could be tested. */
function nullFindings(
  found: readonly Finding[],
  tests: readonly Test[],
  rows: readonly Observation[],
  settings: SummarySettings,
): Finding[] {
  const { emotions } = settings;
  const obstacle =
    absentFrom(rows, emotions).length === emotions.length
      ? `hardly any row has ${listed(emotions, 'disjunction')}`
      : `a comparison needs ${MIN_RESPONDENTS} people on each side`;
  const asked = [
    ...(namesIn(settings.groupBy).length > 0 ? (['difference'] as const) : []),
    ...(settings.trend === undefined ? [] : (['change'] as const)),
  ];
  const isFound = (kind: Finding['kind']) =>
    found.some((each) => each.kind === kind || (kind === 'difference' && each.group !== undefined));
  const lacking = asked.filter((kind) => !isFound(kind));
  const tested = lacking.filter((kind) => tests.some(({ comparison }) => comparison.kind === kind));
  const untested = lacking.filter((kind) => !tested.includes(kind));
  return [
    tested.length > 0 &&
      `No difference beyond chance ${searchedIn(tested, settings)}${tested.join() === 'change' ? ': nothing changed' : ''}.`,
    untested.length > 0 && `No difference beyond chance can be shown ${searchedIn(untested, settings)}: ${obstacle}.`,
  ].flatMap((text) => (text === false ? [] : { kind: 'none', text }));
}

/** The commonest complaints, or without any the share who are negative. */
function overallFindings(
  column: string | undefined,
  rows: readonly Observation[],
  { emotions }: SummarySettings,
): Finding[] {
  const measured = (name: MeasureName) => ({
    ...name,
    value: rounded(Sample.of(rows, valueFor(name, emotions)).moments.mean),
  });
  const themes = [...new Set(rows.flatMap(({ complaints = [] }) => complaints))].sort();
  const [first, ...next] = highest(
    themes.map((theme) => measured({ measure: 'complaints', theme })),
    MAX_COMPLAINTS_NAMED,
    ({ value }) => value,
  );
  const told = (text: string, name: MeasureName): Finding[] => [
    { kind: 'overall', text: sentenceOf(column, text), column, ...name },
  ];
  if (first) {
    const about = ({ theme = '' }: MeasureName) => `about ${themeInSentence(theme)}`;
    const others = next.map((each) => `${percent(each.value)} ${about(each)}`);
    return told(`in all, ${listed([`${percent(first.value)} complain ${about(first)}`, ...others])}.`, first);
  }
  if (!emotions.includes('valence')) return [];
  const negative = measured({ measure: 'negative', emotion: 'valence' });
  return told(`in all, ${percent(negative.value)} of the answers are negative.`, negative);
}
