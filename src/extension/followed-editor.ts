import * as vscode from 'vscode';
import type { FileScope } from './file-scope';

/** The editor that a view beside the text is about: the last one of prose that had the focus, while it is visible. */
export function followedEditor(
  previous: vscode.TextEditor | undefined,
  scope: FileScope,
): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, previous, ...visibleTextEditors].find(
    (editor) => editor && visibleTextEditors.includes(editor) && scope.isProse(editor.document),
  );
}
