import type { Emotion } from './emotions';

export const GENRES = ['fiction', 'conversation', 'reviews', 'speeches'] as const;

export type Genre = (typeof GENRES)[number];

/** models/reader/reference.json: how the reader scores ordinary text. */
export interface Reference {
  /** For each genre and emotion, the scores at the 0th, 1st … 100th percentile of sentences. */
  readonly percentiles: Record<Genre, Record<string, readonly number[]>>;
  /** The emotions that the reader gets wrong too often to rely on. */
  readonly weak: readonly Emotion[];
}

export function isGenre(name: unknown): name is Genre {
  return (GENRES as readonly unknown[]).includes(name);
}
