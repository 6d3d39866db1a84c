/** What programs may rely on, from the library and from the extension. It imports nothing, so it ships as it is. */

/** By emotion: `valence` in −1..1, and the rest in 0..1. */
export type ScoreMap = Readonly<Record<string, number>>;

export interface ScoreOptions {
  /** By default `valence`, `determination`, `admiration`, `anxiety` and `annoyance`. */
  readonly emotions?: readonly string[];
  /** What the text is written in. By default it is plain. */
  readonly format?: 'text' | 'markdown' | 'latex' | 'fountain' | 'webvtt' | 'srt' | 'chat' | 'transcript';
  readonly signal?: AbortSignal;
}

export interface Scored {
  /** Null if it cannot be scored, and then `skipped` says why. */
  readonly scores: ScoreMap | null;
  readonly skipped?: string;
}

/** Offsets are in UTF-16 units, into the text that was given. */
export interface ScoredSentence extends Scored {
  readonly start: number;
  readonly end: number;
  /** Without its markup. */
  readonly text: string;
  readonly finished: boolean;
  readonly speaker?: string;
  /** For each word or mark, each emotion's quantiles at 0.05, 0.15 … 0.95. */
  readonly prefixes?: readonly {
    readonly end: number;
    readonly quantiles: Readonly<Record<string, readonly number[]>>;
  }[];
}

export interface WritingOptions {
  readonly emotion: string;
  /** Toward more of the emotion, which is the default, or less. */
  readonly tail?: 'upper' | 'lower';
  /** Above 0 and at most 1. The default, 0.05, steers strongly. */
  readonly alpha?: number;
  /** The most candidates, from 1 to 16. By default 4. */
  readonly count?: number;
  readonly seed?: number;
  /** By default the largest installed. */
  readonly writer?: 'small' | 'medium' | 'large';
  readonly signal?: AbortSignal;
}

export interface Versions {
  /** Of the text that was given. */
  readonly scores: ScoreMap;
  /** Best first, and empty when none is good enough. */
  readonly candidates: readonly { readonly text: string; readonly scores: ScoreMap }[];
  readonly writer: string;
}

/** Calls take turns. Bad input rejects with an error whose `name` is `InputError`. */
export interface UndertoneApi {
  /** Each sentence of a document. */
  analyze(text: string, options?: ScoreOptions & { readonly prefixes?: boolean }): Promise<ScoredSentence[]>;
  /** One result for each text, as for the rows of a table. */
  score(texts: readonly string[], options?: ScoreOptions): Promise<Scored[]>;
  /** The text is Markdown, of at most 1,500 characters. */
  rewrite(text: string, options: WritingOptions): Promise<Versions>;
  complete(opening: string, options: WritingOptions): Promise<Versions>;
  /** What a result can be traced to. */
  provenance(): Promise<{
    readonly version: string;
    readonly readerVersion: string;
    readonly readerHash: string;
    readonly context: 'auto' | 'off';
    /** Each learned emotion's name and hash, if there are any. */
    readonly learned?: string;
  }>;
}

export interface LibraryOptions {
  /** The folder of the models and the learned emotions. By default `UNDERTONE_HOME`, or else the system's folders. */
  readonly home?: string;
  /** Reject with a `ModelMissingError` rather than download a model. */
  readonly offline?: boolean;
  readonly threads?: number;
  /** `auto`, the default, reads a sentence after those before it in its scene or text. `off` reads each alone. */
  readonly context?: 'auto' | 'off';
  /** Of a download or a conversion. */
  readonly onProgress?: (progress: { activity: string; done: number; total: number }) => void;
}

export interface Undertone extends UndertoneApi {
  /** Frees the models. They load again if they are needed. */
  close(): Promise<void>;
}
