import type { Emotion } from '../../../emotion';
import type {
  ColumnDescription,
  Grouping,
  PartRequest,
  RemarkList,
  RemarkRequest,
  SummaryReport,
} from '../../../features/tables/types';
import type { Table } from '../../../presentation/table';

export type ToSummaryView =
  /** `columns` are those that the rows could be grouped by. */
  | {
      readonly kind: 'report';
      readonly report: SummaryReport;
      readonly columns: readonly ColumnDescription[];
      readonly emotion?: Emotion;
      /** Whether a change of themes can be taken back. */
      readonly canUndo?: boolean;
    }
  /** The rows behind a theme's figure. */
  | { readonly kind: 'remarks'; readonly list: RemarkList }
  /** Whether the table has been edited since it was read. */
  | { readonly kind: 'stale'; readonly isStale: boolean }
  /** Why there is no report yet. */
  | { readonly kind: 'notice'; readonly text: string }
  /** The rows behind a point of a chart. */
  | { readonly kind: 'rows'; readonly table: Table }
  /** One row's cells. */
  | { readonly kind: 'row'; readonly row: number; readonly cells: readonly (readonly [string, string])[] };

export type ThemesAction = 'find' | 'load' | 'save' | 'undo';

/** The editor asks for the rest. */
export type EditRequest = { readonly theme: string } & (
  { readonly action: 'rename' | 'merge' | 'split' | 'drop' } | { readonly action: 'move'; readonly quotation: string }
);

export type FromSummaryView =
  | { readonly kind: 'themes'; readonly action: ThemesAction }
  | ({ readonly kind: 'edit' } & EditRequest)
  | ({ readonly kind: 'remarks' } & RemarkRequest)
  | { readonly kind: 'export' | 'copyMethods' | 'refresh' }
  | { readonly kind: 'choose'; readonly emotion: Emotion }
  | { readonly kind: 'regroup'; readonly grouping: Grouping }
  | ({ readonly kind: 'list' } & PartRequest)
  | { readonly kind: 'reveal'; readonly row: number };
