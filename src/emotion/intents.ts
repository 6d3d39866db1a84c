import { likenessOf, vocabularyOf, type Sentence } from '../base';
import type { Emotion, Tail } from './emotions';
import { describeRank, percentileOf, type Genre, type Reference } from './reference';
import { scoreIn, type SentenceSummary } from './sentence-summary';

export interface Departure {
  /** Of the sentence. */
  readonly index: number;
  /** "more annoyed than 97%". */
  readonly rank: string;
  readonly tail: Tail;
  readonly intent: Intent;
}

/** A passage's first and last words are still found when this much of them is left. */
const MIN_LIKENESS = 0.6;

type Texts = readonly Pick<Sentence, 'text'>[];

/** The indices of the sentences of a file that an intent is for. Undefined if its passage is no longer there. */
export function scopeOf({ from, to }: Intent, sentences: Texts): number[] | undefined {
  const indices = [...sentences.keys()];
  const first = from === undefined ? 0 : placeOf(from, sentences, indices, 1);
  if (first === undefined) return undefined;
  const last = to === undefined ? sentences.length - 1 : placeOf(to, sentences, indices.slice(first), -1);
  return last === undefined ? undefined : indices.slice(first, last + 1);
}

/** The sentence at which some words begin, or with a `step` of −1 end. */
function placeOf(words: string, sentences: Texts, among: readonly number[], step: 1 | -1): number | undefined {
  const wanted = vocabularyOf(words);
  let [best, most] = [undefined as number | undefined, MIN_LIKENESS];
  for (const index of among) {
    let text = '';
    for (let at = index; text.length < words.length && sentences[at]; at += step) {
      const next = sentences[at]?.text ?? '';
      text = step > 0 ? `${text}${next} ` : ` ${next}${text}`;
    }
    const edge = step > 0 ? text.slice(0, words.length) : text.slice(-words.length);
    if (edge === words) return index;
    const likeness = Math.max(likenessOf(wanted, vocabularyOf(edge)), likenessOf(wanted, vocabularyOf(text)));
    if (likeness > most) [best, most] = [index, likeness];
  }
  return best;
}

export function departuresFrom(
  intent: Intent,
  scope: readonly number[],
  summaryAt: (index: number) => SentenceSummary | undefined,
  { reference, genre }: { reference: Reference; genre: Genre },
): Departure[] {
  const { emotion, atMost = Infinity, atLeast = 0 } = intent;
  return scope.flatMap((index) => {
    const summary = summaryAt(index);
    if (!summary) return [];
    const percentile = percentileOf(reference, genre, emotion, scoreIn(summary, emotion));
    const tail = percentile >= atMost ? 'upper' : percentile < atLeast ? 'lower' : undefined;
    return tail ? [{ index, rank: describeRank(emotion, percentile, tail), tail, intent }] : [];
  });
}

/** Undefined unless the intent's emotion is misspelt, or was learned on another machine. */
export function describeUnknown({ emotion }: Intent, reference: Reference): string | undefined {
  const known = Object.keys(reference.percentiles.fiction);
  return known.includes(emotion)
    ? undefined
    : `An intent is for “${emotion}”, which is no emotion here. There are ${known.join(', ')}.`;
}

export function describeLost(intent: Intent): string {
  return `The passage for “${describeIntent(intent)}” was not found: “${intent.from ?? ''} … ${intent.to ?? ''}”.`;
}

/** A limit that the writer has set on an emotion, in percentiles of the kind of text that sentences are compared with. */
export interface Intent {
  readonly emotion: Emotion;
  readonly atMost?: number;
  readonly atLeast?: number;
  /** Without one it holds for every file. */
  readonly file?: string;
  /** The first and the last words of a passage. */
  readonly from?: string;
  readonly to?: string;
}

/** "no annoyance above the 90th percentile". */
export function describeIntent({ emotion, atMost, atLeast }: Intent): string {
  const limits = [
    atMost !== undefined && `above the ${ordinal(atMost)}`,
    atLeast !== undefined && `below the ${ordinal(atLeast)}`,
  ];
  return `no ${emotion} ${limits.filter(Boolean).join(' or ')} percentile`;
}

function ordinal(number: number): string {
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
  return String(number) + (suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(number)] ?? 'th');
}
