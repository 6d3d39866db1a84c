import type { PartRequest, SummaryReport } from '../../../features/tables/types';
import type { Table } from '../../../presentation/table';

export type ToSummaryView =
  | { readonly kind: 'report'; readonly report: SummaryReport }
  /** Why there is no report yet. */
  | { readonly kind: 'notice'; readonly text: string }
  /** The rows behind a point of a chart. */
  | { readonly kind: 'rows'; readonly table: Table }
  /** One row's cells. */
  | { readonly kind: 'row'; readonly row: number; readonly cells: readonly (readonly [string, string])[] };

export type FromSummaryView =
  | { readonly kind: 'export' | 'copyMethods' }
  | ({ readonly kind: 'list' } & PartRequest)
  | { readonly kind: 'reveal'; readonly row: number };
