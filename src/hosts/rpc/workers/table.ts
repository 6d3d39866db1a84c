/** The process that scores one table for the editor, and keeps the results for its view. */

import { countdown, InputError } from '../../../base';
import { openTableBytes } from '../../../documents/table/open-table';
import { exportableSummary } from '../../../features/tables/export';
import { exportableRows } from '../../../features/tables/export-rows';
import { TableAnalysis } from '../../../features/tables/service';
import type { ScoredRow, SummaryReport } from '../../../features/tables/types';
import { exportAs } from '../../../presentation/export/exportable';
import type { TableMethods } from '../methods';
import { dieWithParent, serve, workerModels } from '../serve';

const models = workerModels();
let done: { analysis: TableAnalysis; rows: ScoredRow[]; report: SummaryReport } | undefined;

function results() {
  if (!done) throw new InputError('The table has not been scored yet.');
  return done;
}

dieWithParent();
serve<TableMethods>({
  run: async (request, job) => {
    const analysis = await TableAnalysis.of(await openTableBytes(request), request);
    const rows: ScoredRow[] = [];
    try {
      const scorer = await models.openScorer();
      const show = countdown('Reading the table', analysis.table.count, job);
      for await (const chunk of analysis.score(scorer, { isSummed: true, signal: job.signal }))
        show(rows.push(...chunk.map((row) => ({ ...row, sentences: [] }))));
    } finally {
      await models.close();
    }
    done = { analysis, rows, report: analysis.report(models) };
    return done.report;
  },
  list: (request) => results().analysis.list(results().rows, request),
  row: ({ row }) => {
    const found = results().rows[row - 1]?.row;
    return found ? { line: found.line, cells: [...found.cells] } : null;
  },
  export: ({ what, kind }) => {
    const { analysis, rows, report } = results();
    return what === 'summary'
      ? exportAs(kind, exportableSummary(report))
      : exportAs(kind === 'csv' ? kind : 'jsonl', exportableRows(rows, analysis.table.columns, report));
  },
});
