import { sumOf, type Job } from '../../base';
import type { FileJob } from './disk';
import type { ModelFile } from './manifest';

/** Reports are thinned to this many, since each may cross a process boundary and redraw a bar. */
const MAX_REPORTS = 1000;

export function totalBytes(files: readonly { readonly bytes: number }[]): number {
  return sumOf(files, (file) => file.bytes);
}

/** Works through files in turn, and reports them as one count of bytes. */
export async function forEachFile(
  files: readonly ModelFile[],
  activity: string,
  job: Job,
  work: (file: ModelFile, job: FileJob) => Promise<void>,
): Promise<void> {
  const total = totalBytes(files);
  let finished = 0;
  let reported = -Infinity;
  const onBytes = (bytes: number): void => {
    const done = finished + bytes;
    if (done === reported || (done < total && Math.abs(done - reported) < total / MAX_REPORTS)) return;
    reported = done;
    job.onProgress?.({ activity, done, total, unit: 'bytes' });
  };
  onBytes(0);
  for (const file of files) {
    job.signal?.throwIfAborted();
    await work(file, { signal: job.signal, onBytes });
    onBytes(file.bytes);
    finished += file.bytes;
  }
}
