import type { Command } from 'commander';
import { InputError, itemAt, sumOf } from '../../../base';
import type { TextFormat } from '../../../documents/kinds';
import { accuracyOf, continueScene, readBeliefs } from '../../../features/beliefs/service';
import {
  characterOf,
  describeAccuracy,
  MAX_CHARACTERS,
  MAX_STATEMENTS,
  statementOf,
} from '../../../features/beliefs/types';
import type { ModelSize } from '../../../models/sizes';
import { caseInFile, casesIn, type Case } from '../belief-cases';
import { beliefPrinter, beliefRecords } from '../belief-output';
import { CliModels } from '../models';
import {
  encodingOption,
  formatOption,
  markupOption,
  offlineOption,
  repeated,
  seedOption,
  writerOption,
  type CommonOptions,
} from '../options';
import { say, showCountdown, write } from '../terminal';

interface Options extends CommonOptions {
  readonly character?: readonly string[];
  readonly statement?: readonly string[];
  readonly cases?: string;
  readonly as?: TextFormat;
  readonly continue?: boolean;
  readonly seed: number;
  readonly writer?: ModelSize;
}

export function addBeliefs(program: Command): void {
  program
    .command('beliefs')
    .description('where in a scene a statement is true, and where a character believes it')
    .argument('[file]', 'one scene, or - for standard input')
    .option('--character <name>', 'as the text names them, or I (may be repeated)', repeated)
    .option('--statement <text>', 'such as "The key is in the drawer." (may be repeated)', repeated)
    .option('--cases <jsonl>', 'in place of those: lines of {story, character, statement}')
    .option('--continue', "also go on from the character's point of view, steered and unsteered")
    .addOption(markupOption())
    .addOption(encodingOption())
    .addOption(seedOption())
    .addOption(writerOption())
    .addOption(formatOption())
    .addOption(offlineOption())
    .action(async (path: string | undefined, options: Options) => {
      const cases = await casesOf(path, options);
      const models = new CliModels(options);
      const writer = await models.loadGenerator(options.writer);
      const printer = beliefPrinter(options.format);
      const show = showCountdown(
        'Reading',
        sumOf(cases, ({ sentences }) => sentences.length),
      );
      say(describeAccuracy(accuracyOf(models, writer), writer));
      await write(printer.header);
      let before = 0;
      for (const each of cases) {
        const reading = await readBeliefs(
          models,
          { writer, scene: each.scene },
          { onProgress: ({ done }) => show(before + done) },
        );
        before += each.sentences.length;
        const continuations = [];
        for (const character of options.continue ? each.scene.characters : [])
          continuations.push(await continueScene(models, { ...each.scene, writer, character, seed: options.seed }));
        for (const [who, records] of beliefRecords(each, reading).entries()) {
          const more = options.continue && { continuations: itemAt(continuations, who) };
          for (const record of records) await write(printer.print({ ...record, ...more }));
        }
      }
    });
}

async function casesOf(
  path: string | undefined,
  { character = [], statement = [], cases, ...choice }: Options,
): Promise<Case[]> {
  if (cases !== undefined) {
    if (path !== undefined || character.length + statement.length > 0)
      throw new InputError('--cases takes the place of a file, --character and --statement.');
    return casesIn(cases, choice);
  }
  if (path === undefined || character.length === 0 || statement.length === 0)
    throw new InputError('Give a file with --character and --statement, or give --cases.');
  if (character.length > MAX_CHARACTERS || statement.length > MAX_STATEMENTS)
    throw new InputError(`Give at most ${MAX_CHARACTERS} characters and ${MAX_STATEMENTS} statements.`);
  return [
    await caseInFile(path, { characters: character.map(characterOf), statements: statement.map(statementOf) }, choice),
  ];
}
