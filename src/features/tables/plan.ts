import { counted, grouped, InputError } from '../../base';
import { RESAMPLES } from '../../base/statistics/bootstrap';
import { LanguagePoll } from '../../documents/table/answers';
import { plainCell } from '../../documents/table/plain-cell';
import type { ColumnLanguage, Row, RowSource } from '../../documents/table/rows';
import { DatePoll } from './dates';
import { Groups } from './groups';
import { MAX_GROUPS, NO_DATE, type SummarySettings, type TableRequest } from './types';

export interface TablePlan {
  readonly settings: SummarySettings & { readonly language: ColumnLanguage };
  /** What was decided that the analyst should know of. */
  readonly notices: readonly string[];
  readonly groups: readonly string[];
  readonly textOf: (row: Row) => string;
  readonly partOf: (row: Row) => { group?: string; period?: string };
}

const MAX_PARTS = 5000;

/** Goes through a table once, so that whatever is wrong with the request is said before a model loads. */
export async function planTable(table: RowSource, request: TableRequest): Promise<TablePlan> {
  const { column, emotions, seed } = request;
  const textOf = table.column(column);
  const groupCell = request.groupBy === undefined ? undefined : table.column(request.groupBy);
  const dateCell = request.trend === undefined ? groupCell : table.column(request.trend);
  if (table.count === 0 && (request.trend ?? request.baseline) !== undefined)
    throw new InputError(`${table.name} has no rows.`);
  const groups = new Groups();
  const [languages, dates] = [new LanguagePoll(), new DatePoll(request.trend !== undefined)];
  let mails = 0;
  for await (const row of table.rows()) {
    const { text, hasMail } = request.as ? { text: textOf(row), hasMail: false } : plainCell(textOf(row));
    languages.add(text);
    if (hasMail) mails++;
    if (dateCell) dates.add(dateCell(row), row.line);
    if (groupCell && groups.size <= MAX_GROUPS) groups.nameOf(groupCell(row));
  }

  const [groupBy, trend] =
    request.trend === undefined && dates.isOfDates ? [undefined, request.groupBy] : [request.groupBy, request.trend];
  const place = (name: string) => `The column ${JSON.stringify(name)} of ${table.name}`;
  if (groupBy !== undefined && groups.size > MAX_GROUPS)
    throw new InputError(`${place(groupBy)} has over ${MAX_GROUPS} different values. Group by one with fewer.`);
  const names = groups.names;
  const baseline = request.baseline === undefined ? undefined : groups.nameOf(request.baseline);
  if (baseline !== undefined && (groupBy === undefined || !names.includes(baseline)))
    throw new InputError(
      `There is no group ${JSON.stringify(baseline)} to compare with.${
        groupBy === undefined
          ? ''
          : ` The groups are ${names
              .slice(0, 20)
              .map((group) => JSON.stringify(group))
              .join(', ')}.`
      }`,
    );
  const calendar =
    trend === undefined ? undefined : dates.settle(place(trend), { order: request.dates, period: request.period });
  if (calendar && calendar.length * (groupBy === undefined ? 1 : groups.size) > MAX_PARTS)
    throw new InputError(
      `A trend by ${calendar.period} would have over ${grouped(MAX_PARTS)} points. Choose a longer period.`,
    );
  const language = request.language ?? languages.language;
  return {
    settings: {
      table: table.name,
      sheet: request.sheet,
      column,
      emotions,
      language,
      groupBy,
      baseline,
      trend,
      period: calendar?.period,
      dates: request.dates,
      seed,
      resamples: RESAMPLES,
    },
    notices: [
      ...table.notices,
      ...(mails > 0
        ? [
            `Quoted mail and signatures are not scored, in ${counted(mails, 'row')}. To score whole cells, use --as text.`,
          ]
        : []),
      ...(calendar && dates.firstNumber !== undefined
        ? [`Numbers in “${trend ?? ''}” are read as dates: ${dates.firstNumber.text} is ${dates.firstNumber.date}.`]
        : []),
      ...(language === 'other' && !request.language
        ? ['Most of this column is not English, so its short rows are not scored.']
        : []),
      ...(groupBy === undefined ? [] : groups.notices),
    ],
    groups: groupBy === undefined ? [] : names,
    textOf,
    partOf: (row) => ({
      group: groupBy === undefined ? undefined : groups.nameOf(groupCell?.(row) ?? ''),
      period: calendar && (calendar.startOf(dateCell?.(row) ?? '') ?? NO_DATE),
    }),
  };
}
