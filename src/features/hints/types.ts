import type { SkipReason, Span } from '../../base';
import type { TextFormat } from '../../documents/kinds';
import type { Emotion, Genre, Trajectory } from '../../emotion';
import type { Anchors, Intent } from '../../emotion/intents';

/** One emotion over a whole document. The arrays have an entry for each sentence, in order. */
export interface Arc {
  readonly emotion: Emotion;
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** Null where a sentence is not scored yet, or cannot be: a gap in the chart. */
  readonly scores: readonly (number | null)[];
  /** How many sentences still wait to be scored. */
  readonly waiting: number;
}

export interface SentenceBand extends Span {
  /** Each step's place in the document. */
  readonly words: readonly Span[];
  readonly trajectory: Trajectory;
}

export interface SentenceView extends SentenceBand {
  readonly text: string;
  /** Plain sentences on the score, how it ranks, and the words that moved it most. */
  readonly summary: readonly string[];
}

export interface ViewSettings {
  readonly emotion: Emotion;
  readonly genre: Genre;
}

export interface SentenceHint extends Span {
  readonly finished: boolean;
  readonly skipped?: SkipReason;
  /** 0 if it does not stand out; up to 2 toward the upper tail, and down to -2 toward the lower. */
  readonly salience: number;
  /** The words that name a feeling. */
  readonly told: readonly Span[];
  /** Only where it was asked for. */
  readonly view?: SentenceView;
}

/** A place in a document, and what there is to say of it. */
export interface Remark extends Span {
  readonly message: string;
}

export type LandmarkKind = 'peak' | 'turn';

/** A document as it was at one moment. */
export interface Versioned {
  readonly uri: string;
  readonly version: number;
}

export const TEXT_CHANGED = 'The text changed just then. Try again.';

export interface LandmarkRequest extends ViewSettings {
  readonly kind: LandmarkKind;
  readonly offset: number;
  readonly backward: boolean;
}

export interface DocumentCopy extends Versioned {
  readonly format: TextFormat;
  readonly text: string;
  /** The texts of its sentences that are not to be scored. */
  readonly ignored?: readonly string[];
  /** With one, it is CSV or TSV, and only that column is prose. */
  readonly column?: string;
}

export interface IntendedPassage {
  readonly anchors: Anchors;
  /** The intents that it has already. */
  readonly same: readonly Intent[];
}
