import type { Branch } from './hierarchy';
import type { Table } from './tables';

/** A value on its interval, in one row of a chart. */
export interface Whisker {
  readonly label: string;
  readonly value?: number;
  readonly low?: number | null;
  readonly high?: number | null;
}

export type Picture =
  | { readonly kind: 'intervals'; readonly description: string; readonly rows: readonly Whisker[] }
  | { readonly kind: 'wheel'; readonly description: string; readonly edges: readonly Branch[] };

/** What was found out about a writer. The terminal, the view and the exports only lay it out. */
export interface Findings {
  readonly title: string;
  /** Paragraphs, to be read before any figure. */
  readonly lead: readonly string[];
  readonly picture: Picture;
  readonly tables: readonly Table[];
  readonly methods: string;
  /** For JSONL. */
  readonly records: readonly object[];
  /** For CSV, with its header. */
  readonly grid: readonly (readonly (string | number)[])[];
  /** With the writer's size and revision. */
  readonly settings: object;
}

export function percentCell(share: number): { text: string; isNumber: true } {
  return { text: Number.isNaN(share) ? '–' : `${(100 * share).toFixed(0)}%`, isNumber: true };
}

/** Headers: some of names, and then some of numbers. */
export function columnsOf(names: readonly string[], numbers: readonly string[]): Table['columns'] {
  return [...names.map((text) => ({ text })), ...numbers.map((text) => ({ text, isNumber: true }))];
}
