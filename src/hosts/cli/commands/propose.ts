import { InvalidArgumentError, Option, type Command } from 'commander';
import { causeOf, InputError, type SkipReason } from '../../../base';
import { linesOf } from '../../../documents/prose/lines';
import { EMOTION_WORDS, findWord } from '../../../emotion';
import { refitLearned } from '../../../features/learning/service';
import { checkSource } from '../../../features/rewrite/service';
import type { SteeringTarget } from '../../../features/rewrite/types';
import { readInput } from '../input';
import { CliModels, WITH_PROGRESS } from '../models';
import { addWritingOptions, parseEmotion, type WritingOptions } from '../options';
import { proposalPrinter } from '../proposal-output';
import { write } from '../terminal';
import { openSource } from '../version-source';

interface Options extends WritingOptions, Omit<SteeringTarget, 'emotion'> {
  readonly emotion?: SteeringTarget['emotion'];
}

const COMMANDS = {
  rewrite: { argument: '<sentence>', description: 'say the same with a different feeling' },
  complete: { argument: '<opening>', description: 'finish a sentence toward a feeling' },
};

/** `rewrite` and `complete`, which take the same flags. */
export function addProposing(program: Command, kind: keyof typeof COMMANDS): void {
  const command = program
    .command(kind)
    .description(COMMANDS[kind].description)
    .argument(COMMANDS[kind].argument, 'the text, or - for one on each line of standard input')
    .option('--emotion <name>', 'the emotion to steer', parseEmotion)
    .addOption(new Option('--tail <tail>', 'toward more of it, or less').choices(['upper', 'lower']).default('upper'));
  addWritingOptions(command).action(async (argument: string, given: Options) => {
    const emotion = given.emotion ?? findWord(given.word)?.emotion;
    if (emotion === undefined) throw new InputError("required option '--emotion <name>' not specified");
    const target = { ...given, emotion };
    const inputs =
      argument === '-' ? await linesOfInput(given) : [{ source: argument, skipped: checkSource(argument) }];
    const models = new CliModels(given);
    await refitLearned(models, [emotion], WITH_PROGRESS);
    const from = await openSource(models, given, kind);
    const printer = proposalPrinter(given.format, target, from.name);
    await write(printer.header);
    for (const { source, skipped } of inputs) {
      const proposal = skipped
        ? { scores: null, skipped, candidates: [] }
        : await from.propose({ kind, source, target });
      await write(printer.print({ text: source, ...proposal }));
    }
  });
  if (kind === 'rewrite')
    command.option('--word <word>', "one of Shaver's 135 to aim at, such as dread; it implies an --emotion", parseWord);
}

function parseWord(typed: string): string {
  const found = findWord(typed.trim().toLowerCase());
  if (found) return found.word;
  throw new InvalidArgumentError(`Choose from ${EMOTION_WORDS.map(({ word }) => word).join(', ')}.`);
}

/** A line that cannot be scored still gets its record, so that output lines match input lines. */
async function linesOfInput(options: Options): Promise<{ source: string; skipped?: SkipReason }[]> {
  const input = await readInput('-', options);
  if (input.trim() === '') throw new InputError('Standard input has no text.');
  const lines = [...linesOf(input)].filter(({ start }) => start < input.length);
  return lines.map(({ start, end }, index) => {
    const source = input.slice(start, end);
    try {
      return { source, skipped: checkSource(source, { maySkip: true }) };
    } catch (error) {
      throw new InputError(`Line ${index + 1} of standard input: ${causeOf(error)}`);
    }
  });
}
