import { posix } from 'node:path';
import * as vscode from 'vscode';
import { recordPathOf } from '../../../presentation/export/record';
import { notify } from '../notifications';

/** Asks for a kind of export, and then for its file. `nameOf` suggests a name, without its extension. */
export async function pickExport<Kind extends vscode.QuickPickItem & { extension: string }>(
  kinds: readonly Kind[],
  folder: vscode.Uri | undefined,
  nameOf: (kind: Kind) => string,
): Promise<{ kind: Kind; file: vscode.Uri } | undefined> {
  const kind = await vscode.window.showQuickPick(kinds, { placeHolder: 'Export as' });
  if (!kind) return undefined;
  const file = await vscode.window.showSaveDialog({
    defaultUri: folder && vscode.Uri.joinPath(folder, `${nameOf(kind)}.${kind.extension}`),
    filters: { [kind.label]: [kind.extension] },
  });
  return file && { kind, file };
}

/** `record` goes beside the file. */
export async function writeExport(
  file: vscode.Uri,
  { bytes, record }: { bytes: Uint8Array; record?: string },
): Promise<void> {
  await vscode.workspace.fs.writeFile(file, bytes);
  if (record) await vscode.workspace.fs.writeFile(file.with({ path: recordPathOf(file.path) }), Buffer.from(record));
  void notify('information', `Undertone wrote ${posix.basename(file.path)}.`);
}
