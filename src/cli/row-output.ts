import type { Emotion, Scores } from '../core/emotions';
import type { SkipReason } from '../core/sentence';
import type { Row } from '../formats/rows';
import { csvLine, type Cell } from '../report/csv';
import type { Format } from './options';
import type { Printer } from './sentence-output';
import { scoreCells, scoreColumns, TerminalTable } from './terminal-table';

export interface RowResult {
  readonly row: Row;
  readonly scores: Scores | null;
  readonly skipped?: SkipReason;
}

export function rowPrinter(format: Format, emotions: readonly Emotion[], rows: readonly Row[]): Printer<RowResult> {
  return { jsonl, csv, table }[format](emotions, rows);
}

/** The fields go out as they were typed: parsing and printing them again would round long numbers. */
function jsonl(): Printer<RowResult> {
  return {
    header: '',
    print: ({ row, scores, skipped }) =>
      `{"row":${String(row.row)},"fields":${row.fieldsJson},${JSON.stringify({ scores, skipped }).slice(1)}\n`,
  };
}

function csv(emotions: readonly Emotion[], rows: readonly Row[]): Printer<RowResult> {
  const columns = [...new Set(rows.flatMap(({ fields }) => Object.keys(fields)))];
  const unused = (name: string): string => (columns.includes(name) ? unused(`undertone_${name}`) : name);
  return {
    header: csvLine([unused('row'), ...columns, ...emotions.map(unused), unused('skipped')]),
    print: ({ row, scores, skipped }) =>
      csvLine([
        row.row,
        ...columns.map((column) => cellOf(row, column)),
        ...emotions.map((emotion) => scores?.[emotion]),
        skipped,
      ]),
  };
}

function cellOf({ fields, fieldsJson }: Row, column: string): Cell {
  const value = Object.hasOwn(fields, column) ? fields[column] : undefined;
  if (typeof value === 'string' || value === undefined || value === null) return value;
  if (typeof value !== 'number') return JSON.stringify(value);
  // Quoting every number keeps it as typed.
  const quoted = fieldsJson.replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g, (token) =>
    token.startsWith('"') ? token : `"${token}"`,
  );
  return (JSON.parse(quoted) as Record<string, string>)[column];
}

function table(emotions: readonly Emotion[]): Printer<RowResult> {
  const layout = new TerminalTable([{ title: 'row', width: 5 }, ...scoreColumns(emotions)]);
  return {
    header: layout.header('text'),
    print: ({ row, scores, skipped }) =>
      layout.row(
        [String(row.row), ...scoreCells(emotions, scores)],
        skipped ? `(not scored: ${skipped}) ${row.text}` : row.text,
      ),
  };
}
