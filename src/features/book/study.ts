import type { Project } from '../../documents/project/project';
import type { Reference } from '../../emotion';
import type { ScoredBook } from './scored-book';

/** An earlier revision, with the result of `align`. */
export interface Revision {
  readonly name: string;
  readonly book: ScoredBook;
  readonly places: readonly (number | undefined)[];
}

/** A book with all that its report is made from. */
export interface Study {
  readonly title: string;
  readonly book: ScoredBook;
  readonly project: Project;
  readonly reference: Reference;
  readonly revision?: Revision;
  readonly waiting: number;
  readonly notices: readonly string[];
}
