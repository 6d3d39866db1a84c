import type { Command } from 'commander';
import { InputError, Reservoir, seededRandom } from '../../../base';
import type { Estimate } from '../../../base/statistics/bootstrap';
import { rounded, type Emotion } from '../../../emotion';
import { refitLearned } from '../../../features/learning/service';
import { checkSample, TableAnalysis } from '../../../features/tables/service';
import { MAX_SAMPLED, type Agreement } from '../../../features/tables/types';
import { csvLine, FOR_EXCEL, jsonLine } from '../../../presentation/export/lines';
import { columnsOf } from '../../../presentation/table';
import { CliModels, WITH_PROGRESS } from '../models';
import {
  contextOption,
  emotionsOption,
  encodingOption,
  forceOption,
  formatOption,
  offlineOption,
  seedOption,
  sheetOption,
  wholeNumber,
  type CommonOptions,
} from '../options';
import { save, STANDARD_OUTPUT, writeProblemOf } from '../output-files';
import { checkOutputs } from '../overwriting';
import { readTable } from '../table-input';
import { tableText } from '../tables-text';
import { printable, say, write } from '../terminal';

interface DrawOptions {
  readonly column: string;
  readonly sheet?: string;
  readonly emotions: readonly Emotion[];
  readonly size: number;
  readonly seed: number;
  readonly output: string;
  readonly force?: boolean;
}
const MEASURES = { spearman: 'Spearman', auc: 'AUC' };

export function addValidate(program: Command): void {
  const validate = program
    .command('validate')
    .description('check the scores against your own coding of a blind sample');
  validate
    .command('draw')
    .description('write a random sample of rows to code, with no scores and no other columns')
    .argument('<table>', 'a CSV, TSV, JSON, JSONL or xlsx file')
    .requiredOption('--column <name>', 'the column of texts')
    .requiredOption('-o, --output <file>', 'the CSV file to write, or -')
    .addOption(forceOption())
    .addOption(sheetOption())
    .addOption(encodingOption())
    .addOption(emotionsOption().default(['valence'], 'valence'))
    .option('--size <rows>', 'how many to draw', wholeNumber(1, MAX_SAMPLED), 100)
    .addOption(seedOption())
    .action(draw);
  validate
    .command('check')
    .description('say how well the scores agree with a coded sample')
    .argument('<sample>', 'a table with a column of texts, and a column of codes named after each emotion')
    .option('--column <name>', 'the column of texts', 'text')
    .addOption(sheetOption())
    .addOption(encodingOption())
    .addOption(formatOption())
    .addOption(contextOption())
    .addOption(offlineOption())
    .action(check);
}

async function draw(path: string, options: DrawOptions): Promise<void> {
  const { output, size, emotions } = options;
  await checkOutputs([output], [path], options);
  const table = await readTable(path, options);
  const analysis = await TableAnalysis.of(table, options);
  for (const notice of analysis.plan.notices) say(printable(notice));
  const drawn = new Reservoir<[number, string]>(size, seededRandom(options.seed));
  for await (const { row, text, skipped } of analysis.answers()) if (!skipped) drawn.offer([row.row, text]);
  const lines = drawn.items.map((cells) => [...cells, ...emotions.map(() => '')]);
  if (lines.length === 0) throw new InputError(`No row of ${table.name} can be scored.`);
  await save(output, FOR_EXCEL + [['row', 'text', ...emotions], ...lines].map(csvLine).join(''));
  say(
    `${output === STANDARD_OUTPUT ? 'The sample' : output} has ${lines.length} rows. Code each on a scale, such as 1 to 5, or with yes and no. Then run "undertone validate check".`,
  );
}

async function check(path: string, options: CommonOptions & { column: string; sheet?: string }): Promise<void> {
  const [models, table] = [new CliModels(options), await readTable(path, options)];
  for (const notice of table.notices) say(printable(notice));
  await refitLearned(
    models,
    table.columns.map((name) => name.toLowerCase()),
    WITH_PROGRESS,
  );
  const { checks, provenance } = await checkSample(models, table, options.column);
  for (const { agreement, texts } of checks)
    await models.engine.store.validations
      .save(agreement, texts, provenance)
      .catch((error: unknown) =>
        say(`Summaries will not cite this result, which could not be kept: ${writeProblemOf(error)}.`),
      );
  const agreements = checks.map(({ agreement }) => agreement);
  const records = agreements.map(({ emotion, measure, rows, value, low, high, baseline }) => ({
    ...{
      emotion,
      measure,
      rows,
      value: rounded(value),
      low: rounded(low),
      high: rounded(high),
      baseline: rounded(baseline.value),
    },
    ...provenance,
  }));
  if (options.format === 'jsonl') await write(records.map(jsonLine).join(''));
  else if (options.format === 'csv')
    await write(
      [Object.keys(records[0] ?? {}), ...records.map((record) => Object.values(record))].map(csvLine).join(''),
    );
  else await write(agreementText(agreements));
}

function agreementText(agreements: readonly Agreement[]): string {
  const cell = ({ value, low, high }: Estimate) => ({
    text: Number.isNaN(value) ? '–' : `${value.toFixed(2)} [${low.toFixed(2)}, ${high.toFixed(2)}]`,
    isNumber: true,
  });
  return tableText({
    id: 'agreement',
    title: 'Agreement with your codes',
    note: 'Chance is 0 for Spearman and 0.5 for AUC. Brackets hold 95% bootstrap intervals. Summaries of these answers will cite the result.',
    columns: columnsOf(['Emotion', 'Measure'], ['Rows', 'Scores', 'Length of the text']),
    rows: agreements.map((each) => [
      { text: each.emotion },
      { text: MEASURES[each.measure] },
      { text: String(each.rows) },
      cell(each),
      cell(each.baseline),
    ]),
  });
}
