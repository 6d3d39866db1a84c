/** The learned emotions that are installed in a store. Each is a copy of a file that the user keeps. */
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../base';
import { isLearnedName, LEARNED_SUFFIX, MAX_LEARNED, type LearnedEmotion } from '../../emotion';
import { explainDiskError, hashOfJson } from './disk';
import { learnedText, parseLearned } from './learned-file';
import { replaceFile } from './replace-file';

export interface Installed extends LearnedEmotion {
  /** Identifies its weights. */
  readonly hash: string;
}

export type Unfitted = Pick<LearnedEmotion, 'name' | 'examples'>;

export function learnedPath(home: string, name: string): string {
  return join(home, 'emotions', name + LEARNED_SUFFIX);
}

/** Whether or not they can be used. */
export function learnedNames(home: string): string[] {
  try {
    return readdirSync(join(home, 'emotions'))
      .flatMap((file) => (file.endsWith(LEARNED_SUFFIX) ? file.slice(0, -LEARNED_SUFFIX.length) : []))
      .filter(isLearnedName)
      .sort()
      .slice(0, MAX_LEARNED);
  } catch {
    return [];
  }
}

/** Undefined if not even its examples can be read. */
export function readLearned(home: string, name: string, readerHash: string): Installed | Unfitted | undefined {
  try {
    const { examples, fitted } = parseLearned(readFileSync(learnedPath(home, name), 'utf8'), name);
    if (fitted?.readerHash !== readerHash || fitted.name !== name) return { name, examples };
    return { ...fitted, hash: hashOfJson(fitted.head).slice(0, 12) };
  } catch {
    return undefined;
  }
}

export function checkRoom(home: string, name: string): void {
  const names = learnedNames(home);
  if (names.length >= MAX_LEARNED && !names.includes(name))
    throw new InputError(
      `${MAX_LEARNED} learned emotions can be installed at once. Remove one of ${names.join(', ')}.`,
    );
}

export async function installLearned(home: string, emotion: LearnedEmotion): Promise<void> {
  checkRoom(home, emotion.name);
  try {
    await mkdir(join(home, 'emotions'), { recursive: true });
    await replaceFile(learnedPath(home, emotion.name), learnedText(emotion), { mode: 0o600 });
  } catch (error) {
    throw explainDiskError(error, home);
  }
}

export async function removeLearned(home: string, name: string): Promise<void> {
  if (!learnedNames(home).includes(name)) throw new InputError(`No learned emotion "${name}" is installed.`);
  await rm(learnedPath(home, name)).catch((error: unknown) => {
    throw explainDiskError(error, home);
  });
}
