import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../../base/errors';
import { planBook } from '../../../documents/project/chapters';
import { findProject } from '../../../documents/project/project-file';
import type { BookState } from '../../webview/book/messages';
import { fileUriOf } from '../documents/word-documents';
import { diskOf, parentOf } from '../documents/workspace-disk';
import { readSettings } from '../settings';
import { BOOK_VIEW, BookPanel, type BookServices } from './book-panel';

/** Opens the one book, and brings it back when the window is reloaded. */
export class BookOpener implements vscode.Disposable {
  current?: BookPanel;
  private readonly serializer = vscode.window.registerWebviewPanelSerializer(BOOK_VIEW, {
    deserializeWebviewPanel: (panel, state: BookState | undefined) => {
      if (this.current || !state) panel.dispose();
      else this.adopt(panel, state);
      return Promise.resolve();
    },
  });

  constructor(private readonly services: BookServices) {}

  /** `given` is a file or a folder. Without one, the writer is asked. */
  async show(given?: unknown): Promise<BookPanel | undefined> {
    const target = given instanceof vscode.Uri ? fileUriOf(given) : await pickBook(this.services);
    if (!target) return undefined;
    const uri = target.toString();
    if (this.current?.state.uri === uri) {
      this.current.panel.reveal();
      this.current.refresh.start();
      return this.current;
    }
    const viewColumn =
      this.current?.panel.viewColumn ??
      (vscode.window.visibleTextEditors.length > 0 ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active);
    const panel = vscode.window.createWebviewPanel(BOOK_VIEW, 'Book', viewColumn, {
      retainContextWhenHidden: true,
      enableFindWidget: true,
    });
    this.current?.panel.dispose();
    const { emotion, genre } = readSettings(target);
    return this.adopt(panel, { uri, view: { emotions: [emotion], split: 'none', points: true, genre } });
  }

  /** The open book, or else one that the writer chooses now, once it has been laid out. */
  async needed(): Promise<BookPanel | undefined> {
    const panel = this.current ?? (await this.show());
    // A hidden book has not kept up with the edits.
    panel?.panel.reveal(undefined, true);
    await panel?.book.update();
    return panel;
  }

  dispose(): void {
    this.current?.dispose();
    this.serializer.dispose();
  }

  private adopt(panel: vscode.WebviewPanel, state: BookState): BookPanel {
    const book = (this.current = new BookPanel(panel, state, this.services));
    panel.onDidDispose(() => {
      book.dispose();
      if (this.current === book) this.current = undefined;
    });
    return book;
  }
}

/** Among the project, the folder and the file that the writer is in. A single choice is not asked about. */
async function pickBook({ scope }: BookServices): Promise<vscode.Uri | undefined> {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const document = [activeTextEditor, ...visibleTextEditors].find(
    (editor) => editor && scope.isProse(editor.document),
  )?.document;
  if (document?.isUntitled) return document.uri;
  const file = document && fileUriOf(document.uri);
  const folders = file ? [parentOf(file)] : (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);
  const [own] = folders;
  if (!own) throw new InputError('Open a chapter, or the folder that holds the chapters, first.');
  const found = await findProject(diskOf(own), own.path);
  if (found && found.project.chapters.length > 0 && found.folder !== own.path)
    folders.unshift(own.with({ path: found.folder }));

  const items = [];
  for (const uri of folders) {
    // Beside a file, a folder that is too large or has no chapters is only not offered.
    const plan = await planBook(diskOf(uri), uri.path).catch((error: unknown) => {
      if (file) return undefined;
      throw error;
    });
    if (plan && (!file || plan.paths.length > 1))
      items.push({
        uri,
        label: `$(folder) ${plan.title}`,
        description: `${String(plan.paths.length)} files`,
        detail: `${plan.paths[0] ?? ''} … ${plan.paths.at(-1) ?? ''}`,
      });
  }
  if (file) items.push({ uri: file, label: `$(file) ${posix.basename(file.path)}`, description: 'this file alone' });
  return (
    items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, { placeHolder: 'Which is the book?' })
  )?.uri;
}
