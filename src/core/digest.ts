import { EMOTIONS, type Emotion } from './emotions';

/** All that a whole book needs of one sentence: each emotion's score and sharpest turn. It holds no text. */
export type Digest = Int16Array;

/** Where the middle of the band jumps, and stays. */
export interface Turn {
  /** An index into `wordsOf` the sentence. */
  readonly word: number;
  /** The median before that word, and after it. */
  readonly before: number;
  readonly after: number;
}

/** Raise it when the same reading gives another digest. */
export const DIGEST_VERSION = 1;

const FIELDS = 4;
export const DIGEST_LENGTH = FIELDS * EMOTIONS.length;

/** The four decimals of every output. */
const SCALE = 10_000;
const PLACES = new Map(EMOTIONS.map((emotion, index) => [emotion, index * FIELDS]));

export function packDigest(of: (emotion: Emotion) => { score: number; turn?: Turn }): Digest {
  const scaled = (value = 0) => Math.round(value * SCALE);
  return Int16Array.from(
    EMOTIONS.map(of).flatMap(({ score, turn }) => [
      scaled(score),
      turn?.word ?? -1,
      scaled(turn?.before),
      scaled(turn?.after),
    ]),
  );
}

export function scoreIn(digest: Digest, emotion: Emotion): number {
  return (digest[PLACES.get(emotion) ?? 0] ?? 0) / SCALE;
}

export function turnIn(digest: Digest, emotion: Emotion): Turn | undefined {
  const at = PLACES.get(emotion) ?? 0;
  const word = digest[at + 1] ?? -1;
  return word < 0 ? undefined : { word, before: (digest[at + 2] ?? 0) / SCALE, after: (digest[at + 3] ?? 0) / SCALE };
}
