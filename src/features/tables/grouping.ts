import { grouped, InputError } from '../../base';
import { folded } from '../../documents/table/columns';
import type { Row, RowSource } from '../../documents/table/rows';
import { DatePoll } from './dates';
import { Groups, joinGroups, keyOfGroup } from './groups';
import { MAX_GROUPS, namesIn, NO_DATE, type ColumnNames, type Grouping, type Placement } from './types';
import { parseWeight, WeightPoll } from './weights';

export interface GroupingPlan {
  readonly settings: Grouping;
  /** What was decided that the analyst should know of. */
  readonly notices: readonly string[];
  readonly groups: readonly string[];
  readonly partOf: (row: Row) => Placement;
}

const MAX_GROUPING_COLUMNS = 2;
const MAX_PARTS = 5000;
const MAX_GROUPS_LISTED = 20;

/** Each column once, however it is spelled. */
export function distinctNames(names?: ColumnNames): string[] {
  return namesIn(names).filter((name, at, all) => all.findIndex((each) => folded(each) === folded(name)) === at);
}

/** As the settings record them: one name is a string. */
export function recorded(names: readonly string[]): ColumnNames {
  return names.length === 1 ? names.join() : names;
}

/** Goes through a table, to find where each row belongs. */
export async function planGrouping(table: RowSource, request: Grouping): Promise<GroupingPlan> {
  const { weight, respondent } = request;
  const columnOf = (name: string, saidToHoldDates = false) => ({
    name,
    cellOf: table.column(name),
    groups: new Groups(),
    dates: new DatePoll(saidToHoldDates),
  });
  const asked = distinctNames(request.groupBy).map((name) => columnOf(name));
  const askedTrend = request.trend === undefined ? undefined : columnOf(request.trend, true);
  const weights =
    weight === undefined ? undefined : { cellOf: table.column(weight), poll: new WeightPoll(table.name, weight) };
  const respondentOf = respondent === undefined ? undefined : table.column(respondent);
  if (table.count === 0 && (request.trend ?? request.baseline) !== undefined)
    throw new InputError(`${table.name} has no rows.`);
  if (asked.length > 0 || askedTrend || weights)
    for await (const row of table.rows()) {
      for (const { cellOf, groups } of asked) if (groups.size <= MAX_GROUPS) groups.nameOf(cellOf(row));
      for (const { cellOf, dates } of askedTrend ? [askedTrend] : asked) dates.add(cellOf(row), row.line);
      weights?.poll.add(weights.cellOf(row), row.line);
    }

  const trend = askedTrend ?? asked.find(({ dates }) => dates.isOfDates);
  const columns = asked.filter((column) => column !== trend);
  if (columns.length > MAX_GROUPING_COLUMNS) throw new InputError('Group by one column or two, besides one of dates.');
  for (const { name, groups } of columns)
    if (groups.size > MAX_GROUPS)
      throw new InputError(
        `The column ${JSON.stringify(name)} of ${table.name} has over ${MAX_GROUPS} different values. Group by one with fewer.`,
      );
  const groupsOf = (row: Row) => columns.map(({ cellOf, groups }) => groups.nameOf(cellOf(row)));
  const names = columns.length > 1 ? await pairsIn(table, groupsOf) : (columns[0]?.groups.names ?? []);
  const lines = Math.max(1, names.length);
  const calendar = trend?.dates.settle(table.name, trend.name, { order: request.dates, period: request.period }, lines);
  if (calendar && calendar.length * lines > MAX_PARTS)
    throw new InputError(
      `A trend by ${calendar.period} would have over ${grouped(MAX_PARTS)} points. Choose a longer period.`,
    );
  return {
    settings: {
      groupBy: columns.length === 0 ? undefined : recorded(columns.map(({ name }) => name)),
      baseline: request.baseline === undefined ? undefined : groupNamed(request.baseline, names),
      trend: trend?.name,
      period: calendar?.period,
      dates: request.dates,
      weight,
      respondent,
    },
    notices: [
      ...(calendar?.notices ?? []),
      ...columns.flatMap(({ groups }) => groups.notices),
      ...(weights?.poll.settle() ?? []),
    ],
    groups: names,
    partOf(row) {
      const groups = groupsOf(row);
      const id = respondentOf?.(row).trim();
      return {
        groups,
        group: groups.length === 0 ? undefined : joinGroups(groups),
        period: calendar && (calendar.startOf(trend?.cellOf(row) ?? '') ?? NO_DATE),
        weight: weights && parseWeight(weights.cellOf(row)),
        respondent: id === '' ? undefined : id,
      };
    },
  };
}

async function pairsIn(table: RowSource, groupsOf: (row: Row) => string[]): Promise<string[]> {
  const names = new Set<string>();
  for await (const row of table.rows())
    if (names.add(joinGroups(groupsOf(row))).size > MAX_GROUPS)
      throw new InputError(`Those two columns of ${table.name} make over ${MAX_GROUPS} groups. Group by one of them.`);
  return [...names];
}

function groupNamed(typed: string, names: readonly string[]): string {
  const found = names.find((name) => keyOfGroup(name) === keyOfGroup(typed));
  if (found !== undefined) return found;
  const listed = names.slice(0, MAX_GROUPS_LISTED).map((name) => JSON.stringify(name));
  throw new InputError(
    `There is no group ${JSON.stringify(typed)} to compare with.${names.length > 0 ? ` The groups are ${listed.join(', ')}.` : ''}`,
  );
}
