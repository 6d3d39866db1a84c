import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';

export const run = vscode.commands.executeCommand;
let files = 0;

export async function internals() {
  return (await vscode.extensions.getExtension('undertone.undertone').activate()).internalsForTests;
}

/** Opens a new file of the workspace, alone, with the cursor at `offset`. */
export async function open(text: string, { name = `file-${files++}.md`, offset = 0 } = {}): Promise<vscode.TextEditor> {
  await run('workbench.action.closeAllEditors');
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  const editor = await vscode.window.showTextDocument(uri);
  moveTo(editor, offset);
  return editor;
}

export function moveTo(editor: vscode.TextEditor, offset: number): void {
  const position = editor.document.positionAt(offset);
  editor.selection = new vscode.Selection(position, position);
  editor.revealRange(editor.selection);
}

export async function insert({ document }: vscode.TextEditor, offset: number, text: string): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.insert(document.uri, document.positionAt(offset), text);
  await vscode.workspace.applyEdit(edit);
}

export async function saveAndClose(): Promise<void> {
  await vscode.workspace.saveAll();
  await run('workbench.action.closeAllEditors');
}

export async function withSetting(key: string, value: unknown, work: () => Promise<void>): Promise<void> {
  await vscode.workspace.getConfiguration().update(key, value, true);
  try {
    await work();
  } finally {
    await vscode.workspace.getConfiguration().update(key, undefined, true);
  }
}

/** The text under each tint, and under the bands, once the editor has caught up with its document. */
export async function drawnOn(editor: vscode.TextEditor) {
  const { hints, scorer } = await internals();
  await hints.settled(editor);
  await scorer.settle();
  // The workbench reports a new selection back in its own time.
  await run('noop');
  const marks = await hints.settled(editor);
  const source = editor.document.getText();
  const textsOf = (pattern) => {
    const spans = [...marks].filter(([key]) => pattern.test(key)).flatMap(([, each]) => each);
    return [
      ...new Map(
        spans.sort((a, b) => a.start - b.start).map(({ start, end }) => [start, source.slice(start, end)]),
      ).values(),
    ];
  };
  return {
    marks: new Map(marks),
    high: textsOf(/high$/),
    low: textsOf(/low$/),
    told: textsOf(/^told$/),
    band: textsOf(/--vscode-undertone-/).join(''),
  };
}

export async function hoverText(editor: vscode.TextEditor, offset: number): Promise<string> {
  const hovers = await run('vscode.executeHoverProvider', editor.document.uri, editor.document.positionAt(offset));
  return hovers.flatMap(({ contents }) => contents.map(({ value }) => value)).join('\n');
}

/** For what the workbench does in its own time, such as scrolling. Gives the first truthy value. */
export async function eventually(look) {
  for (let tries = 0; tries < 1200; tries++) {
    const value = await look();
    if (value) return value;
    await setTimeout(100);
  }
  throw new Error(`Never became true: ${look}`);
}

/** Some functions of `vscode.window` are replaced during `work`, since no command types into a prompt or answers a dialog. */
export async function withWindow(standIns: object, work: () => PromiseLike<unknown>): Promise<void> {
  const own = Object.fromEntries(Object.keys(standIns).map((name) => [name, vscode.window[name]]));
  Object.assign(vscode.window, standIns);
  try {
    await work();
  } finally {
    Object.assign(vscode.window, own);
  }
}

/** The warnings and errors that are shown during `work`. */
export async function messagesDuring(work: () => Promise<unknown>): Promise<string[]> {
  const messages = [];
  const record = async (message) => void messages.push(message);
  await withWindow({ showWarningMessage: record, showErrorMessage: record }, work);
  return messages;
}

/** The text under each of Undertone's problems. */
export const problemsIn = ({ document }) =>
  vscode.languages
    .getDiagnostics(document.uri)
    .filter(({ source }) => source === 'Undertone')
    .map(({ range }) => document.getText(range));
