/** The format of a `.emotion.json` file. */
import * as v from 'valibot';
import { InputError } from '../../base';
import {
  EMOTIONS,
  FEATURE_COUNT,
  GENRES,
  isLearnedName,
  LEVELS,
  type Example,
  type LearnedEmotion,
} from '../../emotion';
import { hashOfJson } from './disk';

/** A later format must go on reading `name` and `examples`, from which the rest can be made again. */
const FORMAT = 1;
const DIGITS = 7;

const FINITE = v.pipe(v.number(), v.finite());
const EXAMPLES = v.array(v.object({ text: v.string(), label: FINITE }));
const LINEAR = v.pipe(v.array(FINITE), v.length(FEATURE_COUNT + 1));
const rising = (length: number) =>
  v.pipe(
    v.array(FINITE),
    v.length(length),
    v.everyItem((value, at, list) => value >= (list[at - 1] ?? value)),
  );
const FITTED = v.object({
  name: v.string(),
  readerHash: v.string(),
  examples: EXAMPLES,
  head: v.object({ logit: LINEAR, centre: LINEAR, spread: LINEAR, offsets: rising(LEVELS.length) }),
  percentiles: v.object(v.entriesFromList(GENRES, rising(101))),
  quality: v.object({
    ...v.entriesFromList(['value', 'low', 'high', 'examples'], FINITE),
    measure: v.picklist(['auc', 'spearman']),
    baseline: v.object({ emotion: v.picklist(EMOTIONS), value: FINITE }),
  }),
});

/** One example a line, so that they can be read, corrected and compared. */
export function learnedText({ name, readerHash, quality, examples, head, percentiles }: LearnedEmotion): string {
  const short = (value: unknown) =>
    JSON.stringify(value, (_, each: unknown) => (typeof each === 'number' ? Number(each.toPrecision(DIGITS)) : each));
  const fields = {
    format: short(FORMAT),
    name: short(name),
    readerHash: short(readerHash),
    fittedOn: short(hashOfExamples(examples)),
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
  if (!v.is(EXAMPLES, examples)) throw wrong('its "examples" must each have a text and a numeric label');
  // A released file may lack the hash.
  const isEdited = parsed.fittedOn !== undefined && parsed.fittedOn !== hashOfExamples(examples);
  return { name, examples, fitted: !isEdited && v.is(FITTED, parsed) ? parsed : undefined };
}

export function hashOfExamples(examples: readonly Example[]): string {
  const pairs = examples.map(({ text, label }) => [text, label]);
  return hashOfJson(pairs).slice(0, 16);
}
