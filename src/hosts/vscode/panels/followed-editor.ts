import * as vscode from 'vscode';
import type { FileScope } from '../documents/file-scope';
import type { ScorerClient } from '../models/scorer-client';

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

/** Tells of whatever may change which editor that is, or what the view can show of it. */
export function onFollowingChange(
  panel: vscode.WebviewPanel,
  { scorer, scope }: { readonly scorer: ScorerClient; readonly scope: FileScope },
  listener: () => void,
): vscode.Disposable {
  return vscode.Disposable.from(
    panel.onDidChangeViewState(listener),
    scorer.onDidChangeState(listener),
    scope.onDidChange(listener),
    vscode.window.onDidChangeActiveTextEditor(listener),
    vscode.window.onDidChangeVisibleTextEditors(listener),
  );
}
