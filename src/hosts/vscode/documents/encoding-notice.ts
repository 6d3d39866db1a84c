import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import * as vscode from 'vscode';
import { notify } from '../notifications';
import type { FileScope } from './file-scope';

/** The editor reads a Windows-1252 file as UTF-8, and then has no quotation marks or accents to give the scorer. */
export function registerEncodingNotice(scope: FileScope): vscode.Disposable {
  const seen = new Set<string>();
  const check = async (editor?: vscode.TextEditor) => {
    const document = editor?.document;
    if (!document || document.isUntitled || seen.has(document.uri.toString()) || scope.refusalOf(document)) return;
    seen.add(document.uri.toString());
    const text = document.getText();
    if (!text.includes('\uFFFD')) return;
    const bytes = await vscode.workspace.fs.readFile(document.uri).then(undefined, () => undefined);
    if (!bytes || isUtf8(bytes)) return;
    const message = `Undertone: ${posix.basename(document.uri.path)} is not UTF-8, so some of its characters show as \uFFFD, and saving would lose them. It is probably Windows 1252.`;
    if (!(await notify('warning', message, 'Reopen with Encoding…'))) return;
    await vscode.window.showTextDocument(document, editor.viewColumn);
    await vscode.commands.executeCommand('workbench.action.editor.changeEncoding');
  };
  void check(vscode.window.activeTextEditor);
  return vscode.window.onDidChangeActiveTextEditor(check);
}
