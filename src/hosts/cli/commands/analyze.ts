import type { Command } from 'commander';
import { InputError, sumOf } from '../../../base';
import { isTable, namesSpeakers, type TextFormat } from '../../../documents/kinds';
import { lineCounter } from '../../../documents/prose/lines';
import { ProseDocument } from '../../../documents/prose/prose-document';
import { withContext } from '../../../emotion/passage';
import { readInOrder } from '../../../emotion/read-in-order';
import { nameOf, readProseInput } from '../input';
import { rulesOf } from '../local-disk';
import { CliModels } from '../models';
import {
  contextOption,
  emotionsOption,
  encodingOption,
  forceOption,
  formatOption,
  markupOption,
  offlineOption,
} from '../options';
import { kindOf } from '../output-files';
import { checkOutputs } from '../overwriting';
import { withRun, type Run } from '../run';
import { sentencePrinter } from '../sentence-output';
import { say, showCountdown } from '../terminal';
import { addTableOptions, analyzeTable, type AnalyzeOptions, type TableOptions } from './analyze-table';

interface ProseFile {
  readonly file: string;
  readonly source: string;
  readonly format: TextFormat;
  readonly ignored: readonly string[];
}

export function addAnalyze(program: Command): void {
  const command = program
    .command('analyze')
    .description(
      'score each sentence of text, Markdown, LaTeX, Fountain or Word files and transcripts, or each row of a table',
    )
    .argument('<files...>', 'files, or - for standard input')
    .addOption(emotionsOption())
    .option('--prefixes', 'also give the quantiles after every word')
    .option('--told', 'also give the words that name a feeling')
    .addOption(markupOption())
    .addOption(encodingOption())
    .addOption(formatOption())
    .option('-o, --output <file>', 'write the records to a .csv or .jsonl file, or -; a run that was stopped resumes')
    .addOption(forceOption())
    .addOption(contextOption())
    .addOption(offlineOption());
  const forTables = addTableOptions(command);
  command.action(async (paths: string[], options: AnalyzeOptions | TableOptions) => {
    const { output } = options;
    if (output !== undefined && /\.(?:xlsx?|html?)$/i.test(output))
      throw new InputError('--output writes CSV or JSONL. For a page with charts, use --report.');
    const format = kindOf(output ?? '', ['csv', 'jsonl']) ?? options.format;
    if ('column' in options && options.told)
      throw new InputError('--told is for prose, and not for the rows of a table. Leave out --told or --column.');
    if ('column' in options) return analyzeTable(paths, options, format);
    const stray = forTables.find((option) => command.getOptionValueSource(option.attributeName()) === 'cli');
    if (stray) throw new InputError(`--${stray.name()} is for a table. Name the column to score with --column.`);
    return analyzeProse(paths, { ...options, format });
  });
}

async function analyzeProse(paths: readonly string[], options: AnalyzeOptions): Promise<void> {
  const { emotions, prefixes = false } = options;
  await checkOutputs([options.output], paths, options);
  const files: ProseFile[] = [];
  for (const file of paths) {
    if (isTable(file) && !options.as)
      throw new InputError(`${file} is a table. Name the field to score with --column.`);
    files.push({ file, ...(await readProseInput(file, options)), ignored: (await rulesOf(file)).ignored });
  }
  const settings = { files: paths, emotions, prefixes, told: options.told, as: options.as };
  await withRun(new CliModels(options), options.output, settings, (run) => scoreFiles(run, files, options));
}

async function scoreFiles(run: Run, files: readonly ProseFile[], options: AnalyzeOptions): Promise<number> {
  const { emotions, format, prefixes = false, told = false } = options;
  const show = showCountdown(
    'Reading',
    sumOf(files, ({ source }) => source.length),
  );
  let [before, count] = [0, 0];
  const speakers = files.some((file) => namesSpeakers(file.format));
  const printer = sentencePrinter(format, { emotions, prefixes, told, speakers });
  await run.write(printer.header);
  for (const { file, source, format: markup, ignored } of files) {
    const lineOf = lineCounter(source);
    const document = new ProseDocument(source, markup);
    document.ignored = new Set(ignored);
    const sentences = withContext(document.sentences());
    let done = 0;
    for await (const chunk of readInOrder(run.scorer, sentences, (sentence) => [sentence], {
      emotions,
      prefixes: prefixes || format === 'table',
    })) {
      const results = chunk.map(({ item, read }) => ({
        file,
        line: lineOf(item.start),
        sentence: item,
        reading: read[0]?.reading,
      }));
      count += results.length;
      await run.write(results.map((result) => printer.print(result)).join(''));
      done = chunk.at(-1)?.item.end ?? done;
      show(before + done, run.isCatchingUp);
    }
    if (done === 0) say(`${nameOf(file)} has no prose to score.`);
    before += source.length;
  }
  return count;
}
