import { grouped, InputError } from '../base';
import type { Estimate } from '../base/statistics/bootstrap';
import { isAmong, isBuiltIn, REPLACEABLE, type Emotion } from './emotions';
import type { Genre } from './reference';

export const LEARNED_SUFFIX = '.emotion.json';
/** On one machine. Each has a place in a summary. */
export const MAX_LEARNED = 8;

/** A name stands in file names, in flags and beside the other columns of an output. */
const LEARNED_NAME = /^[a-z][a-z-]{1,28}[a-z]$/;
// prettier-ignore
const RESERVED = [
  'all', 'aux', 'chapter', 'column', 'con', 'constructor', 'end', 'file', 'finished', 'kind', 'line', 'nul', 'prn', 'row',
  'rows', 'scene', 'sentence', 'sentences', 'skipped', 'speaker', 'start', 'text', 'word', 'words',
];

/** A text, and how much of the emotion the user finds in it, on any scale. */
export interface Example {
  readonly text: string;
  readonly label: number;
}

/** One weight for each of a prefix's features, and then a constant. */
export type Linear = readonly number[];

/** Linear heads on the frozen scorer. The bands are on the scale of the logit. */
export interface LearnedHead {
  readonly logit: Linear;
  /** Where the sentence's final logit is expected. */
  readonly centre: Linear;
  /** The logarithm of how far from there it may end. */
  readonly spread: Linear;
  /** For each level, its quantile's distance from the centre, in spreads. */
  readonly offsets: readonly number[];
}

export interface Quality extends Estimate {
  readonly measure: 'spearman' | 'auc';
  readonly examples: number;
  /** The built-in emotion that, as it is or reversed, agrees best with the same labels. */
  readonly baseline: { readonly emotion: Emotion; readonly value: number };
}

/** What a `.emotion.json` file holds. */
export interface LearnedEmotion {
  readonly name: string;
  /** Of the scorer that it was fitted on. With another, only the examples are of use. */
  readonly readerHash: string;
  readonly quality: Quality;
  readonly examples: readonly Example[];
  readonly head: LearnedHead;
  readonly percentiles: Record<Genre, readonly number[]>;
}

export function isLearnedName(name: unknown): name is string {
  return (
    typeof name === 'string' &&
    LEARNED_NAME.test(name) &&
    !RESERVED.includes(name) &&
    (!isBuiltIn(name) || isAmong(REPLACEABLE, name))
  );
}

export function learnedName(typed: string): string {
  const name = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const taken = `The name "${name}" is taken. Choose another, such as "my-${name}".`;
  if (isLearnedName(name)) return name;
  throw new InputError(
    LEARNED_NAME.test(name)
      ? taken
      : 'An emotion\'s name has 3 to 30 letters from a to z, or hyphens. It should fit "more …", as "nostalgic" does.',
  );
}

export function applied(weights: ArrayLike<number>, features: Float32Array): number {
  let total = weights[features.length] ?? 0;
  for (let at = 0; at < features.length; at++) total += (weights[at] ?? 0) * (features[at] ?? 0);
  return total;
}

/** Keeps a text unlike any that the bands were fitted on from having a band of no width, or of infinite width. */
export const LOG_SPREAD_LIMIT = 5;

export function spreadOf(weights: ArrayLike<number>, features: Float32Array): number {
  return Math.exp(Math.max(-LOG_SPREAD_LIMIT, Math.min(LOG_SPREAD_LIMIT, applied(weights, features))));
}

export function shareOf(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function learnedQuantiles({ centre, spread, offsets }: LearnedHead, features: Float32Array): number[] {
  const [middle, width] = [applied(centre, features), spreadOf(spread, features)];
  return offsets.map((offset) => shareOf(middle + width * offset));
}

const POOR = { auc: 0.75, spearman: 0.4 };

export function isPoor({ measure, value }: Quality): boolean {
  return !(value >= POOR[measure]);
}

/** In sentences: the figure, and then any warning. */
export function describeQuality(quality: Quality): string[] {
  const { measure, value, low, high, examples, baseline } = quality;
  const [name, chance] = measure === 'auc' ? ['AUC', '0.50'] : ['Spearman', '0'];
  const figure = `${name} ${value.toFixed(2)} [${low.toFixed(2)}, ${high.toFixed(2)}], cross-validated on ${grouped(examples)} examples.`;
  const lines = [
    `${figure} Chance is ${chance}, and the nearest built-in emotion, ${baseline.emotion}, has ${baseline.value.toFixed(2)}.`,
  ];
  // A lead that is within the figure's own interval may be luck.
  if (low <= baseline.value)
    lines.push(
      `It is no better than the built-in ${baseline.emotion}${value > baseline.value ? ', beyond chance' : ''}.${isPoor(quality) ? '' : ' You could use that instead.'}`,
    );
  if (isPoor(quality))
    lines.push('That is poor: do not rely on these scores. More examples, or more consistent labels, may help.');
  return lines;
}

/** What a learned emotion sees of a prefix: the mean state, the last, the scorer's hidden units, and the length. */
export const FEATURE_COUNT = 576 + 576 + 384 + 1;

/** Unlabelled sentences in a random order. */
export type Corpus = readonly { readonly genre: string; readonly text: string }[];
