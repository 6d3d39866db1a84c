import type { Span } from '../../base';
import type { ModelSize } from '../../models/sizes';
import type { Whisker } from '../../presentation/charts/interval-chart';
import type { Table } from '../../presentation/table';
import type { Branch } from './tree';

export type Picture =
  | { readonly kind: 'intervals'; readonly description: string; readonly rows: readonly Whisker[] }
  | { readonly kind: 'wheel'; readonly description: string; readonly edges: readonly Branch[] };

/** What was found out about a generator. The terminal, the view and the exports only lay it out. */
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
  /** With the generator's size and revision. */
  readonly settings: object;
}

/** The same for a figure that comes from a generator alone. */
export interface WriterIdentity {
  readonly version: string;
  readonly writer: ModelSize;
  readonly revision: string;
}

/** Where a document's sentences fall among Shaver's words. One with no clear feeling has no place. */
export interface Feelings {
  readonly placed: readonly (Span & { readonly word: string; readonly score: number })[];
  readonly total: number;
  readonly waiting: number;
}

/** The word that a generator has for a sentence's feeling, and others that a rewrite could aim at. */
export interface WordChoices {
  readonly felt: string;
  readonly finer: readonly string[];
  readonly broader: readonly string[];
  readonly near: readonly string[];
}

/** How a methods paragraph begins. */
export function creditOf({ version, writer, revision }: WriterIdentity): string {
  return `With Undertone ${version}, its ${writer} writer (SmolLM2-Instruct, revision ${revision.slice(0, 12)}, int8)`;
}
