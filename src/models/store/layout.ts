import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, posix, win32 } from 'node:path';
import { UndertoneError } from '../../base';
import { undefinedIfAbsent } from './disk';

/**
 * Raise this when a release can no longer share a store with earlier ones. Version 1 is:
 *
 *     layout-version
 *     models/SIZE/REVISION/FILE        checked before it took this name; FILE.partial until then
 *     graphs/SIZE/REVISION/KEY/        a converted graph and its inventory
 *     scores/                          what was read of whole documents, by hash: see ScoreCache
 *     answers/HASH.jsonl               what a generator answered in the last few long runs: see ResumeLog
 *     emotions/NAME.emotion.json       copies of the user's learned emotions
 *     locks/NAME/                      one claim per process that wants the lock
 */
const LAYOUT_VERSION = 1;

/** Makes the store if it is new, and refuses to write to one that a later release has rearranged. */
export async function prepareLayout(home: string): Promise<void> {
  const record = join(home, 'layout-version');
  const found = Number(await readFile(record, 'utf8').catch(undefinedIfAbsent));
  if (found === LAYOUT_VERSION) return;
  if (found > LAYOUT_VERSION) {
    throw new UndertoneError(
      `The models in ${home} belong to a newer Undertone. Update this one, or set UNDERTONE_HOME to another folder.`,
    );
  }
  await mkdir(home, { recursive: true });
  await writeFile(record, `${LAYOUT_VERSION}\n`);
}

/** The user's store: UNDERTONE_HOME, or else `undertone` in the system's cache folder. */
export function defaultHome(env = process.env, platform = process.platform, userFolder = homedir()): string {
  if (env.UNDERTONE_HOME) return env.UNDERTONE_HOME;
  const path = platform === 'win32' ? win32 : posix;
  // The XDG specification says to ignore a relative path.
  const absolute = (folder = ''): string | undefined => (path.isAbsolute(folder) ? folder : undefined);
  if (platform === 'darwin') return path.join(userFolder, 'Library', 'Caches', 'undertone');
  if (platform === 'win32') {
    return path.join(absolute(env.LOCALAPPDATA) ?? path.join(userFolder, 'AppData', 'Local'), 'undertone');
  }
  return path.join(absolute(env.XDG_CACHE_HOME) ?? path.join(userFolder, '.cache'), 'undertone');
}
