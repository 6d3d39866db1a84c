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

/** Of a passage's first and last words: enough to find them again after an edit. */
const ANCHOR_WORDS = 8;
/** First words that come twice at this length are counted instead. */
const MAX_FIRST_WORDS = 64;

type Texts = readonly Pick<Sentence, 'text'>[];
type Step = 1 | -1;

export type Anchors = Pick<Intent, 'from' | 'to' | 'repeat'>;

/** The indices of the sentences of a file that an intent is for. Undefined if its passage is no longer there. */
export function scopeOf({ from, to, repeat }: Intent, sentences: Texts): number[] | undefined {
  const indices = [...sentences.keys()];
  const first = from === undefined ? 0 : placeOf(from, sentences, indices, 1, repeat);
  if (first === undefined) return undefined;
  const last = to === undefined ? sentences.length - 1 : placeOf(to, sentences, indices.slice(first), -1);
  return last === undefined ? undefined : indices.slice(first, last + 1);
}

/** The words by which `scopeOf` finds the sentences from `first` to `last`. Words that also come earlier get more beside them. */
export function anchorsOf(sentences: Texts, first: number, last: number): Anchors {
  const wordsIn = (start: number, end: number) => sentences.slice(start, end).flatMap(({ text }) => text.split(' '));
  const [onward, upToEnd] = [wordsIn(first, first + MAX_FIRST_WORDS), wordsIn(0, last + 1)];
  const indices = [...sentences.keys()];
  const least = Math.min(ANCHOR_WORDS, wordsIn(first, last + 1).length);
  let [from, to, repeat] = ['', '', Infinity];
  for (let count = least; repeat > 0 && count <= MAX_FIRST_WORDS; count *= 2) {
    from = onward.slice(0, count).join(' ');
    repeat = exactPlacesOf(from, sentences, indices.slice(0, first), 1).length;
  }
  for (let count = least, isTaken = true; isTaken; count *= 2) {
    to = upToEnd.slice(-count).join(' ');
    isTaken = exactPlacesOf(to, sentences, indices.slice(first, last), -1).length > 0;
  }
  return { from, to, ...(repeat > 0 && { repeat }) };
}

/** The sentence at which some words begin, or with a `step` of −1 end. `repeat` places are passed over, if there are so many. */
function placeOf(
  words: string,
  sentences: Texts,
  among: readonly number[],
  step: Step,
  repeat = 0,
): number | undefined {
  const exact = exactPlacesOf(words, sentences, among, step);
  if (exact.length > 0) return exact[repeat] ?? exact.at(-1);
  const wanted = vocabularyOf(words);
  const outermost = (text: string) =>
    vocabularyOf(
      text
        .split(' ')
        .slice(...(step > 0 ? [0, ANCHOR_WORDS] : [-ANCHOR_WORDS]))
        .join(' '),
    );
  let [best, most] = [undefined as number | undefined, 0];
  for (const index of among) {
    const { text, edge } = textFrom(sentences, index, words.length, step);
    const likeness = Math.max(likenessOf(wanted, vocabularyOf(edge)), likenessOf(wanted, vocabularyOf(text)));
    if (likeness <= MIN_LIKENESS) continue;
    // Likeness is blind to order, so the outermost words tell a place from its neighbours.
    const fit = likeness + likenessOf(outermost(words), outermost(edge));
    if (fit > most) [best, most] = [index, fit];
  }
  return best;
}

function exactPlacesOf(words: string, sentences: Texts, among: readonly number[], step: Step): number[] {
  return among.filter((index) => textFrom(sentences, index, words.length, step).edge === words);
}

/** As many whole sentences as have `length` characters, and just those characters. */
function textFrom(sentences: Texts, index: number, length: number, step: Step): { text: string; edge: string } {
  let text = '';
  for (let at = index; text.length < length && sentences[at]; at += step) {
    const next = sentences[at]?.text ?? '';
    text = step > 0 ? `${text}${next} ` : ` ${next}${text}`;
  }
  return { text, edge: step > 0 ? text.slice(0, length) : text.slice(-length) };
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
  /** How many times its first words come earlier in the file. */
  readonly repeat?: number;
}

export function isSameIntent(one: Intent, other: Intent): boolean {
  return (['emotion', 'atMost', 'atLeast', 'file', 'from', 'to', 'repeat'] as const).every(
    (field) => one[field] === other[field],
  );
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
