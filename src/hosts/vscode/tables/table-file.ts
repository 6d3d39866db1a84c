import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../../base/errors';
import { highest } from '../../../base/lists';
import { isTable } from '../../../documents/kinds';
import type { ColumnDescription } from '../../../features/tables/types';
import type { TableMethods } from '../../rpc/methods';
import type { WorkerProcess } from '../../rpc/worker-process';
import { withoutIcons } from '../plain-text';

/** The editor holds a table's results in memory, and the command line does not. */
const MAX_BYTES = 100e6;

/** The table that is given, or is showing, or else one that the analyst chooses. */
export async function pickTable(given: unknown, otherKinds: readonly string[] = []): Promise<vscode.Uri | undefined> {
  if (given instanceof vscode.Uri) return given;
  const { uri } = Object(vscode.window.tabGroups.activeTabGroup.activeTab?.input) as { uri?: vscode.Uri };
  if (uri && isTable(uri.path)) return uri;
  return (
    await vscode.window.showOpenDialog({
      title: 'Which table?',
      filters: { Tables: ['csv', 'tsv', 'jsonl', 'xlsx', 'txt', ...otherKinds] },
    })
  )?.[0];
}

/** Gives a process the table, with any unsaved edits, and asks which sheet if there are several. */
export async function loadTable(worker: WorkerProcess<TableMethods>, uri: vscode.Uri, asked?: string) {
  const name = posix.basename(uri.path);
  const unsaved = vscode.workspace.textDocuments.find((each) => each.isDirty && each.uri.toString() === uri.toString());
  if (!unsaved && (await vscode.workspace.fs.stat(uri)).size > MAX_BYTES)
    throw new InputError(
      `${name} is over ${String(MAX_BYTES / 1e6)} MB. The command line reads a table of any length.`,
    );
  const bytes = unsaved ? Buffer.from(unsaved.getText()) : await vscode.workspace.fs.readFile(uri);
  const first = await worker.call('open', { bytes, name, sheet: asked });
  if (first.sheets.length < 2 || asked !== undefined) return { bytes, sheet: asked, columns: first.columns };
  const sheet = await vscode.window.showQuickPick(first.sheets, { placeHolder: 'Which sheet?' });
  return sheet === undefined
    ? undefined
    : { bytes, sheet, columns: (await worker.call('open', { bytes, name, sheet })).columns };
}

export function itemOf(column: ColumnDescription) {
  return { column, label: withoutIcons(column.name), description: withoutIcons(column.example.replace(/\s+/g, ' ')) };
}

/** The wordiest comes first. */
export async function pickColumn(columns: readonly ColumnDescription[]): Promise<string | undefined> {
  if (columns.length === 0) throw new InputError('The table is empty.');
  const items = highest(columns, Infinity, ({ words }) => words).map(itemOf);
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which column holds the text?' }))?.column.name;
}
