import type { Dismissal } from '../../../documents/project/project';
import type { EmotionChoice } from '../../../emotion';
import type { BookReport, BookRow, BookView } from '../../../features/book/types';

/** What the editor keeps of an open book across a reload. It holds none of the book's text. */
export interface BookState {
  readonly uri: string;
  readonly view: BookView;
  readonly revision?: string;
}

export type ToBookView =
  | { readonly kind: 'state'; readonly state: BookState; readonly choices: readonly EmotionChoice[] }
  | { readonly kind: 'report'; readonly report: BookReport }
  /** Why the book is not being read, or nothing once it is again. A report that is showing stays. */
  | { readonly kind: 'problem'; readonly cause?: string }
  /** The sentence at the editor's cursor, or the one that was asked for. */
  | { readonly kind: 'sentence'; readonly index: number; readonly row: BookRow };

export type BookAction = 'compare' | 'stopComparing' | 'export' | 'correctNames';

export type FromBookView =
  | { readonly kind: 'view'; readonly view: BookView }
  /** The part of the book in view, in per cent, which is what a picture is made of. */
  | { readonly kind: 'zoom'; readonly start: number; readonly end: number }
  /** Shows a sentence in the editor, or selects `count` of them. `focus` also moves the keyboard there. */
  | { readonly kind: 'reveal'; readonly sentence: number; readonly count?: number; readonly focus: boolean }
  | { readonly kind: 'dismiss' | 'restore'; readonly file: string; readonly dismissals: readonly Dismissal[] }
  | { readonly kind: BookAction };
