import type { Span } from './span';

export const SKIP_REASONS = ['not English', 'no words', 'empty', 'no answer', 'switched off', 'ignored'] as const;

export type SkipReason = (typeof SKIP_REASONS)[number];

export type SentenceKind = 'prose' | 'heading' | 'cell';

/**
 * Where a text came from, as three numbers for each stretch that was copied in one piece: its index in the text, and its
 * start and end in the source. The last character of a stretch takes up any spare length, as `&` does for `&amp;`.
 */
export type OffsetMap = readonly number[];

/** The span has no white space around it, and takes in inline markup at its edges where that keeps it balanced. */
export interface Sentence extends Span {
  /** The prose that is scored: no markup, entities and escapes decoded, white space collapsed, quotes verbatim. */
  readonly text: string;
  /** False when it has no closing mark and more may come. */
  readonly finished: boolean;
  /** From 0; rises at a scene break or heading. A scene with no prose leaves its number unused. */
  readonly scene: number;
  readonly kind: SentenceKind;
  /** Where its cell starts, if it is in one. */
  readonly cell?: number;
  /** It is of an earlier mail, which a reply quotes. */
  readonly quoted?: boolean;
  /** A script's cue, without any extension such as (V.O.). */
  readonly speaker?: string;
  readonly skipped?: SkipReason;
  /** Source offsets here count from `start`, so the map holds when the sentence moves. */
  readonly offsets: OffsetMap;
}

/** The longest source that is read, in UTF-16 units: some three million words. */
export const MAX_DOCUMENT_LENGTH = 20_000_000;
