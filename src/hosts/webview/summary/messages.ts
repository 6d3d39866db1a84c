import type { SummaryReport } from '../../../features/tables/types';
import type { Table } from '../../../presentation/table';

export type ToSummaryView =
  | { readonly kind: 'report'; readonly report: SummaryReport }
  /** The rows behind a point of a chart. */
  | { readonly kind: 'rows'; readonly table: Table }
  /** One row's cells. */
  | { readonly kind: 'row'; readonly row: number; readonly cells: readonly (readonly [string, string])[] };

export type FromSummaryView =
  | { readonly kind: 'ready' | 'export' | 'copyMethods' }
  | { readonly kind: 'list'; readonly emotion: string; readonly group?: string; readonly period?: string }
  | { readonly kind: 'reveal'; readonly row: number };
