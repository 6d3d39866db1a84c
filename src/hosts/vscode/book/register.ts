import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../../base';
import { planBook } from '../../../documents/project/chapters';
import { findProject } from '../../../documents/project/project-file';
import { BOOK_EMOTIONS } from '../../../features/book/types';
import { fileUriOf } from '../documents/word-documents';
import { diskOf, parentOf } from '../documents/workspace-disk';
import { PanelOpener } from '../panels/panel-opener';
import type { Feature, Services } from '../services';
import { readSettings } from '../settings';
import { BookPanel } from './book-panel';
import { compareBook } from './compare';
import { correctNames } from './correct-names';
import { exportBook } from './export';

export function registerBook(services: Services): Feature {
  const books = new PanelOpener('book', BookPanel, services);

  /** `given` is a file or a folder. Without one, the user is asked. There is one book at a time. */
  const show = async (given?: unknown) => {
    const target = given instanceof vscode.Uri ? fileUriOf(given) : await pickBook(services);
    if (!target) return undefined;
    const [uri, { current }] = [target.toString(), books];
    if (current?.state.uri === uri) {
      current.panel.reveal();
      current.refresh.start();
      return current;
    }
    const { emotion, genre } = readSettings(target);
    const view = { emotions: [...new Set([...BOOK_EMOTIONS, emotion])], split: 'none', points: true, genre } as const;
    const opened = books.open('Book', { uri, view }, { viewColumn: current?.panel.viewColumn });
    current?.panel.dispose();
    return opened;
  };

  const onBook = (run: (panel: BookPanel, argument: unknown) => Promise<void>) => async (argument: unknown) => {
    const panel = books.current ?? (await show());
    if (!panel) return;
    // A hidden book has not kept up with the edits.
    panel.panel.reveal(undefined, true);
    await panel.book.update();
    await run(panel, argument);
  };

  return {
    parts: { books },
    commands: {
      // A button in an editor's title passes its file, which is seldom the whole book.
      showBook: () => show(),
      openBook: show,
      compareBook: onBook(compareBook),
      exportBook: onBook(exportBook),
      correctNames: onBook((panel, argument) => correctNames(panel, services.projects, argument)),
    },
  };
}

/** Among the project, the folder and the file that the writer is in. A single choice is not asked about. */
async function pickBook({ scope }: Services): Promise<vscode.Uri | undefined> {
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
        description: `${plan.paths.length} files`,
        detail: `${plan.paths[0] ?? ''} … ${plan.paths.at(-1) ?? ''}`,
      });
  }
  if (file) items.push({ uri: file, label: `$(file) ${posix.basename(file.path)}`, description: 'this file alone' });
  return (
    items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, { placeHolder: 'Which is the book?' })
  )?.uri;
}
