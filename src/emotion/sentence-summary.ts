import { EMOTIONS, type Emotion } from './emotions';
import { MAX_LEARNED } from './learned';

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

/** Raise it when the same reading gives another summary. */
export const SUMMARY_VERSION = 1;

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
