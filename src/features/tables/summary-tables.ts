import { sum } from '../../base';
import { MIN_RESPONDENTS } from '../../base/statistics/survey';
import { formatScore, titleOf, type Emotion } from '../../emotion';
import { columnsOf, numberCell, percentCell, type TableCell } from '../../presentation/table';
import { joinGroups } from './groups';
import { masked, MIN_QUOTED_GROUP, quoted } from './privacy';
import { nameOfPart, namesIn, partsOf, type Figure, type Part, type Summary, type SummaryTable } from './types';

const QUARTILES = ['Lower quartile', 'Median', 'Upper quartile'];

export function skippedIn({ skipped }: Part): number {
  return sum(Object.values(skipped));
}

export function figureCell(figure: Figure | undefined, format: (value: number) => string): TableCell {
  if (!figure) return { text: '–', isNumber: true };
  const { value, low, high } = figure;
  const interval = low === null || high === null ? '' : ` [${format(low)}, ${format(high)}]`;
  return { text: format(value) + interval, isNumber: true };
}

export function headingOf({ settings }: Summary): string {
  return joinGroups(namesIn(settings.groupBy)) || 'Rows';
}

/** For each emotion its figures, its trend and its telling sentences, and then the skipped rows. */
export function summaryTables(summary: Summary): SummaryTable[] {
  return [
    ...summary.settings.emotions.flatMap((emotion) => [
      ...figureTables(summary, emotion),
      tellingTable(summary, emotion),
    ]),
    skippedTable(summary),
  ];
}

/** The first emotion, and those of the others that occur. */
export function shownEmotions({ settings, absent }: Summary): Emotion[] {
  return settings.emotions.filter((emotion, at) => at === 0 || !absent.includes(emotion));
}

/** A part's link is `~` its index in `partsOf`. */
export function figureTables(summary: Summary, emotion: Emotion): SummaryTable[] {
  const { settings, all, columns, groups, periods } = summary;
  const { groupBy, baseline, trend = '', period = '', respondent, weight } = settings;
  const links = new Map(partsOf(summary).map((part, index) => [part, ~index]));
  const score = (value: number) => formatScore(emotion, value);
  const [isValence, hasPeople] = [emotion === 'valence', respondent !== undefined];
  const isCompared = groups.some(({ emotions }) => emotions[emotion]?.difference);
  const titles = ['Scored', ...(hasPeople ? ['People'] : []), 'Skipped', ...(isValence ? ['Negative'] : []), 'Mean'];
  const cellsOf = (part: Part) => [
    { text: nameOfPart(part), link: links.get(part) },
    numberCell(part.scored),
    ...(hasPeople ? [numberCell(part.respondents)] : []),
    numberCell(skippedIn(part)),
    ...(isValence ? [figureCell(part.emotions[emotion]?.negative, (share) => percentCell(share).text)] : []),
    figureCell(part.emotions[emotion]?.mean, score),
  ];
  const intervalsIn = (parts: readonly Part[]) =>
    [
      weight !== undefined && `Figures are weighted by “${weight}”.`,
      "Brackets hold 95% intervals, which leave out the model's own error.",
      parts.some(({ respondents }) => respondents > 0 && respondents < MIN_RESPONDENTS) &&
        `There is none where fewer than ${MIN_RESPONDENTS} people answered.`,
    ]
      .filter(Boolean)
      .join(' ');
  const parts = [...groups, ...columns, all];
  const figures = {
    id: emotion,
    emotion,
    title: titleOf(emotion),
    note: `${intervalsIn(parts)}${isCompared ? ` A difference is of the mean, from ${baseline === undefined ? 'all the other rows' : `“${baseline}”`}.` : ''}`,
    columns: columnsOf([headingOf(summary)], [...titles, ...(isCompared ? ['Difference'] : []), ...QUARTILES]),
    rows: parts.map((part) => {
      const own = part.emotions[emotion];
      return [
        ...cellsOf(part),
        ...(isCompared ? [figureCell(own?.difference, (gap) => formatScore('valence', gap))] : []),
        ...[own?.q25, own?.median, own?.q75].map((each) => figureCell(each, score)),
      ];
    }),
  };
  const overTime = {
    id: `${emotion}-trend`,
    emotion,
    title: `${titleOf(emotion)} by ${period}`,
    note: `Each ${period} of “${trend}” is named by its first day. ${intervalsIn(periods)} Some periods stand out by chance, which only the findings allow for.`,
    columns: columnsOf([groupBy === undefined ? period : `${headingOf(summary)}, ${period}`], titles),
    rows: periods.map(cellsOf),
  };
  return periods.length > 0 ? [figures, overTime] : [figures];
}

/** One that `isShared` has no row numbers, no contact details and nothing from a small group. */
export function tellingTable(summary: Summary, emotion: Emotion, isShared = false): SummaryTable {
  const parts = [summary.groups, summary.columns].find(({ length }) => length > 0) ?? [summary.all];
  const quotable = parts.filter(({ respondents }) => !isShared || respondents >= MIN_QUOTED_GROUP);
  return {
    id: `${emotion}-telling`,
    emotion,
    title: 'Telling sentences',
    note: `The sentences that go furthest in ${emotion}, each from another row. They are the extremes, and not what is typical.${
      isShared ? ` Groups of fewer than ${MIN_QUOTED_GROUP} people are not quoted.` : ''
    }`,
    columns: [
      ...columnsOf([headingOf(summary)], [...(isShared ? [] : ['Row']), titleOf(emotion)]),
      { text: 'Sentence' },
    ],
    rows: quotable.flatMap((part) => {
      const { highest = [], lowest = [] } = part.emotions[emotion] ?? {};
      const others = lowest.filter(({ text }) => !highest.some((each) => each.text === text));
      return [...highest, ...others.toReversed()].map(({ row, text, score }) => [
        { text: nameOfPart(part) },
        ...(isShared ? [] : [{ text: String(row), isNumber: true, link: row }]),
        { text: formatScore(emotion, score), isNumber: true },
        { text: quoted(isShared ? masked(text) : text) },
      ]);
    }),
  };
}

export function skippedTable(summary: Summary): SummaryTable {
  const { all, columns, groups } = summary;
  const reasons = Object.keys(all.skipped) as (keyof Part['skipped'])[];
  return {
    id: 'skipped',
    title: 'Skipped rows',
    note: 'They are in no figure. Groups that differ here may differ in who answered.',
    columns: columnsOf([headingOf(summary)], reasons),
    rows: (reasons.length > 0 ? [...groups, ...columns, all] : []).map((part) => [
      { text: nameOfPart(part) },
      ...reasons.map((reason) => numberCell(part.skipped[reason] ?? 0)),
    ]),
  };
}
