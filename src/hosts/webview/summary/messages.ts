import type { Emotion } from '../../../emotion';
import type { ColumnDescription, Grouping, PartRequest, SummaryReport } from '../../../features/tables/types';
import type { Table } from '../../../presentation/table';

export type ToSummaryView =
  /** `columns` are those that the rows could be grouped by. */
  | {
      readonly kind: 'report';
      readonly report: SummaryReport;
      readonly columns: readonly ColumnDescription[];
      readonly emotion?: Emotion;
    }
  /** Whether the table has been edited since it was read. */
  | { readonly kind: 'stale'; readonly isStale: boolean }
  /** Why there is no report yet. */
  | { readonly kind: 'notice'; readonly text: string }
  /** The rows behind a point of a chart. */
  | { readonly kind: 'rows'; readonly table: Table }
  /** One row's cells. */
  | { readonly kind: 'row'; readonly row: number; readonly cells: readonly (readonly [string, string])[] };

export type FromSummaryView =
  | { readonly kind: 'export' | 'copyMethods' | 'refresh' }
  | { readonly kind: 'choose'; readonly emotion: Emotion }
  | { readonly kind: 'regroup'; readonly grouping: Grouping }
  | ({ readonly kind: 'list' } & PartRequest)
  | { readonly kind: 'reveal'; readonly row: number };
