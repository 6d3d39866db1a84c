import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { BookFile } from '../../core/book';
import { causeOf, InputError } from '../../core/errors';
import { NO_PROJECT } from '../../core/project';
import { MAX_DOCUMENT_LENGTH, type TextFormat } from '../../core/sentence';
import { planBook } from '../../project/chapters';
import { filesAt } from '../../project/git';
import type { BookUpdate } from '../../protocol/workers';
import { formatOf } from '../document-mirror';
import { fileUriOf, textUriOf } from '../word-documents';
import { diskOf, statOf } from '../workspace-disk';

/** Word documents hold pictures too. */
const MOST_BYTES = 15 * MAX_DOCUMENT_LENGTH;

/** A book's files as the writer has them now: from the disk, or from the editor where they are unsaved. */
export class BookFiles {
  private folder: string;
  private paths: readonly string[] = [];
  private leftOut: readonly string[] = [];
  /** Of a book of one file: the language mode that it last had in the editor. */
  private format?: TextFormat;
  /** For each file, what tells whether it has changed since it was last given out. */
  private stamps = new Map<string, string>();

  constructor(readonly target: vscode.Uri) {
    this.folder = posix.dirname(target.path);
  }

  /** The text that a path of the book stands for. */
  uriOf(path: string): vscode.Uri {
    return this.isUntitled ? this.target : textUriOf(this.fileAt(path));
  }

  /** Undefined if the document is not part of the book. */
  pathOf({ uri }: vscode.TextDocument): string | undefined {
    return this.paths.find((path) => this.uriOf(path).toString() === uri.toString());
  }

  /** The book, with those files that have changed since the last update, or with all if `afresh`. */
  async update(afresh: boolean): Promise<BookUpdate> {
    const { target } = this;
    const own = documentAt(target);
    if (this.isUntitled) {
      if (!own) throw new InputError('The document was closed.');
      const { path } = target;
      this.paths = [path];
      const changed = [{ path, content: own.getText() }];
      return { title: path, project: NO_PROJECT, paths: [path], changed, format: formatOf(own), notices: [] };
    }
    if (!(await statOf(target))) throw new InputError(`${posix.basename(target.path)} is no longer there.`);
    const { folder, paths, leftOut, notices, ...plan } = await planBook(diskOf(target), target.path);
    const format = own ? formatOf(own) : this.format;
    const known = afresh || folder !== this.folder || format !== this.format ? undefined : this.stamps;
    [this.folder, this.format, this.leftOut] = [folder, format, leftOut];
    const stamps = new Map<string, string>();
    const [changed, problems]: [BookFile[], string[]] = [[], []];
    let bytes = 0;
    for (const path of paths) {
      const file = this.fileAt(path);
      const unsaved = [documentAt(file)].find((document) => document?.isDirty);
      try {
        const { mtime, size } = await vscode.workspace.fs.stat(file);
        if ((bytes += size) > MOST_BYTES) break;
        const stamp = [mtime, size, unsaved?.version].join();
        if (known?.get(path) !== stamp)
          changed.push({ path, content: unsaved?.getText() ?? (await vscode.workspace.fs.readFile(file)) });
        stamps.set(path, stamp);
      } catch (error) {
        problems.push(`Left out: ${path} could not be read (${causeOf(error)}).`);
      }
    }
    if (bytes > MOST_BYTES) throw new InputError(`The book is over ${String(MOST_BYTES / 1e6)} MB. Open a part of it.`);
    [this.stamps, this.paths] = [stamps, [...stamps.keys()]];
    return { ...plan, paths: this.paths, changed, format: this.format, notices: [...notices, ...problems] };
  }

  /** The folder in which to run Git. A repository can name programs for Git to run, so it has to be trusted. */
  gitFolder(): string {
    if (this.target.scheme !== 'file') throw new InputError('Only a book that is saved in a folder has Git revisions.');
    if (!vscode.workspace.isTrusted)
      throw new InputError('Comparing with a revision runs Git, so trust this workspace first.');
    return this.fileAt('.').fsPath;
  }

  at(revision: string): Promise<BookFile[]> {
    return filesAt(this.gitFolder(), posix.relative(this.folder, this.target.path), revision, this.leftOut);
  }

  get isUntitled(): boolean {
    return this.target.scheme === 'untitled';
  }

  private fileAt(path: string): vscode.Uri {
    return fileUriOf(this.target.with({ path: posix.join(this.folder, path) }));
  }
}

function documentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}
