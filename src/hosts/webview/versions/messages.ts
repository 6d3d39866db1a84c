import type { Emotion } from '../../../emotion';
import type { Candidate, Refinement } from '../../../features/rewrite/types';

export type ListAction = Refinement | 'keep' | 'again' | 'keepOpening' | 'skip' | 'back' | 'cancel';

export interface ListedText extends Pick<Candidate, 'text' | 'trajectory'> {
  readonly score?: number;
}

export interface VersionList {
  /** Differs for each list that is asked for, and stays the same while that one fills. */
  readonly id: number;
  readonly title: string;
  readonly writerName: string;
  readonly emotion: Emotion;
  readonly original: ListedText;
  /** Best first. */
  readonly versions: readonly ListedText[];
  /** What the writer is doing. Undefined once it has finished. */
  readonly activity?: string;
  /** Why the last request gave no new list. */
  readonly failure?: string;
  readonly declined?: boolean;
  /** The words up to the cursor, if they can be kept. */
  readonly opening?: { readonly text: string; readonly isKept: boolean };
  /** The buttons to show. */
  readonly actions: readonly ListAction[];
}

export interface ToVersionsView {
  readonly kind: 'list';
  readonly list: VersionList;
}

/** It names its list and the version that was highlighted, since both may have changed by the time that it arrives. */
export interface FromVersionsView {
  readonly kind: ListAction | 'highlight';
  readonly id: number;
  readonly text?: string;
}
