import type { Findings } from '../core/findings';
import type { TreeChoice } from '../core/hierarchy';
import type { ModelSize } from '../core/models';
import type { Table } from '../core/tables';

export interface ToFindingsView {
  readonly kind: 'findings';
  readonly findings: Findings;
}

export interface FromFindingsView {
  readonly kind: 'ready' | 'export' | 'copyMethods';
}

export interface WheelChoice extends TreeChoice {
  readonly writer: ModelSize;
}

export type ToWheelView =
  | { readonly kind: 'tree'; readonly findings: Findings }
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
