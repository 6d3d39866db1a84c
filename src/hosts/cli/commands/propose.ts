import { InvalidArgumentError, Option, type Command } from 'commander';
import { causeOf, InputError } from '../../../base/errors';
import type { SkipReason } from '../../../base/sentence';
import { linesOf } from '../../../documents/prose/lines';
import { skipReasonOf } from '../../../documents/prose/prose';
import { EMOTION_WORDS, findWord } from '../../../emotion/shaver';
import { complete } from '../../../features/rewrite/complete';
import { checkPassage, passageOf, type Passage } from '../../../features/rewrite/passage';
import { rewrite } from '../../../features/rewrite/rewrite';
import { DEFAULT_ALPHA, DEFAULT_COUNT, MAX_CANDIDATES, type SteeringTarget } from '../../../features/rewrite/types';
import { SCORER_SIZE, type ModelSize } from '../../../models/sizes';
import { readInput } from '../input';
import { createEngine, onDemand } from '../models-on-demand';
import {
  formatOption,
  offlineOption,
  parseAlpha,
  parseEmotion,
  seedOption,
  wholeNumber,
  writerOption,
  type CommonOptions,
} from '../options';
import { write } from '../output';
import { showOnTerminal } from '../progress';
import { proposalPrinter } from '../proposal-output';

interface Options extends CommonOptions, Omit<SteeringTarget, 'emotion'> {
  readonly emotion?: SteeringTarget['emotion'];
  readonly writer?: ModelSize;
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
    .addOption(new Option('--tail <tail>', 'toward more of it, or less').choices(['upper', 'lower']).default('upper'))
    .option('--alpha <share>', 'the tail to draw from: 0.05 is strong, 1 is unsteered', parseAlpha, DEFAULT_ALPHA)
    .option('--count <number>', 'the most candidates to give', wholeNumber(1, MAX_CANDIDATES), DEFAULT_COUNT)
    .addOption(seedOption())
    .addOption(writerOption())
    .addOption(formatOption())
    .addOption(offlineOption())
    .action(async (argument: string, given: Options) => {
      const emotion = given.emotion ?? findWord(given.word)?.emotion;
      if (emotion === undefined) throw new InputError("required option '--emotion <name>' not specified");
      const options = { ...given, emotion };
      const inputs = argument === '-' ? await linesOfInput() : [{ passage: checked(passageOf(argument, 'markdown')) }];
      const engine = createEngine();
      const size = options.writer ?? (await engine.store.largestInstalled());
      const models = {
        generator: await onDemand(engine, size, options.offline, (job) => engine.openGenerator(size, job)),
        scorer: await onDemand(engine, SCORER_SIZE, options.offline, (job) => engine.openScorer(job)),
      };
      const printer = proposalPrinter(options.format, options, size);
      const job = { onProgress: showOnTerminal };
      await write(printer.header);
      for (const { passage, skipped } of inputs) {
        const proposal = skipped
          ? { scores: null, skipped, candidates: [] }
          : await (kind === 'rewrite' ? rewrite : complete)(models, passage, options, {}, job);
        await write(printer.print({ text: passage.source, ...proposal }));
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

function checked(passage: Passage): Passage {
  checkPassage(passage);
  return passage;
}

/** A line that cannot be scored still gets its record, so that output lines match input lines. */
async function linesOfInput(): Promise<{ passage: Passage; skipped?: SkipReason }[]> {
  const input = await readInput('-');
  if (input.trim() === '') throw new InputError('Standard input has no text.');
  const lines = [...linesOf(input)].filter(({ start }) => start < input.length);
  return lines.map(({ start, end }, index) => {
    const passage = passageOf(input.slice(start, end), 'markdown');
    const skipped = skipReasonOf(passage.source) ?? (passage.text ? undefined : 'no words');
    try {
      return skipped ? { passage, skipped } : { passage: checked(passage) };
    } catch (error) {
      throw new InputError(`Line ${String(index + 1)} of standard input: ${causeOf(error)}`);
    }
  });
}
