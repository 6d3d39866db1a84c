import { createHash } from 'node:crypto';
import { constants, open } from 'node:fs/promises';
import { grouped, UndertoneError } from '../../base';
import { hashOf, removeTree, sizeOf, type FileJob } from './disk';
import type { ModelFile } from './manifest';
import { pause } from './pause';
import { renamePatiently } from './replace-file';
import { transfer, TransferFailure, type Line } from './transfer';

export interface Patience extends Pick<Line, 'stallMs'> {
  /** The wait before each retry. The list starts again whenever an attempt gets further than any before it. */
  readonly retryDelaysMs: readonly number[];
}

export type Connection = Patience & Line;

export const DEFAULT_PATIENCE: Patience = { stallMs: 30_000, retryDelaysMs: [500, 1500, 4000] };

/** Where a file's bytes wait until their checksum is known to be right. */
export function partialPathOf(path: string): string {
  return `${path}.partial`;
}

/** Downloads `file` to `path`, which appears only once it is whole and right. The caller holds the lock. */
export async function download(
  url: URL,
  file: ModelFile,
  path: string,
  connection: Connection,
  job: FileJob,
): Promise<void> {
  const partial = partialPathOf(path);
  let furthest = (await sizeOf(partial)) ?? 0;
  let retries = 0;
  let startedAfresh = false;
  for (;;) {
    try {
      const { matches, resumed } = await fill(url, file, partial, connection, job);
      if (matches) break;
      await removeTree(partial);
      // The fault may lie in what an earlier attempt left, so the server gets one clean chance.
      if (!resumed || startedAfresh) {
        throw new TransferFailure(`the file from ${url.host} has the wrong checksum, so it was discarded`, false);
      }
      startedAfresh = true;
      furthest = 0;
    } catch (error) {
      const reached = (await sizeOf(partial)) ?? 0;
      if (reached === 0) await removeTree(partial);
      if (!(error instanceof TransferFailure)) throw error;
      if (reached > furthest) [furthest, retries] = [reached, 0];
      const delay = error.passing ? connection.retryDelaysMs[retries++] : undefined;
      if (delay === undefined) throw new UndertoneError(`Could not download ${file.name}: ${error.message}.`);
      await pause(delay, job.signal);
    }
  }
  await renamePatiently(partial, path);
}

/** Brings the partial file up to its full length with at most one transfer. */
async function fill(
  url: URL,
  file: ModelFile,
  partial: string,
  line: Line,
  job: FileJob,
): Promise<{ matches: boolean; resumed: boolean }> {
  let length = (await sizeOf(partial)) ?? 0;
  let resumed = length > 0;
  let hash = resumed ? await hashOf(partial, { signal: job.signal }) : createHash('sha256');
  if (length < file.bytes) {
    const handle = await open(partial, constants.O_WRONLY | constants.O_CREAT);
    try {
      for await (const { offset, bytes } of transfer(url, length, line, job.signal)) {
        if (offset < length) {
          await handle.truncate(0);
          [hash, resumed] = [createHash('sha256'), false];
        }
        length = offset + bytes.length;
        if (length > file.bytes) return { matches: false, resumed };
        // Writing by position, not appending, is harmless even from a suspended process that has lost the lock.
        for (let written = 0; written < bytes.length;) {
          written += (await handle.write(bytes, written, bytes.length - written, offset + written)).bytesWritten;
        }
        hash.update(bytes);
        job.onBytes?.(length);
      }
      await handle.sync();
    } finally {
      await handle.close();
    }
  }
  if (length < file.bytes) {
    const share = `${grouped(length)} of its ${grouped(file.bytes)} bytes`;
    throw new TransferFailure(`${url.host} sent only ${share}. Try again to resume`, true);
  }
  return { matches: hash.digest('hex') === file.sha256, resumed };
}
