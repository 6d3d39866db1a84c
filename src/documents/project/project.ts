import { isSameIntent, type Intent } from '../../emotion/intents';

/** What undertone.json says. Paths count from its folder, with forward slashes. */
export interface Project {
  readonly title?: string;
  /** Paths and glob patterns, in reading order. */
  readonly chapters: readonly string[];
  /** Each character's other names. */
  readonly characters: ReadonlyMap<string, readonly string[]>;
  readonly intents: readonly Intent[];
  /** The sentences of each file that are not scored. */
  readonly ignore: ReadonlyMap<string, readonly string[]>;
  readonly beliefs: readonly (Correction & { readonly file: string })[];
  readonly dismissed: readonly Dismissal[];
  /** Fields that this release does not know: slips, or those of a later one. */
  readonly unknownFields?: readonly string[];
}

/** What a project says of one file. */
export interface FileRules {
  readonly intents: readonly Intent[];
  readonly ignored: readonly string[];
  readonly beliefs: readonly Correction[];
}

export const NO_PROJECT: Project = {
  chapters: [],
  characters: new Map(),
  intents: [],
  ignore: new Map(),
  beliefs: [],
  dismissed: [],
};

export function rulesFor({ intents, ignore, beliefs }: Project, given: string): FileRules {
  // macOS may take a name's accents apart.
  const path = given.normalize();
  return {
    intents: intents
      .filter(({ file = path }) => file === path)
      .filter((intent, index, all) => all.findIndex((each) => isSameIntent(each, intent)) === index),
    ignored: ignore.get(path) ?? [],
    beliefs: beliefs.filter(({ file }) => file === path),
  };
}

/** Of a statement. `open` is "not told yet" for the story, and "no idea" for a character. */
export const STANCES = ['yes', 'no', 'open'] as const;

export type Stance = (typeof STANCES)[number];

/** The writer's own word on one cell. Without a character it is on what is true. */
export interface Correction {
  readonly sentence: string;
  /** Which of the scene's sentences with that text, from 0. */
  readonly repeat?: number;
  /** Without one, it holds in every scene of its file that has the sentence. */
  readonly scene?: SceneMark;
  readonly statement: string;
  readonly character?: string;
  readonly stance: Stance;
}

/** What tells a scene from the others of its file that have a corrected sentence. */
export interface SceneMark {
  /** The first words of some sentences that only it has. */
  readonly quotes: readonly string[];
  /** Which of the scenes that the quotations fit equally, from 0. */
  readonly repeat?: number;
}

/** A finding on the book that the writer does not want to see again. */
export interface Dismissal {
  readonly kind: string;
  readonly character?: string;
  readonly emotion?: string;
  readonly change?: FeelingChange;
  /** The first words of some sentences of its passage. */
  readonly quotes: readonly string[];
}

/** What tells one revision of a passage from another. */
export interface FeelingChange {
  /** A digest of the scene as it was. A new scene has none. */
  readonly from?: string;
  readonly rose: readonly string[];
  readonly fell: readonly string[];
}

export interface Entry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** Where a project's files are: this machine's disk, an editor's workspace, or a revision. Paths are absolute and POSIX. */
export interface Disk {
  /** Undefined if there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Undefined if it is no folder. */
  list(path: string): Promise<Entry[] | undefined>;
}
