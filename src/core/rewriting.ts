import type { Emotion, Scores, Tail } from './emotions';

/** Where to steer, and how hard. */
export interface Aim {
  readonly emotion: Emotion;
  readonly tail: Tail;
  /** The share of endings to draw from: 0.05 is strong, and 1 is unsteered. */
  readonly alpha: number;
  /** The most candidates to return. */
  readonly count: number;
  readonly seed: number;
}

export const DEFAULT_ALPHA = 0.05;
export const DEFAULT_COUNT = 4;
export const MOST_CANDIDATES = 16;

/** The longest text that can be rewritten or completed, in UTF-16 units. */
export const LONGEST_PASSAGE = 600;

export interface Candidate {
  /** What takes the place of the original's source, markup included. */
  readonly text: string;
  readonly scores: Scores;
}

export interface Proposal {
  /** Of the original. */
  readonly scores: Scores;
  /** Best first, and empty when none is good enough. */
  readonly candidates: readonly Candidate[];
}
