import * as vscode from 'vscode';
import type { Span, TextEdit } from '../../../base';
import type { Versioned } from '../../../features/hints/types';

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function spanOf(document: vscode.TextDocument, range: vscode.Range): Span {
  return { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
}

/** Each applies to the result of the one before. */
export function editsOf(event: vscode.TextDocumentChangeEvent): TextEdit[] {
  return event.contentChanges.map(({ rangeOffset, rangeLength, text }) => ({
    start: rangeOffset,
    end: rangeOffset + rangeLength,
    text,
  }));
}

export function stampOf(document: vscode.TextDocument): Versioned {
  return { uri: document.uri.toString(), version: document.version };
}

export function putCursorAt(editor: vscode.TextEditor, span: Span): void {
  const range = rangeOf(editor.document, span);
  editor.selection = new vscode.Selection(range.start, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Shows a place in a file, or selects a range, in another column than a view's. `focus` also moves the keyboard there. */
export async function revealBeside(
  panel: vscode.WebviewPanel,
  uri: vscode.Uri,
  place: vscode.Position | vscode.Range,
  focus: boolean,
): Promise<void> {
  const { start, end } = place instanceof vscode.Range ? place : { start: place, end: place };
  const other = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn !== panel.viewColumn);
  const editor = await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri), {
    viewColumn: other?.viewColumn ?? vscode.ViewColumn.Beside,
    selection: new vscode.Range(start, start),
    preserveFocus: !focus,
    preview: true,
  });
  // The cursor goes to the start, which is where one reads from.
  editor.selection = new vscode.Selection(end, start);
  editor.revealRange(new vscode.Range(start, start), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
