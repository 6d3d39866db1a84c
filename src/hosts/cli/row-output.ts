import { recordsOf, rowsAsCsv, rowsAsJsonl, type RowLayout } from '../../features/tables/export-rows';
import type { ScoredRow } from '../../features/tables/types';
import type { Printer } from '../../presentation/export/lines';
import type { Format } from './options';
import { scoreCells, scoreColumns, TerminalTable } from './terminal-table';

export function rowPrinter(format: Format, layout: RowLayout): Printer<ScoredRow> {
  return { jsonl: rowsAsJsonl, csv: rowsAsCsv, table }[format](layout);
}

function table({ emotions, unit }: RowLayout): Printer<ScoredRow> {
  const layout = new TerminalTable([{ title: 'row', width: 5 }, ...scoreColumns(emotions)]);
  return {
    header: layout.header('text'),
    print: (result) =>
      recordsOf(result, unit)
        .map(({ text = result.text, scores, skipped }) =>
          layout.row(
            [String(result.row.row), ...scoreCells(emotions, scores)],
            skipped ? `(not scored: ${skipped}) ${text}` : text,
          ),
        )
        .join(''),
  };
}
