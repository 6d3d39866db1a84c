import { InvalidArgumentError, Option, type Command } from 'commander';
import { causeOf } from '../../base';
import { isEncoding } from '../../documents/decode';
import { TEXT_FORMATS } from '../../documents/kinds';
import { COLUMN_LANGUAGES } from '../../documents/table/rows';
import {
  CONTEXT_MODES,
  DEFAULT_EMOTIONS,
  isAmong,
  isBuiltIn,
  REPLACEABLE,
  type ContextMode,
  type Emotion,
} from '../../emotion';
import {
  DEFAULT_ALPHA,
  DEFAULT_COUNT,
  isAlpha,
  MAX_CANDIDATES,
  type SteeringTarget,
} from '../../features/rewrite/types';
import { MODEL_SIZES, type ModelSize } from '../../models/sizes';
import { EXPORT_KINDS } from '../../presentation/export/record';
import { createEngine } from './models';
import { filesOfKinds } from './output-files';

export const FORMATS = ['table', 'jsonl', 'csv'] as const;

export type Format = (typeof FORMATS)[number];

export interface CommonOptions {
  readonly format: Format;
  readonly encoding?: string;
  readonly offline?: boolean;
  readonly force?: boolean;
  readonly context?: ContextMode;
}

export function formatOption(): Option {
  return new Option('--format <format>', 'how results are written').choices(FORMATS).default('table');
}

export function markupOption(): Option {
  return new Option('--as <kind>', "what the text is written in (default: by the file's name and text)").choices(
    TEXT_FORMATS,
  );
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'of input that has no byte order mark, such as windows-1252')
    .argParser((typed) => {
      if (isEncoding(typed)) return typed;
      throw new InvalidArgumentError('Name one such as windows-1252, macintosh, utf-16 or shift_jis.');
    })
    .default('utf-8');
}

export function offlineOption(): Option {
  return new Option('--offline', 'fail rather than download a model');
}

export function contextOption(): Option {
  const description = 'auto reads a sentence after those before it in its scene or row, and off reads it alone';
  return new Option('--context <mode>', description).choices(CONTEXT_MODES).default('auto');
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed gives the same result')
    .argParser(wholeNumber(0, 2 ** 32 - 1))
    .default(0);
}

export function sheetOption(): Option {
  return new Option('--sheet <name>', 'of a workbook (default: the one with the column)');
}

export function languageOption(): Option {
  return new Option(
    '--language <language>',
    'of the column, which short rows take (default: found from the rows)',
  ).choices(COLUMN_LANGUAGES);
}

export function writerOption(fallback = 'default: the largest installed'): Option {
  return new Option('--writer <size>', `the model that writes (${fallback})`).choices(MODEL_SIZES);
}

export interface WritingOptions extends CommonOptions, Pick<SteeringTarget, 'alpha' | 'count' | 'seed'> {
  readonly writer?: ModelSize;
  readonly server?: string;
  readonly model?: string;
}

/** The flags of every command that offers versions. */
export function addWritingOptions(command: Command): Command {
  return command
    .option('--alpha <share>', 'the strength: 0.05 is strong, and 1 the gentlest', parseAlpha, DEFAULT_ALPHA)
    .option('--count <number>', 'the most candidates to give', wholeNumber(1, MAX_CANDIDATES), DEFAULT_COUNT)
    .addOption(seedOption())
    .addOption(writerOption().conflicts(['server', 'model']))
    .option('--server <url>', 'an OpenAI-compatible server to write, such as http://127.0.0.1:11434/v1')
    .option('--model <name>', "the server's model")
    .addOption(encodingOption())
    .addOption(formatOption())
    .addOption(contextOption())
    .addOption(offlineOption());
}

export function forceOption(): Option {
  return new Option('--force', 'overwrite a file that may be your own work');
}

export function reportOption(): Option {
  const description = `write the summary, as its name says: ${EXPORT_KINDS.join(', ')} (may be repeated)`;
  return new Option('--report <file>', description).argParser(filesOfKinds(EXPORT_KINDS));
}

export function parseEmotion(typed: string): Emotion {
  const name = typed.trim().toLowerCase();
  try {
    return isBuiltIn(name) && !isAmong(REPLACEABLE, name) ? name : createEngine().catalog.named(name);
  } catch (error) {
    throw new InvalidArgumentError(causeOf(error));
  }
}

export function emotionsOption(): Option {
  return new Option('--emotions <names>', 'emotions separated by commas, or "all"')
    .argParser((typed) =>
      typed === 'all' ? createEngine().catalog.names : [...new Set(typed.split(',').map(parseEmotion))],
    )
    .default(DEFAULT_EMOTIONS, DEFAULT_EMOTIONS.join());
}

export function parseAlpha(typed: string): number {
  const alpha = Number(typed);
  if (isAlpha(alpha)) return alpha;
  throw new InvalidArgumentError('It must be above 0 and at most 1.');
}

/** For an option that may be given several times. */
export function repeated(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, typed];
}

export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
