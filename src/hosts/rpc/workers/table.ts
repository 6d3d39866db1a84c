/** The process that scores one table for the editor, and keeps the results for its view. */

import { setImmediate } from 'node:timers/promises';
import { countdown, InputError, type Job } from '../../../base';
import { openTableBytes } from '../../../documents/table/open-table';
import type { Scorer } from '../../../emotion';
import { exportableSummary } from '../../../features/tables/export';
import { exportableRows } from '../../../features/tables/export-rows';
import { exportableThemes } from '../../../features/tables/export-themes';
import {
  describeColumns,
  edited,
  nounsIn,
  readCodebook,
  TableAnalysis,
  ThemeCoder,
} from '../../../features/tables/service';
import {
  namesIn,
  type ScoredRow,
  type SummaryReport,
  type SummedRow,
  type ThemeChoice,
} from '../../../features/tables/types';
import type { Embedder } from '../../../models/embedder';
import { exportAs } from '../../../presentation/export/exportable';
import type { TableMethods, ThemeChange } from '../methods';
import { dieWithParent, serve, workerModels } from '../serve';

/** Those of some 50,000 rows, so that editing their themes needs no model again. */
const REMEMBERED_CLAUSES = 200_000;
const ROWS_PER_TURN = 200;
const SUGGESTED_NOUNS = 8;

const models = workerModels();
/** The models are closed after each job, and load again only if they are asked something. */
const scorer: Scorer = { read: async (...given) => (await models.openScorer()).read(...given) };
const embedder: Embedder = { embed: async (...given) => (await models.openEmbedder()).embed(...given) };
let coder: ThemeCoder | undefined;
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
  for (const row of rows) analysis.add(row);
  done = { analysis, rows, report: await analysis.reportWith(models) };
  return done.report;
}

async function themesAfter(change: ThemeChange, own: ThemeCoder, { signal }: Job): Promise<ThemeChoice | undefined> {
  const { analysis } = results();
  if (change.kind === 'restore') return change.themes;
  if (change.kind === 'find') return analysis.findThemes(own, { signal });
  if (change.kind === 'load') return { codebook: await readCodebook(await openTableBytes(change)), isFound: false };
  return analysis.themes && { ...analysis.themes, codebook: edited(analysis.themes.codebook, change), isEdited: true };
}

/** Until it is done, the results stay as they were. */
async function changeThemes(change: ThemeChange, job: Job): Promise<SummaryReport> {
  const { analysis, rows: before } = results();
  const { emotions } = analysis.plan.settings;
  if (!emotions.includes('valence')) throw new InputError('Themes need valence, which this table was not scored for.');
  const show = countdown('Matching themes', before.length, job);
  show(0);
  coder ??= await ThemeCoder.of(embedder, emotions, REMEMBERED_CLAUSES, job.signal);
  const themes = await themesAfter(change, coder, job);
  const rows: SummedRow[] = themes ? [] : before.map((row) => ({ ...row, themes: undefined }));
  while (themes && rows.length < before.length) {
    const turn = before.slice(rows.length, rows.length + ROWS_PER_TURN);
    show(rows.push(...(await coder.code(turn, themes.codebook, scorer, job.signal))));
    // With every clause remembered, nothing else would let a cancellation in.
    await setImmediate(undefined, { signal: job.signal });
  }
  return sumUp(results().analysis.withThemes(themes), rows);
}

dieWithParent();
serve<TableMethods>({
  run: async (request, job) => {
    const table = await openTableBytes({ ...request, column: namesIn(request.column)[0] });
    const analysis = await TableAnalysis.of(table, request);
    const rows: SummedRow[] = [];
    try {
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
  regroup: async (request) => {
    const analysis = await TableAnalysis.of(results().analysis.table, request);
    return sumUp(analysis.withThemes(results().analysis.themes), results().rows);
  },
  changeThemes: (change, job) => changeThemes(change, job).finally(() => models.close()),
  remarks: (request) => results().analysis.listRemarks(results().rows, request),
  nouns: ({ theme }) =>
    nounsIn(results().rows.flatMap(({ themes }) => themes?.find(({ name }) => name === theme)?.text ?? []))
      .map(({ text }) => text)
      .filter((text) => text !== theme.toLowerCase())
      .slice(0, SUGGESTED_NOUNS),
  list: (request) => results().analysis.list(results().rows, request),
  row: ({ row }) => {
    const found = results().rows.find((each) => each.row.row === row)?.row;
    return found ? { line: found.line, cells: [...found.cells] } : null;
  },
  export: ({ what, kind, ...layout }) => {
    const { analysis, rows, report } = results();
    const { plan, table } = analysis;
    if (what === 'themes') return exportAs(kind, exportableThemes(report, layout));
    return what === 'summary'
      ? exportAs(kind, exportableSummary(report, layout))
      : exportAs(kind === 'csv' ? kind : 'jsonl', exportableRows(rows, { plan, columns: table.columns }, report));
  },
});
