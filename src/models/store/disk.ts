import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { causeOf, codeOf, UndertoneError } from '../../base';

/** Hashing this much holds the event loop for a few milliseconds. */
const CHUNK_BYTES = 1 << 20;

/** On Windows a virus scanner may hold a new file open for a moment. */
const REMOVAL_RETRIES = 5;

/** A job on one file. */
export interface FileJob {
  readonly signal?: AbortSignal;
  /** Told how many of the file's bytes are done. */
  readonly onBytes?: (done: number) => void;
}

/** For `catch`: a missing path is an answer, and anything else is still an error. */
export function undefinedIfAbsent(error: unknown): undefined {
  if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
  throw error;
}

/** Whether the user may not write there, as in a store that root prepared. */
export function isDenied(error: unknown): boolean {
  return ['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error) ?? '');
}

/** A file's length, following links; undefined if it is missing or is not a file. */
export async function sizeOf(path: string): Promise<number | undefined> {
  const found = await stat(path).catch(undefinedIfAbsent);
  return found?.isFile() ? found.size : undefined;
}

/** Every file below a folder, named relative to it with forward slashes. */
export async function filesUnder(root: string, folder = root): Promise<{ name: string; bytes: number }[]> {
  const files = [];
  for (const entry of (await readdir(folder, { withFileTypes: true }).catch(undefinedIfAbsent)) ?? []) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(...(await filesUnder(root, path)));
    else files.push({ name: relative(root, path).replaceAll(sep, '/'), bytes: (await sizeOf(path)) ?? 0 });
  }
  return files;
}

export function removeTree(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: REMOVAL_RETRIES });
}

export async function* chunksOf(path: string, job: FileJob = {}): AsyncGenerator<Buffer> {
  let done = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>) {
    job.signal?.throwIfAborted();
    yield chunk;
    done += chunk.length;
    job.onBytes?.(done);
  }
}

/** A file's SHA-256, left open so that a resumed download can add to it. */
export async function hashOf(path: string, job?: FileJob): Promise<Hash> {
  const hash = createHash('sha256');
  for await (const chunk of chunksOf(path, job)) hash.update(chunk);
  return hash;
}

/** Words a file system's failure for the user. Any other error, a cancellation included, comes back as it is. */
export function explainDiskError(error: unknown, home: string): unknown {
  const explained = (problem: string): UndertoneError =>
    new UndertoneError(`${problem}, or set UNDERTONE_HOME to another folder.`, { cause: error });
  switch (codeOf(error)) {
    case 'ENOSPC':
    case 'EDQUOT':
      return explained(`The disk that holds ${home} is full. Free some space and try again`);
    case 'EROFS':
      return explained(`The disk that holds ${home} is read-only. Make it writable`);
    case 'EACCES':
    case 'EPERM':
      return explained(`Permission to use ${home} was denied. Make it writable`);
    default:
      return error instanceof Error && 'syscall' in error
        ? explained(`Nothing can be kept in ${home} (${causeOf(error)}). Mend that`)
        : error;
  }
}

export function hashOfJson(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}
