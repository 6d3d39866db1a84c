import { firstIndexWhere } from '../base';
import { directionOf, type Emotion, type Tail } from './emotions';

export const GENRES = ['fiction', 'conversation', 'reviews', 'speeches'] as const;

export type Genre = (typeof GENRES)[number];

/** models/reader/reference.json: how the scorer scores ordinary text. */
export interface Reference {
  /** For each genre and emotion, the scores at the 0th, 1st … 100th percentile of sentences. */
  readonly percentiles: Record<Genre, Record<string, readonly number[]>>;
  /** The emotions that the scorer gets wrong too often to rely on. */
  readonly weak: readonly Emotion[];
}

/** How far a sentence stands out: 0 not at all, 1 clearly, 2 strongly; negative toward the lower tail. */
export type Salience = -2 | -1 | 0 | 1 | 2;

/** In percent of the genre's sentences that are less extreme. */
const CLEAR = 90;
const STRONG = 97;

/** Where an emotion is rare, its 90th percentile is still no sign of it. */
const FAINTEST_SCORE = 0.15;

/** The percentage of a genre's sentences that score lower, from 0 to 99. */
export function percentileOf(reference: Reference, genre: Genre, emotion: Emotion, score: number): number {
  const reached = firstIndexWhere(reference.percentiles[genre][emotion] ?? [], (value) => value >= score);
  return Math.min(99, Math.max(0, reached - 1));
}

/** Only valence has a lower tail worth marking: the lack of any other emotion is the usual state of things. */
export function salienceOf(reference: Reference, genre: Genre, emotion: Emotion, score: number): Salience {
  if (Math.abs(score) < FAINTEST_SCORE) return 0;
  const percentile = percentileOf(reference, genre, emotion, score);
  if (score > 0) return percentile >= STRONG ? 2 : percentile >= CLEAR ? 1 : 0;
  return 99 - percentile >= STRONG ? -2 : 99 - percentile >= CLEAR ? -1 : 0;
}

/** "more annoyed than 97%". */
export function describeRank(emotion: Emotion, percentile: number, tail: Tail): string {
  return `${directionOf(emotion, tail)} than ${tail === 'upper' ? percentile : 99 - percentile}%`;
}
