import { accessSync, constants, existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, InputError } from '../../base';
import { isLearnedName, LEARNED_SUFFIX, MAX_LEARNED, type Example, type LearnedEmotion } from '../../emotion';
import { explainDiskError, hashOfJson } from './disk';
import type { EmotionPlaces } from './layout';
import { hashOfExamples, learnedText, parseLearned } from './learned-file';
import { withLock } from './lock';
import { replaceFile } from './replace-file';

/** A file holds the user's examples. */
export const PRIVATE = { mode: 0o600 };

export interface Installed extends LearnedEmotion {
  /** Identifies its weights. */
  readonly hash: string;
}

export type Unfitted = Pick<LearnedEmotion, 'name' | 'examples'>;

export function learnedPath(folder: string, name: string): string {
  return join(folder, 'emotions', name + LEARNED_SUFFIX);
}

/** Of the files in one place, whether or not they can be used. */
export function learnedNames(folder: string): string[] {
  try {
    return readdirSync(join(folder, 'emotions'))
      .flatMap((file) => (file.endsWith(LEARNED_SUFFIX) ? file.slice(0, -LEARNED_SUFFIX.length) : []))
      .filter(isLearnedName);
  } catch {
    return [];
  }
}

/** The learned emotions that are installed: those in the data folder, and those in a store that it has no copy of. */
export class LearnedEmotions {
  constructor(readonly places: EmotionPlaces) {}

  /** Damaged ones included. */
  names(): string[] {
    return this.candidates()
      .filter((name) => this.pathOf(name) !== undefined)
      .slice(0, MAX_LEARNED);
  }

  /** Undefined if it is not installed. */
  pathOf(name: string): string | undefined {
    const { data, caches } = this.places;
    const isCurrent = (folder: string) =>
      !isForbidden(learnedPath(folder, name)) &&
      (caches.includes(folder) ? this.awaitsMove(folder, name) : existsSync(learnedPath(folder, name)));
    // Another process may move it to the data folder during the search.
    const found = [...this.folders, data].find(isCurrent);
    return found && learnedPath(found, name);
  }

  /** The file of that name that another user has installed, and keeps private. */
  forbiddenPathOf(name: string): string | undefined {
    return this.folders
      .flatMap((folder) => (learnedNames(folder).includes(name) ? learnedPath(folder, name) : []))
      .find(isForbidden);
  }

  /** Undefined if not even its examples can be read. */
  read(name: string, readerHash: string): Installed | Unfitted | undefined {
    const parsed = this.parse(name);
    if (!parsed) return undefined;
    const { examples, fitted } = parsed;
    if (fitted?.readerHash !== readerHash || fitted.name !== name) return { name, examples };
    return { ...fitted, hash: hashOfJson(fitted.head).slice(0, 12) };
  }

  /** Whether installing would lose the examples of another emotion. Examples that are not known yet count as different. */
  isTaken(name: string, examples?: readonly Example[]): boolean {
    const installed = this.parse(name)?.examples;
    return installed !== undefined && (!examples || hashOfExamples(examples) !== hashOfExamples(installed));
  }

  checkRoom(name: string): void {
    const names = this.names();
    if (names.length >= MAX_LEARNED && !names.includes(name))
      throw new InputError(
        `${MAX_LEARNED} learned emotions can be installed at once. Remove one of ${names.join(', ')}.`,
      );
  }

  install(emotion: LearnedEmotion): Promise<void> {
    return this.changing(async () => {
      this.checkRoom(emotion.name);
      await replaceFile(learnedPath(this.places.data, emotion.name), learnedText(emotion), PRIVATE);
    });
  }

  async remove(name: string): Promise<void> {
    const path = isLearnedName(name) ? this.pathOf(name) : undefined;
    if (path === undefined) throw new InputError(`No learned emotion "${name}" is installed.`);
    await rm(path).catch((error: unknown) => {
      throw explainDiskError(error, path);
    });
  }

  /** Runs `work` while no other process adds to the data folder. */
  async changing(work: () => Promise<void>): Promise<void> {
    const { data } = this.places;
    try {
      await mkdir(join(data, 'emotions'), { recursive: true });
      await withLock(join(data, 'locks', 'emotions'), work);
    } catch (error) {
      throw explainDiskError(error, data);
    }
  }

  /** Whether a cache has a file that can be read, and that the data folder has never been given. */
  awaitsMove(cache: string, name: string): boolean {
    try {
      return !existsSync(this.receiptOf(cache, name));
    } catch {
      return false;
    }
  }

  /** An empty file, which says that a cache's file was copied, so that it does not come back once it is removed. */
  receiptOf(cache: string, name: string): string {
    const path = learnedPath(cache, name);
    return join(this.places.data, 'copied', hashOfJson([path, readFileSync(path, 'latin1')]));
  }

  private get folders(): string[] {
    const { data, caches, shared } = this.places;
    return [data, ...caches, ...(shared === undefined ? [] : [shared])];
  }

  /** The data folder is listed last, so that a file that is moving there is not missed. */
  private candidates(): string[] {
    return [...new Set(this.folders.toReversed().flatMap(learnedNames))].sort();
  }

  private parse(name: string): ReturnType<typeof parseLearned> | undefined {
    const path = this.pathOf(name);
    try {
      return path === undefined ? undefined : parseLearned(readFileSync(path, 'utf8'), name);
    } catch {
      return this.pathOf(name) === path ? undefined : this.parse(name);
    }
  }
}

function isForbidden(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return false;
  } catch (error) {
    return codeOf(error) === 'EACCES';
  }
}
