import * as vscode from 'vscode';

/** The active editor if it shows the document, or else any visible one that does. */
export function editorShowing(document: vscode.TextDocument): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor?.document === document);
}
