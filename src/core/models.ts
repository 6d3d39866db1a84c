export const MODEL_SIZES = ['small', 'medium', 'large'] as const;

export type ModelSize = (typeof MODEL_SIZES)[number];

/** The backbone whose first layers are the reader. */
export const READER_SIZE: ModelSize = 'small';

/** What a figure can be traced to. */
export interface Provenance {
  readonly version: string;
  readonly readerVersion: string;
  readonly readerHash: string;
  /** `NAME:HASH` for each learned emotion that was used, with spaces between. Missing if there was none. */
  readonly learned?: string;
}

/** The same for a figure that comes from a writer alone. */
export interface WriterIdentity {
  readonly version: string;
  readonly writer: ModelSize;
  readonly revision: string;
}

export interface Progress {
  /** What is going on, as the start of a sentence: "Downloading the small model". */
  readonly activity: string;
  readonly done: number;
  readonly total: number;
  readonly unit: 'bytes' | 'steps';
  readonly secondsLeft?: number;
}

/** What every long operation takes. */
export interface Job {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** A job whose result grows. */
export interface StreamingJob<Result> extends Job {
  /** Told of the result so far, whenever it changes. */
  readonly onPartial?: (result: Result) => void;
}

export function describeBytes(bytes: number): string {
  return bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${(bytes / 1e6).toFixed(0)} MB`;
}

export function describeAmount({ done, total, unit, secondsLeft }: Progress): string {
  if (unit === 'bytes') return `${describeBytes(done)} of ${describeBytes(total)}`;
  const share = `${((100 * done) / Math.max(total, 1)).toFixed(0)}%`;
  if (secondsLeft === undefined) return share;
  return `${share}, about ${secondsLeft < 90 ? `${secondsLeft.toFixed(0)} s` : `${(secondsLeft / 60).toFixed(0)} min`} left`;
}
