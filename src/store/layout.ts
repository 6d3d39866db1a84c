import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UndertoneError } from '../core/errors';
import { undefinedIfAbsent } from './disk';

/**
 * Raise this when a release can no longer share a store with earlier ones. Version 1 is:
 *
 *     layout-version
 *     models/SIZE/REVISION/FILE        checked before it took this name; FILE.partial until then
 *     graphs/SIZE/REVISION/KEY/        a converted graph and its inventory
 *     scores/                          what was read of whole documents, by hash: see ScoreCache
 *     answers/HASH.jsonl               what a writer answered in the last few long runs: see AnswerLog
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
  await writeFile(record, `${String(LAYOUT_VERSION)}\n`);
}
