import * as vscode from 'vscode';
import type { Span } from '../../../base/span';
import { rangeOf } from './ranges';

export function putCursorAt(editor: vscode.TextEditor, span: Span): void {
  const range = rangeOf(editor.document, span);
  editor.selection = new vscode.Selection(range.start, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Shows a place in a file, in another column than a view's. `focus` also moves the keyboard there. */
export async function revealBeside(
  panel: vscode.WebviewPanel,
  uri: vscode.Uri,
  start: vscode.Position,
  focus: boolean,
): Promise<void> {
  const other = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn !== panel.viewColumn);
  const editor = await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri), {
    viewColumn: other?.viewColumn ?? vscode.ViewColumn.Beside,
    selection: new vscode.Range(start, start),
    preserveFocus: !focus,
    preview: true,
  });
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
