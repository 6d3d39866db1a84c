import type { Emotion } from '../../src/emotion/emotions';
import type { Engine } from '../../src/models/engine';
import { sample } from '../data/corpora';
import type { HeldOut } from '../data/labelled';
import type { CachedScorer } from './cached-reader';
import type { ValenceOf } from './peers';

/** What a measure works with. */
export interface Evaluation {
  readonly data: string;
  readonly split: HeldOut;
  /** Of each set's rows. */
  readonly share: number;
  readonly engine: Engine;
  readonly scorer: Pick<CachedScorer, 'scores' | 'bands'>;
  readonly peers: (set: string, texts: readonly string[]) => Promise<(ValenceOf | undefined)[]>;
  readonly weakEmotions: () => readonly Emotion[];
}

/** A trial keeps this many rows however small its share, so that its statistics are defined. */
const MIN_ROWS = 16;

export function countOf(full: number, share: number): number {
  return Math.max(MIN_ROWS, Math.round(full * share));
}

/** A seeded share of the rows, in their own order. */
export function shareOf<Row>(rows: readonly Row[], share: number): Row[] {
  const kept = new Set(sample([...rows.keys()], countOf(rows.length, share)));
  return rows.filter((_, index) => kept.has(index));
}

export function textsOf(rows: readonly { text: string }[]): string[] {
  return rows.map(({ text }) => text);
}
