/** The process that scores one table for the editor, and keeps the results for its view. */

import { countdown, InputError } from '../../../base';
import { openTableBytes } from '../../../documents/table/open-table';
import { exportableSummary } from '../../../features/tables/export';
import { exportableRows } from '../../../features/tables/export-rows';
import { describeColumns, TableAnalysis } from '../../../features/tables/service';
import { namesIn, type ScoredRow, type SummaryReport, type SummedRow } from '../../../features/tables/types';
import { exportAs } from '../../../presentation/export/exportable';
import type { TableMethods } from '../methods';
import { dieWithParent, serve, workerModels } from '../serve';

const models = workerModels();
let done: { analysis: TableAnalysis; rows: SummedRow[]; report: SummaryReport } | undefined;

function results() {
  if (!done) throw new InputError('The table has not been scored yet.');
  return done;
}

/** Whole sentences and readings take several times the room of what a summary needs. */
function slimmed(row: ScoredRow): SummedRow {
  const sentences = row.sentences.map(({ text, reading }) => ({
    text,
    reading: Object.fromEntries(Object.entries(reading).map(([emotion, { score }]) => [emotion, { score }])),
  }));
  return { ...row, sentences };
}

async function sumUp(analysis: TableAnalysis, rows: SummedRow[]): Promise<SummaryReport> {
  const { emotions } = analysis.plan.settings;
  for (const row of rows) analysis.add(row);
  const provenance = models.provenance(emotions);
  const agreements = await models.engine.store.validations.find(analysis.cells(), emotions, provenance);
  done = { analysis, rows, report: analysis.report(provenance, agreements) };
  return done.report;
}

dieWithParent();
serve<TableMethods>({
  run: async (request, job) => {
    const table = await openTableBytes({ ...request, column: namesIn(request.column)[0] });
    const analysis = await TableAnalysis.of(table, request);
    const rows: SummedRow[] = [];
    try {
      const scorer = await models.openScorer();
      const show = countdown('Reading the table', analysis.count, job);
      for await (const chunk of analysis.score(scorer, { isSummed: false, signal: job.signal }))
        show(rows.push(...chunk.map(slimmed)));
    } finally {
      await models.close();
    }
    return sumUp(analysis, rows);
  },
  otherColumns: async () => {
    const { table, plan } = results().analysis;
    return (await describeColumns(table)).filter(({ name }) => !namesIn(plan.settings.column).includes(name));
  },
  regroup: async (request) => sumUp(await TableAnalysis.of(results().analysis.table, request), results().rows),
  list: (request) => results().analysis.list(results().rows, request),
  row: ({ row }) => {
    const found = results().rows.find((each) => each.row.row === row)?.row;
    return found ? { line: found.line, cells: [...found.cells] } : null;
  },
  export: ({ what, kind, ...layout }) => {
    const { analysis, rows, report } = results();
    const { plan, table } = analysis;
    return what === 'summary'
      ? exportAs(kind, exportableSummary(report, layout))
      : exportAs(kind === 'csv' ? kind : 'jsonl', exportableRows(rows, { plan, columns: table.columns }, report));
  },
});
