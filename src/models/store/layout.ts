import { accessSync, constants } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, posix, resolve, win32 } from 'node:path';
import { UndertoneError } from '../../base';
import { isDenied, undefinedIfAbsent } from './disk';

/**
 * Raise this when a release can no longer share a store with earlier ones. Version 1 is:
 *
 *     layout-version
 *     models/SIZE/REVISION/FILE        checked before it took this name; FILE.partial until then
 *     graphs/SIZE/REVISION/KEY/        a converted graph and its inventory
 *     scores/                          what was read of whole documents, by hash: see ScoreCache
 *     answers/HASH.jsonl               what a generator answered in the last few long runs: see ResumeLog
 *     locks/NAME/                      one claim per process that wants the lock
 *
 * A data folder, which may be the same folder, has locks too, and:
 *
 *     emotions/NAME.emotion.json       the user's learned emotions
 *     set-aside/, copied/              what came from a store's own `emotions`: see moveEmotions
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

/** Where learned emotions are. */
export interface EmotionPlaces {
  /** The one that is written to. */
  readonly data: string;
  /** Stores whose emotions are to move there. */
  readonly caches: readonly string[];
  /** A home that the user cannot write to. Its emotions are used where they are, so that they follow its updates. */
  readonly shared?: string;
}

/** An empty string means the default. */
export interface StoreChoice {
  /** For the models and the learned emotions alike. Defaults to UNDERTONE_HOME, then to the system's folders. */
  readonly home?: string;
  /** For the models alone. */
  readonly modelFolder?: string;
}

const SYSTEM_FOLDERS = {
  cache: { darwin: 'Library/Caches', win32: ['LOCALAPPDATA', 'AppData/Local'], xdg: ['XDG_CACHE_HOME', '.cache'] },
  data: {
    darwin: 'Library/Application Support',
    win32: ['APPDATA', 'AppData/Roaming'],
    xdg: ['XDG_DATA_HOME', '.local/share'],
  },
} as const;

export function systemFolder(
  kind: keyof typeof SYSTEM_FOLDERS,
  env = process.env,
  platform = process.platform,
  userFolder = homedir(),
): string {
  const [path, folders] = [platform === 'win32' ? win32 : posix, SYSTEM_FOLDERS[kind]];
  if (platform === 'darwin') return path.join(userFolder, folders.darwin, 'undertone');
  const [variable, usual] = platform === 'win32' ? folders.win32 : folders.xdg;
  const given = env[variable] ?? '';
  // The XDG specification says to ignore a relative path.
  return path.join(path.isAbsolute(given) ? given : path.join(userFolder, usual), 'undertone');
}

/** The first that is given, made absolute. */
function folderAmong(...given: (string | undefined)[]): string | undefined {
  const folder = given.find(Boolean);
  return folder && resolve(folder.replace(/^~(?=$|[\\/])/, () => homedir()));
}

export function storeFolderOf({ home, modelFolder }: StoreChoice = {}): string {
  return folderAmong(modelFolder, home, process.env.UNDERTONE_HOME) ?? systemFolder('cache');
}

/** A home that is named holds everything, so that it is all that a container or a cluster has to carry. */
export function emotionPlacesOf(choice: StoreChoice): EmotionPlaces {
  const named = folderAmong(choice.home, process.env.UNDERTONE_HOME);
  const isOwn = named !== undefined && !isClosed(named);
  const data = isOwn ? named : systemFolder('data');
  const stores = new Set([storeFolderOf(choice), storeFolderOf({ home: choice.home })]);
  return {
    data,
    caches: [...stores].filter((each) => each !== named && each !== data),
    shared: isOwn ? undefined : named,
  };
}

function isClosed(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return false;
  } catch (error) {
    return isDenied(error);
  }
}
