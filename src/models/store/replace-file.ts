import { randomBytes } from 'node:crypto';
import { access, constants, open, realpath, rm, stat, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { undefinedIfAbsent } from './disk';

/** On Windows a rename fails while a virus scanner or an indexer holds either file. */
const RENAME_PATIENCE_MS = 10_000;

export const ASIDE_SUFFIX = '.undertone-tmp';

export interface ReplaceOptions {
  /** For a file that is new. One that is replaced keeps its own. */
  readonly mode?: number;
  /** Where the content waits, on the file's own disk. By default it is beside the file. */
  readonly folder?: string;
}

interface Aside {
  readonly file: FileHandle;
  readonly path: string;
  readonly target: string;
}

export function renamePatiently(from: string, to: string): Promise<void> {
  return stubbornFs.retry.rename({ timeout: RENAME_PATIENCE_MS })(from, to);
}

/** The file that a link leads to. A path with no file yet comes back as it is. */
export async function targetOf(path: string): Promise<string> {
  return (await realpath(path).catch(undefinedIfAbsent)) ?? path;
}

/**
 * Each file that `work` begins is written aside, and they take their names only when all are whole. So a full disk or a
 * crash leaves the earlier files as they were.
 */
export async function replaceFiles<T>(
  work: (begin: (path: string, options?: ReplaceOptions) => Promise<FileHandle>) => Promise<T>,
): Promise<T> {
  const asides: Aside[] = [];
  try {
    const result = await work(async (path, options) => {
      const aside = await openAside(path, options);
      asides.push(aside);
      return aside.file;
    });
    for (const { file } of asides) await file.sync().then(() => file.close());
    for (const { path, target } of asides) await renamePatiently(path, target);
    return result;
  } finally {
    await Promise.allSettled(asides.map(discard));
  }
}

export function replaceFile(path: string, content: string | Uint8Array, options?: ReplaceOptions): Promise<void> {
  return replaceFiles(async (begin) => (await begin(path, options)).writeFile(content));
}

/** Fails as replacing the file would, and changes nothing. Permissions alone do not tell, on a share or for root. */
export async function tryWriting(path: string): Promise<void> {
  const aside = await openAside(path);
  await aside.file.writeFile('\n').finally(() => discard(aside));
}

async function openAside(given: string, { mode, folder }: ReplaceOptions = {}): Promise<Aside> {
  const target = await targetOf(given);
  const earlier = await stat(target).catch(undefinedIfAbsent);
  // A rename would pass over the file's own write protection.
  if (earlier) await access(target, constants.W_OK);
  const path = join(folder ?? dirname(target), `${basename(target)}.${randomBytes(4).toString('hex')}${ASIDE_SUFFIX}`);
  const file = await open(path, 'wx', earlier?.mode ?? mode);
  // Not every user may give a file away, and not every disk has owners.
  if (earlier) await Promise.allSettled([file.chown(earlier.uid, earlier.gid), file.chmod(earlier.mode)]);
  return { file, path, target };
}

async function discard({ file, path }: Aside): Promise<void> {
  await file.close().finally(() => rm(path, { force: true }));
}
