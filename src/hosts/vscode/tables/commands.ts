import * as vscode from 'vscode';
import { InputError } from '../../../base/errors';
import { DEFAULT_EMOTIONS } from '../../../emotion/emotions';
import { MAX_GROUPS, type ColumnDescription, type TableRequest } from '../../../features/tables/types';
import type { Activities } from '../activities';
import { readyScorer } from '../command-place';
import type { FileScope } from '../documents/file-scope';
import type { ModelInstaller } from '../models/install-model';
import type { ScorerClient } from '../models/scorer-client';
import type { Workers } from '../models/workers';
import { readSettings } from '../settings';
import { SummaryPanel } from './summary-panel';
import { itemOf, loadTable, pickColumn, pickTable } from './table-file';

export interface TableServices {
  readonly root: vscode.Uri;
  readonly workers: Workers;
  readonly scorer: ScorerClient;
  readonly installer: ModelInstaller;
  readonly scope: FileScope;
  readonly activities: Activities;
}

const DELIMITED = /\.(?:[ct]sv|txt)$/i;

/** The commands on tables. */
export class Tables {
  latest?: SummaryPanel;

  constructor(private readonly services: TableServices) {}

  /** `given` is a `Uri`, or an object with `uri`, `column` and any of the rest of a `TableRequest`. */
  async analyze(given?: unknown): Promise<void> {
    const { workers, activities, scope, root } = this.services;
    const asked = (given instanceof vscode.Uri ? { uri: given } : Object(given)) as Partial<TableRequest> & {
      uri?: unknown;
    };
    const uri = await pickTable(asked.uri);
    if (!uri) return;
    const worker = workers.start('table');
    let panel: SummaryPanel | undefined;
    try {
      const { sheet, columns } = (await loadTable(worker, uri, asked.sheet)) ?? {};
      const choices =
        columns &&
        (asked.column === undefined ? await pickChoices(columns) : { ...asked, uri: undefined, column: asked.column });
      if (!choices || !(await readyScorer(this.services))) return;
      if (DELIMITED.test(uri.path)) await scope.chooseColumn(uri, choices.column);
      const emotions = [...new Set([readSettings(uri).emotion, ...DEFAULT_EMOTIONS])];
      const report = await activities.notify((job) =>
        worker.call('run', { emotions, seed: 0, sheet, ...choices }, job),
      );
      if (report) this.latest = panel = new SummaryPanel(uri, report, worker, root);
    } finally {
      if (!panel) worker.dispose();
    }
  }

  /** For hints and hovers. `given` may be the column's name, or null for none. */
  async chooseColumn(given?: unknown): Promise<void> {
    const { workers, scope } = this.services;
    const uri = vscode.window.activeTextEditor?.document.uri;
    if (!uri || !DELIMITED.test(uri.path)) throw new InputError('Open a CSV or TSV file first.');
    if (typeof given === 'string' || given === null) return scope.chooseColumn(uri, given ?? undefined);
    const table = await workers.once('table', (worker) => loadTable(worker, uri));
    const column = table && (await pickColumn(table.columns));
    if (column !== undefined) await scope.chooseColumn(uri, column);
  }
}

async function pickChoices(
  columns: readonly ColumnDescription[],
): Promise<Omit<TableRequest, 'emotions' | 'seed'> | undefined> {
  const column = await pickColumn(columns);
  if (column === undefined) return undefined;
  const pick = async (
    some: readonly ColumnDescription[],
    none: string,
    placeHolder: string,
  ): Promise<{ column?: ColumnDescription } | undefined> => {
    const items = some.filter(({ name }) => name !== column).map(itemOf);
    return items.length === 0
      ? {}
      : vscode.window.showQuickPick([...items, { label: none, column: undefined }], { placeHolder });
  };
  const groupable = columns.filter(({ isOfDates, distinct }) => !isOfDates && distinct > 0 && distinct <= MAX_GROUPS);
  const group = await pick(
    groupable.toSorted((a, b) => a.distinct - b.distinct),
    'No groups',
    'Compare by which column?',
  );
  const trend =
    group &&
    (await pick(
      columns.filter(({ isOfDates }) => isOfDates),
      'No trend',
      'Draw a trend over which dates?',
    ));
  if (!trend) return undefined;
  const orders = [
    { label: 'The day', dates: 'dmy' },
    { label: 'The month', dates: 'mdy' },
  ] as const;
  const order = trend.column?.needsOrder
    ? await vscode.window.showQuickPick(orders, { placeHolder: `What comes first in ${trend.column.example}?` })
    : { dates: undefined };
  return order && { column, groupBy: group.column?.name, trend: trend.column?.name, dates: order.dates };
}
