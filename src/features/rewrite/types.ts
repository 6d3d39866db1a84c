import type { Span, StreamingJob } from '../../base';
import type { TextFormat } from '../../documents/kinds';
import { directionOf, type Emotion, type Passage, type Scores, type Tail } from '../../emotion';
import type { Replier } from '../../models/chat/language-model';
import type { ModelSize } from '../../models/sizes';

export interface Direction {
  readonly emotion: Emotion;
  readonly tail: Tail;
  /** One of Shaver's words, which a rewrite's prompt then asks for. `emotion` still steers. */
  readonly word?: string;
  /** The feeling that a sentence names is to stay, and the words for it are to go. */
  readonly shows?: boolean;
}

export function describeDirection({ emotion, tail, word }: Direction): string {
  return word === undefined ? directionOf(emotion, tail) : `with ${tail === 'upper' ? 'more' : 'less'} ${word}`;
}

/** Where to steer, and how hard. */
export interface SteeringTarget extends Direction {
  /** The share of endings to draw from: 0.05 is strong, and 1 is unsteered. */
  readonly alpha: number;
  /** The most candidates to return. */
  readonly count: number;
  readonly seed: number;
}

/** The prose around a passage, which the generator sees. */
export interface Neighbours {
  readonly before?: string;
  readonly after?: string;
  /** What the scorer reads it after. */
  readonly context?: Passage['context'];
}

/** The source on either side of a passage, as far as it bears on the markup: an emphasis or a table that began earlier. */
export interface Frame {
  readonly before: string;
  readonly after: string;
}

export const REFINEMENTS = ['stronger', 'gentler', 'similar'] as const;

export type Refinement = (typeof REFINEMENTS)[number];

/** What a rewrite may be told besides its aim. */
export interface RewriteOptions extends Neighbours {
  /** Every word that ends by this offset into the source stays as it is. */
  readonly keptUntil?: number;
  /** An earlier candidate's `text`, and how the next should differ from it. */
  readonly refining?: { readonly text: string; readonly way: Refinement };
}

export interface CompletionOptions extends Neighbours {
  /** The offset into the source where the ending goes, by default its end. Past the end, it follows a space. */
  readonly gap?: number;
}

export const DEFAULT_ALPHA = 0.05;
export const isAlpha = (share: number): boolean => share > 0 && share <= 1;
export const DEFAULT_COUNT = 4;
export const MAX_CANDIDATES = 16;

export interface Candidate {
  /** What takes the place of the original's source, markup included. */
  readonly text: string;
  readonly scores: Scores;
  /** The steered emotion's expected score after each word, in the units of `heightOf`. Only the editor asks for it. */
  readonly trajectory?: readonly number[];
}

/** Its scores and trajectory are the original's. */
export interface Proposal extends Omit<Candidate, 'text'> {
  /** Best first, and empty when none is good enough. */
  readonly candidates: readonly Candidate[];
  /** A language model answered, but with no version. */
  readonly declined?: true;
}

export const DECLINED = 'The model answered, but with no version of the sentence. It may have declined.';

export type ProposingJob = StreamingJob<Proposal> & { readonly languageModel?: Replier };

export interface PassagePlace extends Span, Required<Neighbours> {
  readonly frame: Frame;
  /** Where an ending could go, as in `CompletionOptions`. Undefined if the sentence is finished there. */
  readonly gap?: number;
  /** The first feeling that it names, if any. */
  readonly named?: Emotion;
}

/** What Tone Down looks for, and asks the writer for. */
export const LESS_HARSH = { emotion: 'harshness', tail: 'lower' } as const satisfies Direction;

export const NOTHING_NAMED = 'This text names no feeling, so there is none to show instead.';

export interface HarshFindings {
  /** In the document's order. */
  readonly harsh: readonly (PassagePlace & { readonly text: string })[];
  /** How many of the sender's sentences were not scored: those that are ignored, switched off or not English. */
  readonly unread: number;
}

export interface ProposalRequest {
  readonly kind: 'rewrite' | 'complete';
  readonly source: string;
  /** By default it is Markdown. */
  readonly format?: TextFormat;
  readonly frame?: Frame;
  readonly options?: RewriteOptions & CompletionOptions;
  readonly target: SteeringTarget;
  /** Without one of Undertone's own writers, the job's language model writes. */
  readonly writer?: ModelSize;
}
