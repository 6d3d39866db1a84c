/** The format of a `.emotion.json` file. */
import { createHash } from 'node:crypto';
import { InputError } from '../../base/errors';
import { isBuiltIn } from '../../emotion/emotions';
import { FEATURE_COUNT, isLearnedName, type Example, type LearnedEmotion } from '../../emotion/learned';
import { LEVELS } from '../../emotion/quantiles';
import { GENRES } from '../../emotion/reference';

/** A later format must go on reading `name` and `examples`, from which the rest can be made again. */
const FORMAT = 1;
const DIGITS = 7;

/** One example a line, so that they can be read, corrected and compared. */
export function learnedText({ name, readerHash, quality, examples, head, percentiles }: LearnedEmotion): string {
  const short = (value: unknown) =>
    JSON.stringify(value, (_, each: unknown) => (typeof each === 'number' ? Number(each.toPrecision(DIGITS)) : each));
  const fields = {
    format: short(FORMAT),
    name: short(name),
    readerHash: short(readerHash),
    fittedOn: short(hashOf(examples)),
    quality: short(quality),
    examples: `[\n${examples.map((example) => `    ${JSON.stringify(example)}`).join(',\n')}\n  ]`,
    head: short(head),
    percentiles: short(percentiles),
  };
  return `{\n${Object.entries(fields)
    .map(([key, value]) => `  "${key}": ${value}`)
    .join(',\n')}\n}\n`;
}

/** `fitted` is missing if the examples have been edited, or anything but they and the name is damaged. */
export function parseLearned(
  text: string,
  file: string,
): { name: string; examples: readonly Example[]; fitted?: LearnedEmotion } {
  const wrong = (why: string) => new InputError(`${file} is not a learned emotion: ${why}.`);
  let parsed: Partial<LearnedEmotion> & { format?: unknown; fittedOn?: unknown };
  try {
    parsed = Object(JSON.parse(text.replace(/^\uFEFF/, ''))) as typeof parsed;
  } catch {
    throw wrong('it is not valid JSON');
  }
  const { format, name, examples } = parsed;
  if (typeof format !== 'number') throw wrong('it has no "format"');
  if (format > FORMAT) throw new InputError(`${file} was made by a newer Undertone. Update this one.`);
  if (!isLearnedName(name)) throw wrong('its "name" is missing or not allowed');
  if (!Array.isArray(examples) || !examples.every(isExample))
    throw wrong('its "examples" must each have a text and a numeric label');
  // The first release wrote no hash.
  const isEdited = parsed.fittedOn !== undefined && parsed.fittedOn !== hashOf(examples);
  return { name, examples, fitted: !isEdited && isFitted(parsed) ? parsed : undefined };
}

function hashOf(examples: readonly Example[]): string {
  const pairs = examples.map(({ text, label }) => [text, label]);
  return createHash('sha256').update(JSON.stringify(pairs)).digest('hex').slice(0, 16);
}

function isExample(value: unknown): value is Example {
  const { text, label } = Object(value) as Partial<Example>;
  return typeof text === 'string' && Number.isFinite(label);
}

function isFitted(parsed: Partial<LearnedEmotion>): parsed is LearnedEmotion {
  const { readerHash, head, percentiles, quality } = parsed;
  const areNumbers = (list: unknown, length: unknown): list is number[] =>
    Array.isArray(list) && list.length === length && list.every(Number.isFinite);
  const rise = (list: unknown, length: number) =>
    areNumbers(list, length) && list.every((value, at) => value >= (list[at - 1] ?? value));
  const { measure, value, low, high, examples, baseline } = Object(quality) as Partial<LearnedEmotion['quality']>;
  return (
    typeof readerHash === 'string' &&
    [head?.logit, head?.centre, head?.spread].every((list) => areNumbers(list, FEATURE_COUNT + 1)) &&
    rise(head?.offsets, LEVELS.length) &&
    GENRES.every((genre) => rise(percentiles?.[genre], 101)) &&
    (measure === 'auc' || measure === 'spearman') &&
    isBuiltIn(baseline?.emotion) &&
    areNumbers([value, low, high, examples, baseline.value], 5)
  );
}
