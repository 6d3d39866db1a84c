import { posix } from 'node:path';
import * as vscode from 'vscode';
import { grouped, InputError } from '../../../base';
import { BOOK_EXPORTS } from '../../../features/book/types';
import { pickExport, writeExport } from '../panels/exporting';
import type { BookPanel } from './book-panel';

const KINDS = [
  { extension: 'html', label: 'Report (HTML)', description: 'the findings, the chart and every table, in one file' },
  { extension: 'png', label: 'Picture (PNG)', description: 'the chart as it is zoomed' },
  { extension: 'svg', label: 'Drawing (SVG)', description: 'the chart as it is zoomed' },
  { extension: 'csv', label: 'Spreadsheet (CSV)', description: 'a row for each sentence' },
] as const;

/** The command Export the Book. Its argument may be the file to write. */
export async function exportBook(panel: BookPanel, given?: unknown): Promise<void> {
  const { book, view, zoom } = panel;
  const { waiting } = await book.ask('report', { view });
  if (waiting > 0)
    throw new InputError(`${grouped(waiting)} sentences are still to be read. Export when the book is done.`);
  const file = given instanceof vscode.Uri ? given : await pickFile(book.files.target);
  if (!file) return;
  const kind = BOOK_EXPORTS.find((each) => file.path.toLowerCase().endsWith(`.${each}`));
  if (!kind) throw new InputError(`The file's name must end in ${BOOK_EXPORTS.map((each) => `.${each}`).join(', ')}.`);
  await writeExport(file, await book.ask('export', { kind, view, zoom }));
}

async function pickFile(target: vscode.Uri): Promise<vscode.Uri | undefined> {
  const folder =
    vscode.workspace.getWorkspaceFolder(target)?.uri ??
    (target.scheme === 'untitled' ? undefined : vscode.Uri.joinPath(target, '..'));
  return (await pickExport(KINDS, folder, () => `${posix.parse(target.path).name} arc`))?.file;
}
