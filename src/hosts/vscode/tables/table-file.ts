import { posix } from 'node:path';
import * as vscode from 'vscode';
import { highest, InputError } from '../../../base';
import { isTable, TABLE_EXTENSIONS } from '../../../documents/kinds';
import type { TableFile } from '../../../documents/table/rows';
import type { ColumnDescription } from '../../../features/tables/types';
import { documentAt } from '../documents/workspace-disk';
import type { Workers } from '../models/workers';
import { oneLine, withoutIcons } from '../notifications';

/** The editor holds a table's results in memory, and the command line does not. */
const MAX_BYTES = 100e6;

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
  asked: { sheet?: string; column?: string } = {},
) {
  let file = await readTableFile(uri, asked.sheet);
  let found = await workers.task('describeTable', file);
  if (found.sheets.length > 1 && asked.sheet === undefined) {
    file = { ...file, sheet: await vscode.window.showQuickPick(found.sheets, { placeHolder: 'Which sheet?' }) };
    if (file.sheet === undefined) return undefined;
    found = await workers.task('describeTable', file);
  }
  const column = asked.column ?? (await pickColumn(found.columns));
  return column === undefined
    ? undefined
    : { file, column, others: found.columns.filter(({ name }) => name !== column) };
}

export function itemOf(column: ColumnDescription) {
  return { column, label: withoutIcons(column.name), description: withoutIcons(oneLine(column.example)) };
}

/** The wordiest comes first. */
async function pickColumn(columns: readonly ColumnDescription[]): Promise<string | undefined> {
  if (columns.length === 0) throw new InputError('The table is empty.');
  const items = highest(columns, Infinity, ({ words }) => words).map(itemOf);
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which column holds the text?' }))?.column.name;
}
