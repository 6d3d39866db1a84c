import { posix } from 'node:path';
import * as vscode from 'vscode';
import { causeOf } from '../../../base';
import { isWordDocument } from '../../../documents/kinds';
import type { Workers } from '../models/workers';
import { notify, reportFailure } from '../notifications';
import { parentOf, watch } from './workspace-disk';

const SCHEME = 'undertone-word';
const EDITOR = 'undertone.word';
const READ_ONLY = 'This is the text of a Word document. Edit it in Word: it follows each save.';
/** It makes the editor read UTF-8, whatever `files.encoding` says. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Word saves by writing another file and renaming it. */
const SAVE_DELAY_MS = 300;

export function isWordText(uri: vscode.Uri): boolean {
  return uri.scheme === SCHEME;
}

/** What the editor opens to show a file's text: the file itself, unless it is a Word document. */
export function textUriOf(file: vscode.Uri): vscode.Uri {
  if (isWordText(file) || !isWordDocument(file.path)) return file;
  return file.with({ scheme: SCHEME, query: `${file.scheme}:${file.query}` });
}

/** The reverse. */
export function fileUriOf(text: vscode.Uri): vscode.Uri {
  const [scheme, ...query] = text.query.split(':');
  return isWordText(text) ? text.with({ scheme, query: query.join(':') }) : text;
}

/** Gives the new address of a file, of its text, or of anything in a folder, if it has moved. */
export type Move = (uri: vscode.Uri) => vscode.Uri | undefined;

/** Tells of renames in the editor. */
export function onDidMove(listener: (moved: Move) => unknown): vscode.Disposable {
  return vscode.workspace.onDidRenameFiles(({ files }) =>
    listener((uri) => {
      const address = fileUriOf(uri).toString();
      const rename = files.find(({ oldUri }) => `${address}/`.startsWith(`${oldUri.toString()}/`));
      return rename && uri.with({ path: rename.newUri.path + uri.path.slice(rename.oldUri.path.length) });
    }),
  );
}

/** A passage of a Word document's Markdown, as it would be typed in Word. */
export function withoutMarkdown(source: string): string {
  return source.replace(/\\(.)|\*/g, '$1');
}

/** Shows each Word document as read-only Markdown, so that everything that works on text works on it. */
export function registerWordDocuments(workers: Workers): vscode.Disposable {
  const changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  const watchers = new Map<string, vscode.Disposable>();
  const refuse = () => {
    throw vscode.FileSystemError.NoPermissions(READ_ONLY);
  };
  const files: vscode.FileSystemProvider = {
    onDidChangeFile: changed.event,
    watch: () => vscode.Disposable.from(),
    stat: (uri) => vscode.workspace.fs.stat(fileUriOf(uri)),
    readFile: async (uri) => Buffer.from(BYTE_ORDER_MARK + (await textOf(uri, workers))),
    readDirectory: () => [],
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };

  const follow = (document: vscode.TextDocument) => {
    const { uri } = document;
    if (!isWordText(uri)) return;
    if (document.languageId !== 'markdown') void vscode.languages.setTextDocumentLanguage(document, 'markdown');
    let timer: NodeJS.Timeout | undefined;
    const watcher = watch(parentOf(fileUriOf(uri)), '*', ({ path }) => {
      if (posix.basename(path) !== posix.basename(uri.path)) return;
      clearTimeout(timer);
      timer = setTimeout(() => changed.fire([{ type: vscode.FileChangeType.Changed, uri }]), SAVE_DELAY_MS);
    });
    watchers.get(uri.toString())?.dispose();
    watchers.set(uri.toString(), watcher);
  };
  vscode.workspace.textDocuments.forEach(follow);

  return vscode.Disposable.from(
    changed,
    vscode.workspace.registerFileSystemProvider(SCHEME, files, {
      isCaseSensitive: true,
      isReadonly: new vscode.MarkdownString(READ_ONLY),
    }),
    vscode.window.registerCustomEditorProvider(EDITOR, {
      openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
      resolveCustomEditor: ({ uri }, panel) => void showInstead(uri, panel, workers),
    }),
    vscode.workspace.onDidOpenTextDocument(follow),
    onDidMove((moved) => reportFailure(() => moveTabs(moved))),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      watchers.get(uri.toString())?.dispose();
      watchers.delete(uri.toString());
    }),
    { dispose: () => void vscode.Disposable.from(...watchers.values()).dispose() },
  );
}

async function textOf(uri: vscode.Uri, workers: Workers): Promise<string> {
  const bytes = await vscode.workspace.fs.readFile(fileUriOf(uri));
  return workers.task('wordText', { bytes, name: posix.basename(uri.path) });
}

/** A custom editor is the only way to be asked for a binary file. It gives way to the text at once. */
async function showInstead(file: vscode.Uri, panel: vscode.WebviewPanel, workers: Workers): Promise<void> {
  // A preview tab closes as soon as another file is clicked, and a closed panel throws when it is used.
  let column: { viewColumn?: vscode.ViewColumn } | undefined = panel;
  panel.onDidDispose(() => (column = undefined));
  const show = (document: vscode.TextDocument) =>
    column && vscode.window.showTextDocument(document, { viewColumn: column.viewColumn, preview: false });
  try {
    await show(await vscode.workspace.openTextDocument(textUriOf(file)));
  } catch (error) {
    // The editor buries the cause in words of its own.
    const cause = await textOf(file, workers).then(() => causeOf(error), causeOf);
    void notify('error', `Undertone: ${cause}`);
  }
  panel.dispose();
}

/** The editor moves a renamed file's own tab, but does not know that the text is made from it. */
async function moveTabs(moved: Move): Promise<void> {
  const tabsOf = () =>
    vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .flatMap((tab) => {
        const uri = tab.input instanceof vscode.TabInputText && isWordText(tab.input.uri) && moved(tab.input.uri);
        return uri ? { tab, uri } : [];
      });
  for (const { tab, uri } of tabsOf())
    await vscode.window.showTextDocument(uri, {
      viewColumn: tab.group.viewColumn,
      preview: false,
      preserveFocus: true,
    });
  // Opening an editor may replace the objects that stand for tabs.
  for (const { tab } of tabsOf()) await vscode.window.tabGroups.close(tab, true);
}
