import { posix } from 'node:path';
import * as vscode from 'vscode';
import { recordPathOf } from '../report/record';

/** `record` goes beside the file. */
export async function writeExport(
  file: vscode.Uri,
  { bytes, record }: { bytes: Uint8Array; record?: string },
): Promise<void> {
  await vscode.workspace.fs.writeFile(file, bytes);
  if (record) await vscode.workspace.fs.writeFile(file.with({ path: recordPathOf(file.path) }), Buffer.from(record));
  void vscode.window.showInformationMessage(`Undertone wrote ${posix.basename(file.path)}.`);
}
