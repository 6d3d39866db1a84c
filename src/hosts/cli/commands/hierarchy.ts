import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { grouped, InputError, Reservoir, seededRandom } from '../../../base';
import { isTable, type TextFormat } from '../../../documents/kinds';
import { readProse } from '../../../documents/prose/prose';
import { growTree, ownTreeFindings, shippedTreeFindings } from '../../../features/hierarchy/service';
import { DEFAULT_TREE, THRESHOLDS, WORD_SETS, type TreeChoice } from '../../../features/hierarchy/tree';
import { TableAnalysis } from '../../../features/tables/service';
import { MAX_SENTENCE_LENGTH } from '../../../models/generator';
import { giveFindings, type FindingsOptions } from '../findings-output';
import { nameOf, readProseInput } from '../input';
import { CliModels, WITH_PROGRESS } from '../models';
import {
  encodingOption,
  forceOption,
  formatOption,
  markupOption,
  offlineOption,
  reportOption,
  seedOption,
  sheetOption,
  wholeNumber,
  writerOption,
} from '../options';
import { checkOutputs } from '../overwriting';
import { readTable } from '../table-input';
import { printable, say } from '../terminal';

interface Options extends FindingsOptions {
  readonly words: TreeChoice['words'];
  readonly threshold: string;
  readonly column?: string;
  readonly sheet?: string;
  readonly as?: TextFormat;
  readonly sample: number;
  readonly seed: number;
}

const MAX_TEXTS = 50_000;

export function addHierarchy(program: Command): void {
  program
    .command('hierarchy')
    .description("print a writer's tree of emotion words, or build its tree from your own texts")
    .argument('[files...]', 'prose, or with --column tables (default: print the shipped tree)')
    .option('--column <name>', 'of each table, whose rows are the texts')
    .addOption(sheetOption())
    .addOption(markupOption())
    .addOption(encodingOption())
    .addOption(writerOption('default: large for the shipped tree, and otherwise the largest installed'))
    .addOption(
      new Option('--words <set>', "all of Shaver's, those of one token, or those as the paper cuts them")
        .choices(WORD_SETS)
        .default(DEFAULT_TREE.words),
    )
    .addOption(
      new Option('--threshold <share>', 'that a parent must pass')
        .choices(THRESHOLDS.map(String))
        .default(String(DEFAULT_TREE.threshold)),
    )
    .option('--sample <texts>', 'the most texts to read, drawn at random', wholeNumber(1, MAX_TEXTS), 5000)
    .addOption(seedOption())
    .addOption(reportOption())
    .addOption(forceOption())
    .addOption(formatOption())
    .addOption(offlineOption())
    .action(hierarchy);
}

async function hierarchy(paths: readonly string[], options: Options): Promise<void> {
  const choice = { words: options.words, threshold: Number(options.threshold) };
  await checkOutputs(options.report?.map(({ path }) => path) ?? [], paths, options);
  const models = new CliModels(options);
  if (paths.length === 0) {
    if (options.column !== undefined) throw new InputError('--column needs a table.');
    return giveFindings(shippedTreeFindings(models, { ...choice, writer: options.writer ?? 'large' }), options);
  }
  const corpus = {
    texts: await sampleOf(paths, options),
    source: paths.map((path) => basename(nameOf(path))).join(', '),
    seed: options.seed,
  };
  const tree = await growTree(models, await models.loadGenerator(options.writer), corpus, WITH_PROGRESS);
  await giveFindings(ownTreeFindings(tree, choice), options);
}

/** Undefined stands for one that cannot be read. */
async function* textsIn(path: string, options: Options): AsyncGenerator<string | undefined> {
  const { column, as } = options;
  if (column === undefined) {
    if (isTable(path) && !as) throw new InputError(`${path} is a table. Name the column of texts with --column.`);
    const { source, format } = await readProseInput(path, options);
    for (const { text, kind, skipped } of readProse(source, format))
      if (kind !== 'heading') yield skipped ? undefined : text;
    return;
  }
  const analysis = await TableAnalysis.of(await readTable(path, options), {
    column,
    as,
    emotions: [],
    seed: options.seed,
  });
  for (const notice of analysis.plan.notices) say(printable(notice));
  for await (const { sentences, skipped } of analysis.answers(as))
    yield skipped ? undefined : sentences.map(({ text }) => text).join(' ');
}

async function sampleOf(paths: readonly string[], options: Options): Promise<string[]> {
  const drawn = new Reservoir<string>(options.sample, seededRandom(options.seed));
  let [usable, left] = [0, 0];
  for (const path of paths)
    for await (const text of textsIn(path, options)) {
      if (text === undefined || text.length > MAX_SENTENCE_LENGTH) left++;
      else {
        usable++;
        drawn.offer(text);
      }
    }
  if (left > 0) say(`Left out as empty, not English or over ${MAX_SENTENCE_LENGTH} characters: ${grouped(left)}.`);
  if (usable === 0) throw new InputError('There is too little text for a tree: no sentence can be read.');
  if (usable > options.sample) say(`Reading ${grouped(options.sample)} of ${grouped(usable)} texts, drawn at random.`);
  return drawn.items;
}
