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

/** Rejects with the signal's reason as soon as it is aborted, whether or not the work stops. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** Reports steps with the time that is left. A step that was free, as from a cache, says nothing of the pace. */
export function countdown(activity: string, total: number, { onProgress }: Job) {
  let start = { time: Date.now(), done: 0 };
  return (done: number, wasFree = false): void => {
    if (wasFree) start = { time: Date.now(), done };
    const secondsLeft =
      done > start.done ? (((Date.now() - start.time) / 1000) * (total - done)) / (done - start.done) : undefined;
    if (done < total) onProgress?.({ activity, done, total, unit: 'steps', secondsLeft });
  };
}
