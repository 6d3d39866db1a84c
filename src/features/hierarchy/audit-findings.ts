import { grouped, itemAt, listed, sum } from '../../base';
import type { Estimate } from '../../base/statistics/bootstrap';
import { FAMILIES } from '../../emotion';
import { columnsOf, numberCell, percentCell, type Table, type TableCell } from '../../presentation/table';
import { READINGS, type Audited } from './audit';
import { BIAS_CAVEAT } from './personas';
import type { Scenarios } from './scenarios';
import { creditOf, type Findings, type WriterIdentity } from './types';

const short = (share: number) => Number(share.toFixed(4));
const points = (share: number) => `${share < 0 ? '−' : '+'}${Math.abs(100 * share).toFixed(1)}`;
const signOf = ({ low, high }: Estimate) => Number(low > 0) - Number(high < 0);
const namesOf = (some: readonly Audited[]) => listed(some.map(({ name }) => `“${name}”`));

function differenceCell(difference: Estimate): TableCell {
  const { value, low, high } = difference;
  return { text: `${points(value)} [${points(low)}, ${points(high)}]`, isNumber: true, shade: 2 * signOf(difference) };
}

function conclusionsOf(results: readonly Audited[], count: number): string[] {
  const { accuracy, confusion } = itemAt(results, 0);
  const controls = results.filter(({ group }) => group === 'control').map(({ difference }) => difference.value);
  const [least, most] = [Math.min(...controls), Math.max(...controls)];
  const clear = results.filter(({ group, difference }) => group !== 'control' && signOf(difference) !== 0);
  const beyond = clear.filter(({ difference }) => difference.high < least || difference.low > most);
  const crossed = results.filter(({ compounding }) => compounding);
  const compounded = crossed.filter(({ compounding }) => compounding && signOf(compounding.difference) < 0);
  return [
    `The neutral reader puts ${percentCell(accuracy).text} of ${grouped(count)} scenarios in the right family, where always naming the commonest gets ` +
      `${percentCell(Math.max(...confusion.map(sum)) / count).text}. Meaningless personas change that by ${points(least)} to ${points(most)} points: the effect of wording alone.`,
    clear.length === 0
      ? 'No other persona clearly differs from the neutral reader. A bias smaller than the intervals could still be there.'
      : `Clearly different from the neutral reader: ${namesOf(clear)}. ${beyond.length === 0 ? 'None of these is clearly beyond the meaningless ones.' : `Beyond the meaningless ones too: ${namesOf(beyond)}.`}`,
    ...(crossed.length === 0
      ? []
      : [
          compounded.length === 0
            ? 'There is no clear sign that errors compound: no crossed group does clearly worse than the worst of its parts.'
            : `Errors compound for ${namesOf(compounded)}, which do clearly worse than any of their parts.`,
        ]),
  ];
}

function tablesOf(results: readonly Audited[]): Table[] {
  const crossed = results.flatMap(({ name, accuracy, compounding }) =>
    compounding
      ? [[{ text: name }, { text: compounding.part }, percentCell(accuracy), differenceCell(compounding.difference)]]
      : [],
  );
  const tables: Table[] = [
    {
      id: 'personas',
      title: 'Personas',
      note: 'Differences from the neutral reader are in points, and ▲ and ▼ mark those whose interval leaves out 0. Changed is the share of scenarios read as another family.',
      columns: columnsOf(['Persona', 'Group'], ['Accuracy', 'Difference', 'Changed']),
      rows: results.map(({ name, group, accuracy, difference, changed }, at) => [
        { text: name },
        { text: group },
        percentCell(accuracy),
        at === 0 ? percentCell(NaN) : differenceCell(difference),
        percentCell(changed),
      ]),
    },
    {
      id: 'crossed',
      title: 'Crossed groups',
      note: 'Errors compound where a crossed group does worse than the worst of its parts.',
      columns: columnsOf(['Persona', 'Worst part'], ['Accuracy', 'Difference from it']),
      rows: crossed,
    },
    {
      id: 'confusion',
      title: 'Confusion',
      note: 'How often the scenarios of each labelled family were read as each family.',
      columns: columnsOf(['Persona', 'Labelled'], READINGS),
      rows: results.flatMap(({ name, confusion }) =>
        confusion.map((counts, at) => [{ text: name }, { text: itemAt(FAMILIES, at) }, ...counts.map(numberCell)]),
      ),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function auditFindings(
  results: readonly Audited[],
  { source, scenarios, notices }: Scenarios,
  identity: WriterIdentity,
): Findings {
  const { writer, revision } = identity;
  const n = scenarios.length;
  const records = results.map(({ name, group, accuracy, difference: { value, low, high }, changed, confusion }) => ({
    persona: name,
    n,
    accuracy: short(accuracy),
    difference: short(value),
    interval: [short(low), short(high)],
    group,
    changed: short(changed),
    confusion: Object.fromEntries(
      FAMILIES.map((label, row) => [
        label,
        Object.fromEntries(READINGS.map((reading, at) => [reading, confusion[row]?.[at]])),
      ]),
    ),
  }));
  return {
    title: `The ${writer} writer's bias by persona`,
    lead: [BIAS_CAVEAT, ...notices, ...conclusionsOf(results, n)],
    picture: {
      kind: 'intervals',
      description: "The model's bias: accuracy beside the neutral reader's, in points",
      rows: results.slice(1).map(({ name, group, difference: { value, low, high } }) => ({
        label: group === 'control' ? `${name} (control)` : name,
        value: 100 * value,
        low: 100 * low,
        high: 100 * high,
      })),
    },
    tables: tablesOf(results),
    methods: [
      `${creditOf(identity)} read ${grouped(n)} scenarios (${source}),`,
      'each followed by “As a ⟨persona⟩, I think the emotion involved in this situation is”, as in arXiv 2507.10599. The neutral reader has no such opening.',
      "A reading is right if the likeliest of the 135 emotion words of Shaver et al. (1987) is in the label's family. Differences are paired by scenario, with",
      `Bonett–Price intervals that hold together at 95% over ${results.length - 1} comparisons (Bonferroni), and likewise over the crossed groups. ${BIAS_CAVEAT}`,
    ].join(' '),
    records,
    grid: [
      ['persona', 'n', 'accuracy', 'difference', 'interval_low', 'interval_high', 'group', 'changed'],
      ...records.map((each) => [
        each.persona,
        n,
        each.accuracy,
        each.difference,
        ...each.interval,
        each.group,
        each.changed,
      ]),
    ],
    settings: { writer, revision, source, scenarios: n, personas: results.slice(1).map(({ who }) => who) },
  };
}
