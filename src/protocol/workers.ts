import type { Emotion } from '../core/emotions';
import type { ModelSize } from '../core/models';
import type { Genre } from '../core/reference';
import type { Aim, Direction, Frame, Neighbours, Proposal, Wishes } from '../core/rewriting';
import type { SkipReason, TextFormat } from '../core/sentence';
import type { Span, TextEdit } from '../core/span';
import type { Arc, SentenceView } from './webview';

export type WorkerName = 'reading' | 'writing' | 'converting';

/** A worker's one argument, as JSON. */
export interface WorkerSettings {
  readonly home: string;
  readonly readerFolder: string;
  readonly threads: number;
}

/** A document as it was at one moment. A question about any other moment than the worker's is answered with null. */
export interface Versioned {
  readonly uri: string;
  readonly version: number;
}

export interface Lens {
  readonly emotion: Emotion;
  readonly genre: Genre;
}

export interface SentenceHint extends Span {
  readonly finished: boolean;
  readonly skipped?: SkipReason;
  /** 0 if it does not stand out; up to 2 toward the upper tail, and down to -2 toward the lower. */
  readonly salience: number;
  /** Only where it was asked for. */
  readonly view?: SentenceView;
}

export interface PassagePlace extends Span, Required<Neighbours> {
  readonly finished: boolean;
  readonly frame: Frame;
}

export interface HarshPassage extends PassagePlace {
  readonly direction: Direction;
}

export interface WritingRequest {
  readonly kind: 'rewrite' | 'complete';
  readonly source: string;
  readonly format: TextFormat;
  readonly frame: Frame;
  readonly wishes: Wishes;
  readonly aim: Aim;
  readonly writer: ModelSize;
}

export interface ReadingMethods {
  load(parameters: object): { weak: readonly Emotion[] };
  open(parameters: Versioned & { format: TextFormat; text: string }): null;
  /** Each edit applies to the result of the one before. */
  change(parameters: Versioned & { edits: readonly TextEdit[] }): null;
  close(parameters: { uri: string }): null;
  /** The sentence at a cursor, if any, with its view. */
  sentenceAt(parameters: Versioned & Lens & { offset: number }): SentenceHint[] | null;
  sentencesIn(parameters: Versioned & Lens & { spans: readonly Span[]; views: boolean }): SentenceHint[] | null;
  /** The sentence at a cursor, or the sentences that a selection overlaps, as one. It needs no model. */
  passageAt(parameters: Versioned & { span: Span }): PassagePlace[] | null;
  harshestIn(parameters: Versioned & { span: Span }): HarshPassage[] | null;
  /** Scores more of the document for a moment, behind all other work, and answers with all that is known. */
  arc(parameters: Versioned & { emotion: Emotion }): Arc | null;
}

export interface WritingMethods {
  load(parameters: { writer: ModelSize }): null;
  propose(parameters: WritingRequest): Proposal;
}

export interface ConvertingMethods {
  prepare(parameters: { role: 'reader' | 'writer'; size: ModelSize }): null;
}

export type ParametersOf<Method> = Method extends (parameters: infer P) => unknown ? P : never;
export type ResultOf<Method> = Method extends (parameters: never) => infer R ? R : never;

/** The notifications by which a worker reports on the request with `ticket`: how far it is, and its result so far. */
export const PROGRESS = 'progress';
export const PARTIAL = 'partial';

export interface Envelope {
  readonly ticket: number;
  readonly parameters: unknown;
}
