import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../../base';
import { describeQuality, LEARNED_SUFFIX, learnedName } from '../../../emotion';
import { examplesIn, learnEmotion } from '../../../features/learning/service';
import { learnedText, parseLearned } from '../../../models/store/learned-file';
import { unreadable } from '../input';
import { CliModels, WITH_PROGRESS } from '../models';
import { encodingOption, offlineOption, sheetOption } from '../options';
import { save, STANDARD_OUTPUT } from '../output-files';
import { checkOutputs } from '../overwriting';
import { readTable } from '../table-input';
import { printable, say, write } from '../terminal';

interface Options {
  readonly name?: string;
  readonly column: string;
  readonly label: string;
  readonly positive?: string;
  readonly sheet?: string;
  readonly output?: string;
  readonly force?: boolean;
  readonly offline?: boolean;
}

export function addLearn(program: Command): void {
  program
    .command('learn')
    .description("learn an emotion of your own from a table of examples, or install an emotion's file")
    .argument('<file>', `a CSV, TSV, JSONL or xlsx file, or NAME${LEARNED_SUFFIX}`)
    .option('--name <name>', 'for the emotion: best a word that fits "more …", such as nostalgic')
    .option('--column <name>', 'the column of texts', 'text')
    .option('--label <name>', 'the column of labels: yes and no, or numbers on a scale', 'label')
    .option('--positive <label>', 'where labels are names, the one that has the emotion')
    .addOption(sheetOption())
    .addOption(encodingOption())
    .option('-o, --output <file>', `the file to write, or - (default, from a table: NAME${LEARNED_SUFFIX})`)
    .option('--force', 'overwrite that file, and replace an installed emotion of the same name')
    .addOption(offlineOption())
    .action(learn);
}

async function learn(path: string, options: Options): Promise<void> {
  const isTable = !/\.json$/i.test(path);
  const given = await (isTable ? fromTable(path, options) : fromFile(path, options));
  const output = options.output ?? (isTable ? given.name + LEARNED_SUFFIX : undefined);
  await checkOutputs([output], isTable ? [path] : [], options);
  const models = new CliModels(options);
  if (!options.force && models.engine.store.emotions.isTaken(given.name, given.examples))
    throw new InputError(
      `"${given.name}" is installed already, with other examples. Choose another name with --name, or give --force to replace it.`,
    );
  const emotion = await learnEmotion(models, given, WITH_PROGRESS);
  if (output !== undefined) await save(output, learnedText(emotion));
  const isPrinted = output === STANDARD_OUTPUT;
  const kept = output === undefined || isPrinted ? '' : ` Keep ${resolve(output)}, which has your examples.`;
  const lines = [
    ...describeQuality(emotion.quality),
    `"${emotion.name}" is installed, and can be named like any emotion.${kept}`,
  ];
  const message = lines.map(printable).join('\n');
  if (isPrinted) say(message);
  else await write(`${message}\n`);
}

async function fromTable(path: string, options: Options) {
  const typed = options.name ?? options.positive;
  if (typed === undefined) throw new InputError('Give the emotion a name with --name.');
  const name = learnedName(typed);
  const { examples, notices } = await examplesIn(await readTable(path, options), options);
  for (const notice of notices) say(notice);
  return { name, examples };
}

async function fromFile(path: string, { name }: Options) {
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    throw unreadable(path, error);
  });
  const parsed = parseLearned(text, path);
  if (name === undefined) return parsed;
  const renamed = { name: learnedName(name) };
  return { ...parsed, ...renamed, fitted: parsed.fitted && { ...parsed.fitted, ...renamed } };
}
