import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import * as v from 'valibot';
import { version } from '../../../../package.json';
import { InputError } from '../../../base';
import { COLUMN_LANGUAGES } from '../../../documents/table/rows';
import { CONTEXT_MODES, type Emotion } from '../../../emotion';
import { exportableSummary } from '../../../features/tables/export';
import { ScoredTable, TableAnalysis } from '../../../features/tables/service';
import { checkDrawable } from '../../../presentation/export/png-fonts';
import { recordPathOf } from '../../../presentation/export/record';
import { nameOf } from '../input';
import { createEngine } from '../models';
import { encodingOption, forceOption, formatOption } from '../options';
import { saveExports } from '../output-files';
import { checkOutputs } from '../overwriting';
import { printSummary, summaryOptions, type SummaryOptions } from '../summary-output';
import { readTable } from '../table-input';
import { printable, say } from '../terminal';

interface Options extends SummaryOptions {
  readonly column?: string;
  readonly emotions?: readonly Emotion[];
}

/** They say how the survey was made, and so hold for any summary of it. */
const SURVEY_COLUMNS = ['weight', 'respondent'] as const;

/** What `analyze -o` records beside its rows. */
const RECORD = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.string(),
    readerVersion: v.string(),
    readerHash: v.string(),
    context: v.optional(v.picklist(CONTEXT_MODES), 'off'),
    learned: v.optional(v.string()),
    settings: v.object({
      column: v.union([v.string(), v.array(v.string())]),
      emotions: v.array(v.string()),
      language: v.picklist(COLUMN_LANGUAGES),
      weight: v.optional(v.string()),
      respondent: v.optional(v.string()),
      themes: v.optional(
        v.object({
          codebook: v.array(v.object({ theme: v.string(), description: v.string() })),
          isFound: v.boolean(),
          isEdited: v.optional(v.boolean()),
        }),
      ),
    }),
  }),
);

export function addSummarize(program: Command): void {
  const command = program
    .command('summarize')
    .description('sum up rows that "analyze" has scored, with no model')
    .argument('<scored...>', "CSV or JSONL files, a folder of a Spark job's parts, or - for standard input")
    .option('--column <name>', 'the column that was scored, to quote from (default: as recorded beside the file)')
    .option('--emotions <names>', 'separated by commas (default: all that were scored)', (typed) => [
      ...new Set(typed.split(',').map((name) => name.trim().toLowerCase())),
    ]);
  for (const option of [...summaryOptions(), forceOption(), encodingOption(), formatOption()])
    command.addOption(option);
  command.action(summarize);
}

async function summarize(given: readonly string[], options: Options): Promise<void> {
  const { report = [] } = options;
  const paths = (await Promise.all(given.map(filesAt))).flat();
  await checkOutputs(
    report.map(({ path }) => path),
    paths,
    options,
  );
  const files = [];
  for (const path of paths) files.push(await readTable(path, { encoding: options.encoding }));
  const { provenance, settings } = await recordBeside(paths, options);
  const { catalog, store } = createEngine();
  const name = given.length > 1 ? `${given.length} files` : given.map(nameOf).join();
  const known = settings?.emotions ?? [...catalog.names, ...(options.emotions ?? [])];
  const table = new ScoredTable(name, files, { known, emotions: options.emotions });
  const analysis = await TableAnalysis.ofScored(
    table,
    {
      ...options,
      column: options.column ?? settings?.column,
      language: settings?.language,
      weight: options.weight ?? settings?.weight,
      respondent: options.respondent ?? settings?.respondent,
    },
    settings?.themes,
  );
  for (const key of SURVEY_COLUMNS)
    if (options[key] === undefined && settings?.[key] !== undefined)
      say(printable(`Using --${key} ${JSON.stringify(settings[key])}, as when the rows were scored.`));
  for (const notice of analysis.plan.notices) say(printable(notice));
  if (report.some(({ kind }) => kind === 'png')) checkDrawable(analysis.plan.groups.join());
  const agreements = provenance && (await store.validations.find(analysis.cells(), table.emotions, provenance));
  const summary = analysis.report(provenance ?? { version }, agreements);
  await saveExports(report, exportableSummary(summary, options));
  await printSummary(summary, options);
}

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const parts = (await readdir(path)).filter((name) => name.startsWith('part-')).sort();
  if (parts.length === 0)
    throw new InputError(`${path} is a folder with no files named part-…. Name the scored files.`);
  return parts.map((name) => join(path, name));
}

/** Nothing unless every file has a record. Rows that different scorers read cannot be compared. */
async function recordBeside(paths: readonly string[], options: Options) {
  const records = [];
  for (const path of paths) {
    const { success, output } = v.safeParse(RECORD, await readFile(recordPathOf(path), 'utf8').catch(() => ''));
    if (success) records.push(output);
  }
  if (new Set(records.map(({ readerHash, context, learned }) => [readerHash, context, learned].join())).size > 1)
    throw new InputError(
      'These files were scored by different scorers, or with different --context. Score them alike.',
    );
  for (const key of SURVEY_COLUMNS) {
    const named = records.map(({ settings }) => settings[key]);
    if (options[key] === undefined && named.some(Boolean) && paths.some((_, at) => named[at] !== named[0]))
      throw new InputError(`These files do not all record the same --${key}. Give it here.`);
  }
  const [first] = records;
  if (!first || records.length < paths.length) return {};
  const { settings, ...provenance } = first;
  return { settings, provenance };
}
