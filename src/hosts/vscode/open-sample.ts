import * as vscode from 'vscode';

/** Opens the walkthrough's story as an untitled document, so that it can be typed in and thrown away. */
async function openSample(root: vscode.Uri): Promise<vscode.TextEditor> {
  const content = Buffer.from(
    await vscode.workspace.fs.readFile(vscode.Uri.joinPath(root, 'media', 'walkthrough', 'story.md')),
  ).toString();
  const title = content.slice(0, content.indexOf('\n')).trim();
  const open = vscode.workspace.textDocuments.find((each) => each.isUntitled && each.lineAt(0).text === title);
  const document = open ?? (await vscode.workspace.openTextDocument({ language: 'markdown', content }));
  const showing = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  return vscode.window.showTextDocument(document, showing?.viewColumn ?? vscode.ViewColumn.Beside);
}

/** What the walkthrough's buttons may run on the story. */
const STEPS = ['showChart', 'nextTurn', 'showBook', 'rewrite'];

export async function tryOnSample(root: vscode.Uri, step?: unknown): Promise<void> {
  await openSample(root);
  if (typeof step !== 'string' || !STEPS.includes(step)) return;
  // The walkthrough does not hear of a command that the extension runs itself.
  await vscode.commands.executeCommand('setContext', `undertone.tried.${step}`, true);
  await vscode.commands.executeCommand(`undertone.${step}`);
}
