import type { Correction } from './beliefs';
import type { Emotion } from './emotions';

/** A limit that the writer has set on an emotion, in percentiles of the kind of text that sentences are compared with. */
export interface Intent {
  readonly emotion: Emotion;
  readonly atMost?: number;
  readonly atLeast?: number;
  /** Without one it holds for every file. */
  readonly file?: string;
  /** The first and the last words of a passage. */
  readonly from?: string;
  readonly to?: string;
}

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
}

/** What a project says of one file. */
export interface FileRules {
  readonly intents: readonly Intent[];
  readonly ignored: readonly string[];
  readonly beliefs: readonly Correction[];
}

export const NO_PROJECT: Project = { chapters: [], characters: new Map(), intents: [], ignore: new Map(), beliefs: [] };

export function rulesFor({ intents, ignore, beliefs }: Project, given: string): FileRules {
  // macOS may take a name's accents apart.
  const path = given.normalize();
  return {
    intents: intents.filter(({ file = path }) => file === path),
    ignored: ignore.get(path) ?? [],
    beliefs: beliefs.filter(({ file }) => file === path),
  };
}

/** "no annoyance above the 90th percentile". */
export function describeIntent({ emotion, atMost, atLeast }: Intent): string {
  const limits = [
    atMost !== undefined && `above the ${ordinal(atMost)}`,
    atLeast !== undefined && `below the ${ordinal(atLeast)}`,
  ];
  return `no ${emotion} ${limits.filter(Boolean).join(' or ')} percentile`;
}

function ordinal(number: number): string {
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
  return String(number) + (suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(number)] ?? 'th');
}
