import type { Figure } from '../../../base/statistics/survey';
import type { Scores } from '../../../emotion';

/** The name that is given to a found theme about the reviewed thing as a whole. */
export const OVERALL = 'Overall';

/** What one row says of one theme. */
export interface RowTheme {
  readonly name: string;
  /** Of the row's strongest remark on the theme. Valence is always among them. */
  readonly scores: Scores;
  /** That remark. Rows that were saved as CSV have lost it, and its fit. */
  readonly text?: string;
  /** How near the remark is to the theme, up to 1. */
  readonly fit?: number;
}

/** Lines that have the same `theme` count as one theme. */
export interface CodebookLine {
  readonly theme: string;
  readonly description: string;
  /** Answers are matched with this in place of the name, so that a theme's rows outlast its renaming. */
  readonly topic?: string;
  /** The line takes clauses from this theme: those that name it or that it fits better, or that say its quotation. */
  readonly within?: string;
  /** The line is only for clauses that say this. With an empty `theme`, they just leave the theme in `within`. */
  readonly quotation?: string;
}

/** The columns that a codebook has only once edits fill them in. */
export const EDIT_COLUMNS = ['topic', 'within', 'quotation'] as const;

export type Codebook = readonly CodebookLine[];

export interface ThemeChoice {
  readonly codebook: Codebook;
  /** It began as themes that were found in these answers. */
  readonly isFound: boolean;
  /** The analyst has changed it since it was found or loaded. */
  readonly isEdited?: boolean;
}

/** `NO_THEME` may stand for `theme` or `to` in a move. */
export type CodebookEdit = { readonly theme: string } & (
  | { readonly kind: 'rename'; readonly to: string }
  | { readonly kind: 'split'; readonly parts: readonly string[] }
  | { readonly kind: 'drop' }
  | { readonly kind: 'move'; readonly quotation: string; readonly to: string }
);

export const THEME_MEASURES = ['share', 'complaints', 'praise'] as const;

export type ThemeMeasure = (typeof THEME_MEASURES)[number];

/** One theme in some rows. Each figure is a share of all those that were scored. */
export interface ThemeFigures extends Record<ThemeMeasure, Figure> {
  readonly name: string;
  readonly rows: number;
  /** Complaints, and then praise, in about their proportion. */
  readonly quotes: readonly string[];
}

/** What one row says of a theme, and the whole answer. */
export interface ListedRemark {
  readonly row: number;
  readonly valence: number;
  readonly quotation: string;
  readonly answer: string;
}

export interface RemarkList {
  readonly theme: string;
  readonly note: string;
  readonly remarks: readonly ListedRemark[];
}

/** A valence nearer to zero than this is a mention, with neither complaint nor praise. */
export const MIN_VALENCE = 0.1;

export function isComplaint({ scores }: Pick<RowTheme, 'scores'>): boolean {
  return (scores.valence ?? 0) <= -MIN_VALENCE;
}

export function isPraise({ scores }: Pick<RowTheme, 'scores'>): boolean {
  return (scores.valence ?? 0) >= MIN_VALENCE;
}

/** Stands for the rows that fit none. */
export const NO_THEME = '(no theme)';

/** In a CSV file of rows, each theme has a column with its valence, named with this in front. */
export const THEME_PREFIX = 'theme_';

/** Each once, in the codebook's order. */
export function themesIn(codebook: Codebook): string[] {
  return [...new Set(codebook.map(({ theme }) => theme))].filter(Boolean);
}
