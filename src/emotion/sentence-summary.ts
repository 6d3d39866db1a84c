import { wordsOf } from '../base';
import { EMOTIONS, type Emotion } from './emotions';
import { MAX_LEARNED } from './learned';
import { LEVELS } from './quantiles';
import { heightOf } from './scale';
import type { EmotionReading, Reading } from './scorer';

/** Where each emotion's values begin. */
export type Layout = ReadonlyMap<Emotion, number>;

/** All that a whole book needs of one sentence: each emotion's score and sharpest turn. It holds no text. */
export interface SentenceSummary {
  readonly layout: Layout;
  readonly values: Int16Array;
}

/** Where the middle of the band jumps, and stays. */
export interface Turn {
  /** An index into `wordsOf` the sentence. */
  readonly word: number;
  /** The median before that word, and after it. */
  readonly before: number;
  readonly after: number;
}

/** Raise it when the same reading gives another summary, or one of another length. */
export const SUMMARY_VERSION = 2;

const FIELDS = 4;
export const SUMMARY_LENGTH = FIELDS * (EMOTIONS.length + MAX_LEARNED);

/** The four decimals of every output. */
const SCALE = 10_000;

export function layoutOf(emotions: readonly Emotion[]): Layout {
  return new Map(emotions.map((emotion, index) => [emotion, index * FIELDS]));
}

export function packSummary(layout: Layout, of: (emotion: Emotion) => { score: number; turn?: Turn }): SentenceSummary {
  const scaled = (value = 0) => Math.round(value * SCALE);
  const values = new Int16Array(SUMMARY_LENGTH);
  for (const [emotion, at] of layout) {
    const { score, turn } = of(emotion);
    values.set([scaled(score), turn?.word ?? -1, scaled(turn?.before), scaled(turn?.after)], at);
  }
  return { layout, values };
}

export function scoreIn({ layout, values }: SentenceSummary, emotion: Emotion): number {
  return (values[layout.get(emotion) ?? SUMMARY_LENGTH] ?? 0) / SCALE;
}

export function turnIn({ layout, values }: SentenceSummary, emotion: Emotion): Turn | undefined {
  const at = layout.get(emotion) ?? SUMMARY_LENGTH;
  const word = values[at + 1] ?? -1;
  return word < 0 ? undefined : { word, before: (values[at + 2] ?? 0) / SCALE, after: (values[at + 3] ?? 0) / SCALE };
}

/** A sentence has to set out somewhere before it can turn. */
const WORDS_BEFORE_TURN = 4;
/** In the units of `sharpnessOf`. */
const MIN_SHARPNESS = 0.3;
/** How much more a reversal of valence counts than a jump from neutral. */
const REVERSAL_WEIGHT = 3;

/** The part of a jump that lasts to the sentence's end, as a share of the chart's height, and more if it changes sides. */
function sharpnessOf(emotion: Emotion, { before, after }: Turn, score: number): number {
  const from = heightOf(emotion, before);
  const [jump, whole] = [heightOf(emotion, after) - from, heightOf(emotion, score) - from];
  if (jump * whole <= 0) return 0;
  const reversal = before * score < 0 ? Math.min(Math.abs(before), Math.abs(score)) / 2 : 0;
  return Math.min(Math.abs(jump), Math.abs(whole)) * (1 + REVERSAL_WEIGHT * 2 * reversal);
}

/** `isWord` tells the words from the marks. */
function sharpestTurn(emotion: Emotion, { score, quantiles }: EmotionReading, isWord: readonly boolean[]) {
  const middle = LEVELS.length / 2;
  const medianAt = (word: number) =>
    ((quantiles[word * LEVELS.length + middle - 1] ?? 0) + (quantiles[word * LEVELS.length + middle] ?? 0)) / 2;
  let best: Turn | undefined;
  let [most, words] = [0, 0];
  isWord.forEach((counts, word) => {
    if (!counts || words++ < WORDS_BEFORE_TURN) return;
    const turn = { word, before: medianAt(word - 1), after: medianAt(word) };
    const sharpness = sharpnessOf(emotion, turn, score);
    if (sharpness > most) [best, most] = [turn, sharpness];
  });
  return best;
}

/** The reading must have every emotion, with its prefixes. */
export function summariseSentence(text: string, reading: Reading, layout: Layout): SentenceSummary {
  const isWord = wordsOf(text).map(({ start, end }) => !/^\p{P}+$/u.test(text.slice(start, end)));
  return packSummary(layout, (emotion) => {
    const own = reading[emotion];
    return { score: own?.score ?? 0, turn: own && sharpestTurn(emotion, own, isWord) };
  });
}

/** Undefined unless the sentence turns sharply. */
export function sharpTurnIn(summary: SentenceSummary, emotion: Emotion): (Turn & { sharpness: number }) | undefined {
  const turn = turnIn(summary, emotion);
  const sharpness = turn ? sharpnessOf(emotion, turn, scoreIn(summary, emotion)) : 0;
  return turn && sharpness >= MIN_SHARPNESS ? { ...turn, sharpness } : undefined;
}
