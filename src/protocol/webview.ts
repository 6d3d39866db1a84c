import type { Emotion } from '../core/emotions';
import type { Span } from '../core/span';
import type { Trajectory } from '../core/trajectory';

export interface EmotionChoice {
  readonly emotion: Emotion;
  /** The reader is too weak on this emotion to rely on. */
  readonly weak: boolean;
}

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

export interface SentenceView extends Span {
  readonly text: string;
  /** Each step's place in the document. */
  readonly words: readonly Span[];
  readonly trajectory: Trajectory;
  /** Plain sentences on the score, how it ranks, and the words that moved it most. */
  readonly summary: readonly string[];
}

export type ToWebview =
  | { readonly kind: 'emotions'; readonly choices: readonly EmotionChoice[]; readonly chosen: Emotion }
  /** The document that the charts follow. `notice` replaces the charts: nothing is open, paused, or no model. */
  | { readonly kind: 'document'; readonly title: string; readonly notice?: string }
  | { readonly kind: 'arc'; readonly version: number; readonly arc: Arc }
  /** `notice` says why there is no sentence, as in "Not scored: not English". */
  | {
      readonly kind: 'cursor';
      readonly version: number;
      readonly offset: number;
      readonly sentence?: SentenceView;
      readonly notice?: string;
    };

export type FromWebview =
  | { readonly kind: 'ready' }
  | { readonly kind: 'chooseEmotion'; readonly emotion: Emotion }
  /** Moves the editor's cursor. `version` is that of the message the span came from; `focus` also moves the keyboard. */
  | { readonly kind: 'reveal'; readonly version: number; readonly span: Span; readonly focus: boolean }
  | { readonly kind: 'rewrite' };
