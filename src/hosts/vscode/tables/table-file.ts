import { posix } from 'node:path';
import * as vscode from 'vscode';
import { highest, InputError } from '../../../base';
import { isTable, TABLE_EXTENSIONS } from '../../../documents/kinds';
import type { TableFile } from '../../../documents/table/rows';
import { namesIn, type ColumnDescription, type ColumnNames, type Grouping } from '../../../features/tables/types';
import { documentAt } from '../documents/workspace-disk';
import type { Workers } from '../models/workers';
import { oneLine, pickFromView, withoutIcons } from '../notifications';

/** The editor holds a table's results in memory, and the command line does not. */
const MAX_BYTES = 100e6;
/** In a cell, on average. A column with fewer words holds names or codes. */
const MIN_ANSWER_WORDS = 2;

/** The table that is given, or is showing, or else one that the analyst chooses. */
export async function pickTable(given: unknown): Promise<vscode.Uri | undefined> {
  if (given instanceof vscode.Uri) return given;
  const { uri } = Object(vscode.window.tabGroups.activeTabGroup.activeTab?.input) as { uri?: vscode.Uri };
  if (uri && isTable(uri.path)) return uri;
  return (
    await vscode.window.showOpenDialog({
      title: 'Which table?',
      filters: { Tables: [...TABLE_EXTENSIONS, 'txt'] },
    })
  )?.[0];
}

/** With any unsaved edits. */
export async function readTableFile(uri: vscode.Uri, sheet?: string): Promise<TableFile> {
  const [name, document] = [posix.basename(uri.path), documentAt(uri)];
  if (document?.isDirty) return { name, sheet, bytes: Buffer.from(document.getText()) };
  if ((await vscode.workspace.fs.stat(uri)).size > MAX_BYTES)
    throw new InputError(`${name} is over ${MAX_BYTES / 1e6} MB. The command line reads a table of any length.`);
  return { name, sheet, bytes: await vscode.workspace.fs.readFile(uri) };
}

/** Asks which sheet, if there are several, and then which column holds the text, unless `asked` says. */
export async function pickTextColumn(
  workers: Workers,
  uri: vscode.Uri,
  asked: { sheet?: string; column?: ColumnNames; mayBeSeveral?: boolean } = {},
) {
  let file = await readTableFile(uri, asked.sheet);
  let found = await workers.task('describeTable', file);
  if (found.sheets.length > 1 && asked.sheet === undefined) {
    file = { ...file, sheet: await vscode.window.showQuickPick(found.sheets, { placeHolder: 'Which sheet?' }) };
    if (file.sheet === undefined) return undefined;
    found = await workers.task('describeTable', file);
  }
  const columns = namesIn(asked.column ?? (await pickColumns(found.columns, asked.mayBeSeveral)));
  const [column] = columns;
  return column === undefined
    ? undefined
    : { file, column, columns, others: found.columns.filter(({ name }) => !columns.includes(name)) };
}

export function itemOf(column: ColumnDescription) {
  return { column, label: withoutIcons(column.name), description: withoutIcons(oneLine(column.example)) };
}

/** The wordiest comes first. */
async function pickColumns(
  columns: readonly ColumnDescription[],
  mayBeSeveral = false,
): Promise<ColumnNames | undefined> {
  if (columns.length === 0) throw new InputError('The table is empty.');
  const items = highest(columns, Infinity, ({ words }) => words).map(itemOf);
  const hasSeveral = mayBeSeveral && columns.filter(({ words }) => words >= MIN_ANSWER_WORDS).length > 1;
  const several = hasSeveral ? [{ label: 'Several columns…', column: undefined }] : [];
  const one = await vscode.window.showQuickPick([...items, ...several], {
    placeHolder: 'Which column holds the text?',
  });
  if (!one || one.column) return one?.column.name;
  const some = await vscode.window.showQuickPick(items, {
    placeHolder: 'Which columns hold answers?',
    canPickMany: true,
  });
  return some?.map(({ column }) => column.name);
}

/** It asks only where the dates do not show it. Undefined if the analyst cancels. */
export async function pickDateOrder(column?: ColumnDescription): Promise<Pick<Grouping, 'dates'> | undefined> {
  if (!column?.needsOrder) return { dates: undefined };
  const orders = [
    { label: 'The day', dates: 'dmy' },
    { label: 'The month', dates: 'mdy' },
  ] as const;
  const order = await pickFromView(orders, { placeHolder: `What comes first in ${column.example}?` });
  return order && { dates: order.dates };
}
