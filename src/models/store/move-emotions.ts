/** An earlier release kept learned emotions with the models, in a folder that cleaners empty. */
import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UndertoneError } from '../../base';
import { LEARNED_SUFFIX, MAX_LEARNED } from '../../emotion';
import { hashOfJson, undefinedIfAbsent } from './disk';
import { systemFolder } from './layout';
import { learnedNames, learnedPath, PRIVATE, type LearnedEmotions } from './learned-emotions';
import { hashOfExamples, parseLearned } from './learned-file';
import { replaceFile } from './replace-file';

/**
 * Moves the caches' emotions to the data folder, and gives what the user should be told. A file is deleted only when its
 * copy is whole, so this may be killed at any time. With nothing to move, it writes nothing.
 */
export async function moveEmotions(emotions: LearnedEmotions): Promise<string[]> {
  const waiting = () =>
    emotions.places.caches.flatMap((cache) =>
      learnedNames(cache).flatMap((name) => (emotions.awaitsMove(cache, name) ? { cache, name } : [])),
    );
  const notices: string[] = [];
  if (waiting().length === 0) return notices;
  try {
    await emotions.changing(async () => {
      for (const { cache, name } of waiting()) notices.push(...(await move(emotions, cache, name)));
    });
  } catch (error) {
    // Until the data folder can be written, they are used where they are.
    if (!(error instanceof UndertoneError)) throw error;
  }
  return notices;
}

async function move(emotions: LearnedEmotions, cache: string, name: string): Promise<string[]> {
  const { data } = emotions.places;
  const path = learnedPath(cache, name);
  const [bytes, receipt] = [await readFile(path), emotions.receiptOf(cache, name)];
  const notices = await copy(bytes, data, name);
  const isDeleted =
    (await mayDelete(cache, data, name)) &&
    (await rm(path).then(
      () => true,
      () => false,
    ));
  if (!isDeleted) {
    await mkdir(dirname(receipt), { recursive: true });
    await writeFile(receipt, '');
  }
  return notices;
}

async function mayDelete(cache: string, data: string, name: string): Promise<boolean> {
  // The editor's own choice of folder may be the command line's UNDERTONE_HOME.
  if (cache !== systemFolder('cache')) return false;
  const [source, folder, target] = await Promise.all(
    [learnedPath(cache, name), data, learnedPath(data, name)].map((path) =>
      stat(path, { bigint: true }).catch(undefinedIfAbsent),
    ),
  );
  // Another disk may be a container's volume, which outlives the data folder. A link can make two names of one file.
  return source?.dev === folder?.dev && source?.ino !== target?.ino;
}

/** One that cannot be installed, since its name is in use or there is no room, is set aside. */
async function copy(bytes: Buffer, data: string, name: string): Promise<string[]> {
  const path = learnedPath(data, name);
  const present = await readFile(path).catch(undefinedIfAbsent);
  if (present && identityOf(present) === identityOf(bytes)) return [];
  if (!present && learnedNames(data).length < MAX_LEARNED) {
    await replaceFile(path, bytes, PRIVATE);
    return [`The learned emotion “${name}” is now kept in ${dirname(path)}, where clearing a cache does not reach it.`];
  }
  const aside = join(data, 'set-aside', `${name}-${identityOf(bytes).slice(0, 8)}${LEARNED_SUFFIX}`);
  await mkdir(dirname(aside), { recursive: true });
  await replaceFile(aside, bytes, PRIVATE);
  const [why, remedy] = present
    ? ['another has that name', `undertone learn "${aside}" --name NEW-NAME`]
    : [`${MAX_LEARNED} others are`, `remove one, and learn it from ${aside}`];
  return [
    `The learned emotion “${name}” from the models' folder is kept but not installed, since ${why}. To use it: ${remedy}`,
  ];
}

/** Files with the same examples are one emotion, whichever scorer each was fitted on. */
function identityOf(bytes: Buffer): string {
  try {
    return hashOfExamples(parseLearned(bytes.toString(), '').examples);
  } catch {
    return hashOfJson(bytes.toString('latin1'));
  }
}
