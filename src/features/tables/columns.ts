import { parseCode } from '../../documents/table/answers';
import type { RowSource } from '../../documents/table/rows';
import { DatePoll } from './dates';
import type { ColumnDescription } from './types';
import { parseWeight } from './weights';

const SAMPLE_ROWS = 1000;
const MAX_EXAMPLE_LENGTH = 100;
const DATE_TITLE = /date|(?:^|[\s_.])(?:day|at|when|year)$|time ?stamp|created|submitted/i;

/** What a picker shows of each column, from the first rows. */
export async function describeColumns(table: RowSource): Promise<ColumnDescription[]> {
  const columns = (table.paths ?? table.columns).map((name) => ({
    name,
    values: new Set<string>(),
    dates: new DatePoll(DATE_TITLE.test(name)),
    words: 0,
  }));
  let rows = 0;
  for await (const { cells, nested, line } of table.rows()) {
    for (const column of columns) {
      const cell = (cells.get(column.name) ?? nested?.get(column.name))?.trim() ?? '';
      if (cell !== '') column.values.add(cell.slice(0, MAX_EXAMPLE_LENGTH));
      column.dates.add(cell, line);
      column.words += cell.match(/\p{L}+/gu)?.length ?? 0;
    }
    if (++rows === SAMPLE_ROWS) break;
  }
  return columns.map(({ name, values, dates, words }) => ({
    name,
    example: [...values][0] ?? '',
    distinct: values.size,
    words: words / Math.max(1, rows),
    names: [...values].some((value) => Number.isNaN(parseCode(value))) ? [...values].sort() : undefined,
    isOfDates: dates.isOfDates,
    isOfYears: dates.isOfYears,
    isOfWeights: values.size > 0 && [...values].every((value) => !Number.isNaN(parseWeight(value))),
    needsOrder: dates.needsOrder,
  }));
}
