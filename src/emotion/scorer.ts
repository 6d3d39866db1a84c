import type { Job } from '../base';
import type { Emotion, Scores } from './emotions';
import type { ContextMode, Passage } from './passage';
import type { Quantiles } from './quantiles';
import type { Reference } from './reference';

/** One emotion in one text. */
export interface EmotionReading {
  readonly score: number;
  /** `LEVELS.length` values for each of `wordsOf(text)`. Empty unless prefixes were asked for. */
  readonly quantiles: Float32Array;
}

export type Reading = Record<string, EmotionReading>;

export interface ReadOptions {
  readonly emotions: readonly Emotion[];
  readonly prefixes?: boolean;
  /** They may soon be read again, in another context. */
  readonly recurring?: boolean;
  readonly signal?: AbortSignal;
}

/** A beginning of a sentence that the scorer has read. */
export interface ReadPrefix {
  /** The quantiles of the final score, for the emotion that it was tried for. Empty if it was only opened. */
  readonly quantiles: Quantiles;
}

export interface Scorer {
  /** Every text must have a word or mark in it. */
  read(passages: readonly Passage[], options: ReadOptions): Promise<Reading[]>;
}

/** Says where each candidate for a generator's next token would lead. The two models must share a vocabulary. */
export interface TokenSteerer<Prefix extends ReadPrefix = ReadPrefix> {
  /** Every prefix of these tokens, from the empty one, so that candidates for the next token can be tried after any. */
  open(tokens: readonly number[], context: Passage['context']): Promise<Prefix[]>;
  /** Reads each candidate token after its prefix, all in one pass. */
  tryTokens(trials: readonly { prefix: Prefix; tokens: readonly number[] }[], emotion: Emotion): Promise<Prefix[][]>;
}

/** What the scorer makes of a text, for learning an emotion from. */
export interface Featured {
  /** Of each of its prefixes, if they were asked for, and last of the whole. */
  readonly features: readonly Float32Array[];
  /** Of the built-in emotions. */
  readonly scores: Scores;
}

/** A learned emotion's examples stand alone, so it takes no context. */
export interface FeatureScorer {
  features(texts: readonly string[], options: Omit<ReadOptions, 'emotions'>): Promise<Featured[]>;
}

/** What a figure can be traced to. */
export interface Provenance {
  readonly version: string;
  readonly readerVersion: string;
  readonly readerHash: string;
  readonly context: ContextMode;
  /** `NAME:HASH` for each learned emotion that was used, with spaces between. Missing if there was none. */
  readonly learned?: string;
}

/** The values of sentences' summaries, by their keys. */
export interface SummaryCache {
  get(keys: Iterable<string>): (Int16Array | undefined)[];
  put(entries: readonly (readonly [key: string, values: Int16Array])[]): void;
}

/** Names a scorer without loading it, since a book that was read before needs only the cache. */
export interface ScorerProvider {
  readonly emotions: readonly Emotion[];
  reference(): Reference;
  /** Of results for some emotions. */
  provenance(emotions?: readonly Emotion[]): Provenance;
  openCache(): SummaryCache;
  openScorer(job?: Job): Promise<Scorer>;
}
