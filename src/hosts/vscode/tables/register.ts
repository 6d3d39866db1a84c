import * as vscode from 'vscode';
import { InputError } from '../../../base';
import { DEFAULT_EMOTIONS } from '../../../emotion';
import { isGroupable, type ColumnDescription, type TableRequest } from '../../../features/tables/types';
import { argumentOf, readyScorer, type Argument } from '../command-place';
import { PanelOpener } from '../panels/panel-opener';
import type { Feature, Services } from '../services';
import { readSettings } from '../settings';
import { SummaryPanel, titleOfTable } from './summary-panel';
import { itemOf, pickDateOrder, pickTable, pickTextColumn } from './table-file';

const DELIMITED = /\.(?:[ct]sv|txt)$/i;

export function registerTables(services: Services): Feature {
  const { workers, scope } = services;
  const tables = new PanelOpener('summary', SummaryPanel, services);

  /** `given` is a `Uri`, or an object with `uri`, `column` and any of the rest of a `TableRequest`. */
  const analyzeTable = async (given: unknown) => {
    const { uri: named, ...asked } = argumentOf(given) as Partial<TableRequest> & Argument;
    const uri = await pickTable(named);
    const table = uri && (await pickTextColumn(workers, uri, { ...asked, mayBeSeveral: true }));
    const choices = table && (asked.column === undefined ? await pickChoices(table.others) : asked);
    if (!uri || !table || !choices || !(await readyScorer(services))) return;
    if (DELIMITED.test(uri.path)) await scope.chooseColumn(uri, table.column);
    const emotions = [...new Set([readSettings(uri).emotion, ...DEFAULT_EMOTIONS])];
    const request = { emotions, seed: 0, ...choices, sheet: table.file.sheet, column: table.columns };
    await tables.open(titleOfTable(uri), { uri: uri.toString(), request }).loaded;
  };

  /** For hints and hovers. `given` may be the column's name, or null for none. */
  const chooseColumn = async (given: unknown) => {
    const uri = vscode.window.activeTextEditor?.document.uri;
    if (!uri || !DELIMITED.test(uri.path)) throw new InputError('Open a CSV or TSV file first.');
    if (typeof given === 'string' || given === null) return scope.chooseColumn(uri, given ?? undefined);
    const table = await pickTextColumn(workers, uri);
    if (table) await scope.chooseColumn(uri, table.column);
  };

  return { parts: { tables }, commands: { analyzeTable, chooseColumn } };
}

async function pickChoices(columns: readonly ColumnDescription[]): Promise<Partial<TableRequest> | undefined> {
  const pick = async (
    some: readonly ColumnDescription[],
    none: string,
    placeHolder: string,
  ): Promise<{ column?: ColumnDescription } | undefined> => {
    const items = some.map(itemOf);
    return items.length === 0
      ? {}
      : vscode.window.showQuickPick([...items, { label: none, column: undefined }], { placeHolder });
  };
  const group = await pick(
    columns.filter(isGroupable).toSorted((a, b) => a.distinct - b.distinct),
    'No groups',
    'Compare by which column?',
  );
  const trend =
    group &&
    (await pick(
      columns.filter((column) => column.isOfDates && column !== group.column),
      'No trend',
      'Draw a trend over which dates?',
    ));
  if (!trend) return undefined;
  const order = await pickDateOrder(trend.column);
  return order && { groupBy: group.column?.name, trend: trend.column?.name, dates: order.dates };
}
