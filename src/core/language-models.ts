import type { Emotion } from './emotions';
import type { Quantiles } from './quantiles';

/** One emotion in one text. */
export interface EmotionReading {
  readonly score: number;
  /** `LEVELS.length` values for each of `wordsOf(text)`. Empty unless prefixes were asked for. */
  readonly quantiles: Float32Array;
}

export type Reading = Partial<Record<Emotion, EmotionReading>>;

export interface ReadOptions {
  readonly emotions: readonly Emotion[];
  readonly prefixes?: boolean;
  readonly signal?: AbortSignal;
}

/** A beginning of a sentence that the reader has read. */
export interface ReadPrefix {
  /** The quantiles of the final score, for the emotion asked for when it was read. */
  readonly quantiles: Quantiles;
}

/** Scores sentences, each on its own. */
export interface Reader<Prefix extends ReadPrefix = ReadPrefix> {
  /** Every text must have a word or mark in it. */
  read(texts: readonly string[], options: ReadOptions): Promise<Reading[]>;
  /** Reads the first tokens of a sentence, if any, so that candidates for the next can be tried. */
  open(tokens: readonly number[], emotion: Emotion): Promise<Prefix>;
  /** Reads each candidate token after its prefix, all in one pass. */
  tryTokens(trials: readonly { prefix: Prefix; tokens: readonly number[] }[], emotion: Emotion): Promise<Prefix[][]>;
}

export interface Vocabulary {
  encode(text: string): number[];
  decode(tokens: readonly number[]): string;
  isSpecial(token: number): boolean;
}

/** A text that the writer has read. */
export interface Branch {
  /** For the next token. */
  readonly logits: Float32Array;
}

/** A prompt and the continuations that grow from it. */
export interface Draft<B extends Branch = Branch> {
  readonly root: B;
  /** Adds tokens to each branch, in as few passes as it can, and gives the branch that ends at each of them. */
  extend(steps: readonly { branch: B; tokens: readonly number[] }[]): Promise<B[][]>;
  /** Frees the memory of all other branches, which must not be extended again. Those that lead to these are kept. */
  keepOnly(branches: readonly B[]): void;
}

/** Proposes words. */
export interface Writer {
  readonly vocabulary: Vocabulary;
  /** Ends the last draft. The cache of `preamble` is kept for the next that has the same one. */
  begin(preamble: readonly number[], prompt: readonly number[], signal?: AbortSignal): Promise<Draft>;
}
