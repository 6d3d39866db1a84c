/** The process that scores one table for the editor, and keeps the results for its view. It also runs short errands. */
import { InputError } from '../../../base/errors';
import { highest } from '../../../base/lists';
import { openTable } from '../../../documents/table/open-table';
import type { RowSource } from '../../../documents/table/rows';
import { formatScore, titleOf } from '../../../emotion/emotions';
import { exportFindings } from '../../../features/hierarchy/export';
import { shippedTreeFindings } from '../../../features/hierarchy/service';
import { describeColumns } from '../../../features/tables/columns';
import { exportSummary } from '../../../features/tables/export';
import { rowsAsCsv, rowsAsJsonl } from '../../../features/tables/export-rows';
import { methodsOf } from '../../../features/tables/methods';
import { planTable, type TablePlan } from '../../../features/tables/plan';
import { scoreRows } from '../../../features/tables/score-rows';
import { nameOfPart, quoted, summaryTables } from '../../../features/tables/summary-tables';
import { Tally } from '../../../features/tables/tally';
import type { ScoredRow, SummaryReport } from '../../../features/tables/types';
import { FOR_EXCEL } from '../../../presentation/export/lines';
import { recordOf } from '../../../presentation/export/record';
import type { Table } from '../../../presentation/table';
import type { TableMethods } from '../methods';
import { dieWithParent, engineOfWorker, serve } from '../serve';
import { learnFrom } from './learn-from';

const PIECE_BYTES = 1 << 16;
const MAX_LISTED = 200;

const engine = engineOfWorker(false);
let file: { bytes: Buffer; name: string } | undefined;
let done: { table: RowSource; plan: TablePlan; rows: ScoredRow[]; report: SummaryReport } | undefined;

function opened(choice: { column?: string; sheet?: string }): Promise<RowSource> {
  if (!file) throw new InputError('No table is open.');
  const { bytes, name } = file;
  const pieces = () =>
    Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, at) =>
      bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES),
    );
  return openTable(pieces, name, choice);
}

function results() {
  if (!done) throw new InputError('The table has not been scored yet.');
  return done;
}

dieWithParent();
serve<TableMethods>({
  open: async ({ bytes, name, sheet }) => {
    file = { bytes: Buffer.from(bytes), name };
    const table = await opened({ sheet });
    return { sheets: table.sheets ?? [], columns: await describeColumns(table) };
  },
  run: async (request, { signal, onProgress }) => {
    const table = await opened(request);
    const plan = await planTable(table, request);
    const { settings, notices, textOf, partOf } = plan;
    const [tally, rows] = [new Tally(settings), [] as ScoredRow[]];
    const scorer = await engine.openScorer();
    const began = performance.now();
    try {
      for await (const chunk of scoreRows(scorer, table.rows(), { ...settings, textOf, signal })) {
        for (const row of chunk) tally.add(row, partOf(row.row));
        rows.push(...chunk.map((row) => ({ ...row, sentences: [] })));
        const secondsLeft = (((performance.now() - began) / 1000) * (table.count - rows.length)) / rows.length;
        onProgress?.({
          activity: 'Reading the table',
          done: rows.length,
          total: table.count,
          unit: 'steps',
          secondsLeft,
        });
      }
    } finally {
      await scorer.close();
    }
    const summary = tally.summary();
    done = {
      table,
      plan,
      rows,
      report: {
        summary,
        notices,
        tables: summaryTables(summary),
        methods: methodsOf(summary, engine.provenance(settings.emotions)),
      },
    };
    return done.report;
  },
  list: ({ emotion, group, period }): Table => {
    const { plan, rows } = results();
    const own = rows.filter(({ row, scores }) => {
      const part = plan.partOf(row);
      return scores && (group ?? part.group) === part.group && (period ?? part.period) === part.period;
    });
    const listed = highest(own, MAX_LISTED, ({ scores }) => Math.abs(scores?.[emotion] ?? 0));
    return {
      id: 'rows',
      title: `Rows: ${nameOfPart({ group, period })}`,
      note: `${listed.length < own.length ? `${String(MAX_LISTED)} of ` : ''}${own.length.toLocaleString('en')} scored rows, the strongest in ${emotion} first.`,
      columns: [{ text: 'Row' }, { text: titleOf(emotion), isNumber: true }, { text: 'Text' }],
      rows: listed.map(({ row: { row }, scores, text }) => [
        { text: String(row), link: row },
        { text: formatScore(emotion, scores?.[emotion] ?? 0), isNumber: true },
        { text: quoted(text) },
      ]),
    };
  },
  row: ({ row }) => {
    const found = results().rows[row - 1]?.row;
    return found ? { line: found.line, cells: [...found.cells] } : null;
  },
  learn: (request, job) => learnFrom(engine, request, opened, job),
  export: async ({ what, kind }) => {
    const { table, rows, report } = results();
    const { settings } = report.summary;
    const provenance = engine.provenance(settings.emotions);
    const record = kind === 'html' ? undefined : recordOf(provenance, { settings, methods: report.methods });
    if (what === 'summary') return { bytes: await exportSummary(kind, { ...report, provenance }), record };
    const printer = (kind === 'csv' ? rowsAsCsv : rowsAsJsonl)({
      emotions: settings.emotions,
      columns: table.columns,
      unit: 'row',
    });
    return {
      bytes: Buffer.from(
        (kind === 'csv' ? FOR_EXCEL : '') + printer.header + rows.map((row) => printer.print(row)).join(''),
      ),
      record,
    };
  },
  tree: ({ writer, ...choice }) => shippedTreeFindings(engine, writer, choice),
  exportFindings: ({ kind, findings }) => exportFindings(kind, findings),
});
