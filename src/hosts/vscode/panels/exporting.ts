import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../../base';
import { parseRecord, recordPathOf, type ExportedFile, type ExportKind } from '../../../presentation/export/record';
import { replaceFiles, statOf } from '../documents/workspace-disk';
import { notify, pickFromView } from '../notifications';

export type ExportChoice = vscode.QuickPickItem & { readonly extension: ExportKind };

/** Asks for a kind of export, and then for its file. `nameOf` suggests a name, without its extension. */
export async function pickExport<Choice extends ExportChoice>(
  choices: readonly Choice[],
  folder: vscode.Uri | undefined,
  nameOf: (choice: Choice) => string,
): Promise<{ choice: Choice; file: vscode.Uri } | undefined> {
  const choice = await pickFromView(choices, { placeHolder: 'Export as' });
  if (!choice) return undefined;
  const file = await vscode.window.showSaveDialog({
    defaultUri: folder && vscode.Uri.joinPath(folder, `${nameOf(choice)}.${choice.extension}`),
    filters: { [choice.label]: [choice.extension] },
  });
  return file && { choice, file };
}

export async function writeExport(file: vscode.Uri, { bytes, record }: ExportedFile): Promise<void> {
  const beside = file.with({ path: recordPathOf(file.path) });
  // The dialog has asked about the file, but knows nothing of its record.
  if (record && (await statOf(beside))?.size) {
    if (!parseRecord(Buffer.from(await vscode.workspace.fs.readFile(beside)).toString()))
      throw new InputError(`${posix.basename(beside.path)} exists, and may be your own work. Choose another name.`);
  }
  await replaceFiles([[file, bytes], ...(record ? [[beside, Buffer.from(record)] as const] : [])]);
  void notify('information', `Undertone wrote ${posix.basename(file.path)}.`);
}
