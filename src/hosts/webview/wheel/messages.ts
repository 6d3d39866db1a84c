import type { WheelChoice } from '../../../features/hierarchy/tree';
import type { Findings } from '../../../features/hierarchy/types';
import type { Table } from '../../../presentation/table';
import type { FromFindingsView } from '../findings/messages';

export type ToWheelView =
  | { readonly kind: 'tree'; readonly findings: Findings; readonly choice: WheelChoice }
  /** How many of the document's sentences fall at each word. */
  | { readonly kind: 'counts'; readonly caption: string; readonly counts: Readonly<Record<string, number>> }
  | { readonly kind: 'sentences'; readonly table: Table };

export type FromWheelView =
  | FromFindingsView
  | { readonly kind: 'choose'; readonly choice: WheelChoice }
  /** A node, and then all below it. */
  | { readonly kind: 'list'; readonly words: readonly string[] }
  | { readonly kind: 'show' | 'rewrite'; readonly word: string }
  | { readonly kind: 'reveal'; readonly sentence: number };
