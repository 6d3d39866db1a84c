import type { Scores } from '../../../emotion';

/** What one row says of one theme. */
export interface RowTheme {
  readonly name: string;
  /** Of the row's clauses on the theme. Valence is always among them. */
  readonly scores: Scores;
}

/** A valence nearer to zero than this is a mention, with neither complaint nor praise. */
const MIN_VALENCE = 0.1;

export function isComplaint({ scores }: Pick<RowTheme, 'scores'>): boolean {
  return (scores.valence ?? 0) <= -MIN_VALENCE;
}

export function isPraise({ scores }: Pick<RowTheme, 'scores'>): boolean {
  return (scores.valence ?? 0) >= MIN_VALENCE;
}
