import { counted, type Span } from '../../base';
import type { TextFormat } from '../../documents/kinds';
import type { BookFile } from '../../documents/project/chapters';
import type { Dismissal, FeelingChange, Project } from '../../documents/project/project';
import type { Emotion, Genre, Scores } from '../../emotion';
import { reachFor, type Stretch } from '../../presentation/charts/arc-sampling';
import type { Table } from '../../presentation/table';

/** Speech whose speaker is unclear goes by this name. */
export const UNKNOWN = 'unknown';

export const METHOD =
  'Points are sentences, and a line is their local trend. Rules divide chapters, and ticks scenes. ' +
  'A level stroke is a scene’s mean, and a bar its share of dialogue. Both are as wide as the scene is long. ' +
  'Scores see a few sentences back at most: they do not know the plot, and cannot diagnose or assess a person.';

export const SPLITS = ['none', 'voice', 'character'] as const;

export const BOOK_EXPORTS = ['html', 'svg', 'png', 'csv'] as const;

export type BookExportKind = (typeof BOOK_EXPORTS)[number];
export type Split = (typeof SPLITS)[number];

/** What a book opens on. */
export const BOOK_EMOTIONS: readonly Emotion[] = ['tension', 'valence'];

export const MAX_EMOTIONS = 6;
export const MAX_CHARACTERS = 6;
export const MAX_REACH = 2000;

/** A book's line shows its scenes, so it is less smooth than a chapter's. */
export function usualReach(sentences: number): number {
  return Math.ceil(reachFor(sentences) / 2 + 1);
}

export function reachIn({ view, reachFollowsZoom }: BookReport, { first, last }: Stretch): number {
  return reachFollowsZoom ? usualReach(last - first + 1) : view.reach;
}

/** What is asked of a book. */
export interface BookView {
  /** The lists are for the first. */
  readonly emotions: readonly Emotion[];
  /** How many sentences on each side the line looks at. By default it suits the book's length. */
  readonly reach?: number;
  /** One line, dialogue apart from narration, or a line for each character. */
  readonly split: Split;
  /** By default, the three with the most sentences. */
  readonly characters?: readonly string[];
  /** Whether the sentences are drawn under the line. */
  readonly points: boolean;
  readonly genre: Genre;
}

/** Some of the book's sentences, one after another. */
export interface SentenceRun {
  readonly first: number;
  readonly count: number;
}

/** A chapter or scene. */
export interface Division extends SentenceRun {
  readonly title: string;
}

export interface Scene extends SentenceRun {
  /** The share of its words that are in dialogue. */
  readonly dialogue: number;
}

/** An observation on a run of the book's sentences. */
export interface Finding extends SentenceRun {
  /** Scripts and the project file know it by this name. */
  readonly kind: 'revision' | 'intent' | 'slack' | 'telling' | 'dropout' | 'unchanged' | 'one-mood' | 'level-scene';
  /** One or two plain sentences, with the evidence. */
  readonly text: string;
  /** Of a finding on a character as a whole, which stays dismissed wherever its passage moves. */
  readonly character?: string;
  /** Findings of one kind on one passage are dismissed apart if they differ in this. */
  readonly emotion?: Emotion;
  /** Of a finding on a revision, whose dismissal does not reach the next revision of the passage. */
  readonly change?: FeelingChange;
}

/** A finding as it is shown. */
export interface ListedFinding extends Finding {
  readonly range: FileRange;
  /** Its place in words: "The storm, scene 2" and "lines 3–9". */
  readonly scene: string;
  readonly lines: string;
  /** The passage if it is short, and otherwise its start and its end. */
  readonly excerpts: readonly string[];
  /** The entries of the project file that dismiss it, or the one that would. */
  readonly dismissals: readonly Dismissal[];
}

/** What stands above the findings, or in their place. */
export function describeFindings({ findings, dismissed, waiting }: BookReport): string {
  if (waiting > 0) return 'They come when every sentence has been read.';
  const others = dismissed.length > 0 ? ` You have dismissed ${counted(dismissed.length, 'finding')}.` : '';
  if (findings.length > 0) return `Observations for you to judge, the most useful first.${others}`;
  return others
    ? `Nothing else stands out.${others}`
    : 'Nothing stands out clearly enough to send you back to a passage.';
}

/** The sentences that make one line. */
export interface Series {
  readonly name: string;
  /** Where each lies among the book's sentences, in rising order. */
  readonly places: readonly number[];
  /** For each emotion of the view. Null is a gap. */
  readonly scores: readonly (readonly (number | null)[])[];
  /** It is of another revision. */
  readonly isEarlier?: boolean;
}

export interface Character {
  readonly name: string;
  readonly aliases: readonly string[];
  /** Names that may be theirs too, which the writer is offered to merge. */
  readonly doubtful: readonly string[];
  /** False for "the doctor", who may be several people. */
  readonly isNamed: boolean;
  /** Those that they say, and those narrated of them. */
  readonly sentences: number;
}

/** All that is shown of a book, in a view or a report. */
export interface BookReport {
  readonly title: string;
  /** Its size, in words. */
  readonly summary: string;
  /** What the user should know, such as a file that could not be read. */
  readonly notices: readonly string[];
  readonly view: Required<BookView>;
  /** No reach was asked for, so a chart takes the one that suits its zoom. */
  readonly reachFollowsZoom: boolean;
  readonly count: number;
  /** How many sentences are still to be scored. */
  readonly waiting: number;
  readonly chapters: readonly Division[];
  readonly scenes: readonly Scene[];
  /** The most useful first. Both lists are empty while sentences wait. */
  readonly findings: readonly ListedFinding[];
  readonly dismissed: readonly ListedFinding[];
  readonly series: readonly Series[];
  /** Those with the most sentences come first. */
  readonly characters: readonly Character[];
  readonly tables: readonly Table[];
}

/** Lines count from 1, and columns from 0. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface BookPlace extends Position {
  readonly path: string;
}

/** Where a passage lies, by offsets and by lines. */
export interface FileRange extends Span {
  readonly file: string;
  readonly from: Position;
  readonly to: Position;
}

/** One sentence of a book. Lines count from 1, and columns from 0. */
export interface BookRow extends Span {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly chapter: string;
  /** Within its chapter, from 1. */
  readonly scene: number;
  readonly voice: 'dialogue' | 'narration';
  readonly speaker?: string;
  /** The character whose feeling it carries. */
  readonly about: string | null;
  readonly text: string;
  readonly scores: Scores | null;
  readonly skipped?: string;
}

export interface BookUpdate {
  readonly title: string;
  readonly project: Project;
  readonly paths: readonly string[];
  /** Those of `paths` that the process does not have as they are now. */
  readonly changed: readonly BookFile[];
  /** Of a file whose name does not say. */
  readonly format?: TextFormat;
  /** Without `files`, it is the revision that was sent last. */
  readonly revision?: { readonly name: string; readonly files?: readonly BookFile[] };
  readonly notices: readonly string[];
}
