import type { Span } from '../base';
import type { Scorer, TokenSteerer } from '../emotion';
import type { Architecture } from './graph';

export interface Vocabulary {
  encode(text: string): number[];
  decode(tokens: readonly number[]): string;
  isSpecial(token: number): boolean;
}

/** The log-probabilities of the likeliest next tokens, likeliest first. */
export type NextTokens = ReadonlyMap<number, number>;

/** What is added to each attention head's output, layer by layer and head by head. */
export type Steering = Float32Array;

/** A prompt and the continuations that grow from it. */
export interface DecodingSession {
  /**
   * For each continuation, what may come at each of its tokens and after its last. Beginnings that were read before, or
   * that several share, are read once, and the rest in as few passes as it can.
   */
  read(continuations: readonly (readonly number[])[]): Promise<NextTokens[][]>;
  /** Forgets all other continuations, which frees their memory. */
  keepOnly(continuations: readonly (readonly number[])[]): void;
  /**
   * A session whose prompt goes on with `tokens`, and shares this one's work. `steering` acts on that prompt's last token
   * and all that follow. `keepOnly` on one of two such sessions ends the other.
   */
  branch(tokens: readonly number[], steering?: Steering): DecodingSession;
}

/** The generator wears one adapter to rewrite toward a feeling, and another to show a feeling that is named. */
export type AdaptedTask = 'rewrite' | 'show';

/** To continue a text the generator is the backbone as it was published. */
export type GeneratorTask = 'continue' | AdaptedTask;

/** Proposes words. */
export interface TextGenerator {
  readonly vocabulary: Vocabulary;
  /** Ends the last session. `most` is how many of the likeliest tokens it gives at each place, by default about a hundred. */
  begin(task: GeneratorTask, prompt: readonly number[], signal?: AbortSignal, most?: number): Promise<DecodingSession>;
}

/** A generator that is only asked what comes next. */
export interface Predictor {
  readonly vocabulary: Vocabulary;
  /**
   * Ends the last session, and gives a function for the `most` likeliest tokens after each of some texts. Texts that begin
   * alike share their work, also from one call of it to the next.
   */
  predict(most: number, signal?: AbortSignal): (texts: readonly (readonly number[])[]) => Promise<NextTokens[]>;
}

/** Questions after a text. They begin with the same token. */
export interface Inquiry {
  readonly text: readonly number[];
  readonly questions: readonly (readonly number[])[];
  /** The questions do not attend to these tokens of the text, though the later ones have read them. */
  readonly hidden?: Span;
}

/** A generator that is only looked into. */
export interface Inspector {
  readonly vocabulary: Vocabulary;
  readonly architecture: Architecture;
  /**
   * Ends the last session, and gives a function for every attention head's output at the last token of each question, laid
   * out as a `Steering` is. Texts that begin alike share their work, and a call's last text is kept for the next call.
   */
  inspect(signal?: AbortSignal): (inquiries: readonly Inquiry[]) => Promise<Float32Array[][]>;
}

export interface Models {
  readonly scorer: Scorer & TokenSteerer;
  readonly generator: TextGenerator;
}

/** The longest sentence that can be rewritten or completed, and the longest run of sentences, in UTF-16 units. */
export const MAX_SENTENCE_LENGTH = 600;
export const MAX_PASSAGE_LENGTH = 1500;
