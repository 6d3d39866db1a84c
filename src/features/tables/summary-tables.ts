import { shortened, sum } from '../../base';
import { formatScore, titleOf, type Emotion } from '../../emotion';
import { columnsOf, numberCell, type Table, type TableCell } from '../../presentation/table';
import { partsOf, type Figure, type Part, type Summary } from './types';

const ALL = 'All rows';
const QUARTILES = ['Lower quartile', 'Median', 'Upper quartile'];
const MAX_QUOTE_LENGTH = 300;

export const quoted = (text: string): string => shortened(text, MAX_QUOTE_LENGTH);

export function nameOfPart({ group, period }: Pick<Part, 'group' | 'period'>): string {
  return [group, period].filter((each) => each !== undefined).join(', ') || ALL;
}

export function skippedIn({ skipped }: Part): number {
  return sum(Object.values(skipped));
}

function figureCell(emotion: Emotion, figure: Figure | undefined, isDifference = false): TableCell {
  if (!figure) return { text: '–', isNumber: true };
  const { value, low, high } = figure;
  const format = (score: number) => formatScore(isDifference ? 'valence' : emotion, score, 3);
  if (low === null || high === null) return { text: format(value), isNumber: true };
  const shade = isDifference && low * high > 0 ? 2 * Math.sign(low) : 0;
  return { text: `${format(value)} [${format(low)}, ${format(high)}]`, isNumber: true, shade };
}

/** A table for each emotion, and then the trend, the telling sentences and the counts. A part's link is `~` its index in `partsOf`. */
export function summaryTables(summary: Summary): Table[] {
  const { settings, all, groups, periods } = summary;
  const links = new Map(partsOf(summary).map((part, index) => [part, ~index]));
  const { emotions, groupBy, baseline, trend, period = '' } = settings;
  const parts = [...groups, all];
  const heading = groupBy ?? 'Rows';
  const counted = (part: Part) => [
    { text: nameOfPart(part), link: links.get(part) },
    numberCell(part.scored),
    numberCell(skippedIn(part)),
  ];
  const isCompared = groups.length > 1;
  const compared = ` A difference is from ${baseline === undefined ? 'all the other rows' : `“${baseline}”`}; ▲ and ▼ mark those whose interval leaves out 0.`;
  const byEmotion = emotions.map((emotion): Table => ({
    id: emotion,
    title: titleOf(emotion),
    note: `Brackets hold 95% intervals, which leave out the model's own error.${isCompared ? compared : ''}`,
    columns: columnsOf([heading], ['Scored', 'Skipped', 'Mean', ...(isCompared ? ['Difference'] : []), ...QUARTILES]),
    rows: parts.map((part) => {
      const own = part.emotions[emotion];
      const difference = isCompared ? [figureCell(emotion, own?.difference, true)] : [];
      return [
        ...counted(part),
        figureCell(emotion, own?.mean),
        ...difference,
        ...[own?.q25, own?.median, own?.q75].map((each) => figureCell(emotion, each)),
      ];
    }),
  }));
  const trends: Table = {
    id: 'trend',
    title: 'Trend',
    note: `Means for each ${period} of “${trend ?? ''}”, which is named by its first day.`,
    columns: columnsOf([[groupBy, period].filter(Boolean).join(', ')], ['Scored', 'Skipped', ...emotions.map(titleOf)]),
    rows: periods.map((part) => [
      ...counted(part),
      ...emotions.map((emotion) => figureCell(emotion, part.emotions[emotion]?.mean)),
    ]),
  };
  const [lead = 'valence'] = emotions;
  const telling: Table = {
    id: 'telling',
    title: 'Telling sentences',
    note: `The sentences that go furthest in ${lead}, each from another row. They are the extremes, and not what is typical.`,
    columns: [...columnsOf([heading], ['Row', titleOf(lead)]), { text: 'Sentence' }],
    rows: (groups.length > 0 ? groups : [all]).flatMap((part) => {
      const { highest = [], lowest = [] } = part.emotions[lead] ?? {};
      const others = lowest.filter(({ text }) => !highest.some((each) => each.text === text));
      return [...highest, ...others.toReversed()].map(({ row, text, score }) => [
        { text: nameOfPart(part) },
        { text: String(row), isNumber: true, link: row },
        { text: formatScore(lead, score), isNumber: true },
        { text: quoted(text) },
      ]);
    }),
  };
  const reasons = Object.keys(all.skipped) as (keyof Part['skipped'])[];
  const skips: Table = {
    id: 'skipped',
    title: 'Skipped rows',
    note: 'They are in no figure. Groups that differ here may differ in who answered.',
    columns: columnsOf([heading], reasons),
    rows:
      reasons.length > 0
        ? parts.map((part) => [
            { text: nameOfPart(part) },
            ...reasons.map((reason) => numberCell(part.skipped[reason] ?? 0)),
          ])
        : [],
  };
  return [...byEmotion, ...(periods.length > 0 ? [trends] : []), telling, skips];
}
