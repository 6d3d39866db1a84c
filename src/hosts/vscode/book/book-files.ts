import { posix } from 'node:path';
import * as vscode from 'vscode';
import { causeOf, InputError, MAX_DOCUMENT_LENGTH, sumOf } from '../../../base';
import type { TextFormat } from '../../../documents/kinds';
import { planBook } from '../../../documents/project/chapters';
import { isWithin } from '../../../documents/project/paths';
import { NO_PROJECT } from '../../../documents/project/project';
import { Revisions } from '../../../documents/project/revisions';
import { unreadKindOf } from '../../../documents/unread-kinds';
import type { BookUpdate } from '../../../features/book/types';
import { formatOf } from '../documents/document-mirror';
import { fileUriOf, textUriOf } from '../documents/word-documents';
import { diskOf, documentAt, statOf } from '../documents/workspace-disk';
import { gitProgram } from './git-program';

/** Word documents hold pictures too. */
const MAX_BYTES = 15 * MAX_DOCUMENT_LENGTH;

/** A book's files as the writer has them now: from the disk, or from the editor where they are unsaved. */
export class BookFiles {
  private folder: string;
  private innerFolders: readonly string[] = [];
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

  /** The folder that the book's paths count from, and those within it that have a project file. */
  get projectFolders(): vscode.Uri[] {
    return ['.', ...this.innerFolders].map((folder) => this.fileAt(folder));
  }

  /** The nearest of them to one of its files. Every view that shows the file reads the project file there. */
  projectFolderOf(path: string): vscode.Uri {
    return this.fileAt(this.innerFolders.findLast((folder) => isWithin(folder, path)) ?? '.');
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
    const { folder, innerFolders, paths, leftOut, notices, ...plan } = await planBook(diskOf(target), target.path);
    const format = own && !unreadKindOf(target.path) ? formatOf(own) : this.format;
    const known = afresh || folder !== this.folder || format !== this.format ? undefined : this.stamps;
    [this.folder, this.innerFolders, this.format, this.leftOut] = [folder, innerFolders, format, leftOut];
    const problems: string[] = [];
    // All at once: each call is a round trip to the workbench.
    const forAll = async <Item extends { path: string }, Result>(
      items: readonly Item[],
      work: (item: Item) => Promise<Result>,
    ) => {
      const results = await Promise.allSettled(items.map(work));
      return items.flatMap((item, at) => {
        const result = results[at];
        if (result?.status === 'fulfilled') return [{ ...item, ...result.value }];
        problems.push(`Left out: ${item.path} could not be read (${causeOf(result?.reason)}).`);
        return [];
      });
    };
    const found = await forAll(
      paths.map((path) => ({ path, file: this.fileAt(path) })),
      async ({ file }) => {
        const unsaved = [documentAt(file)].find((document) => document?.isDirty);
        const { mtime, size } = await vscode.workspace.fs.stat(file);
        return { unsaved, size, stamp: [mtime, size, unsaved?.version].join() };
      },
    );
    if (sumOf(found, ({ size }) => size) > MAX_BYTES)
      throw new InputError(`The book is over ${MAX_BYTES / 1e6} MB. Open a part of it.`);
    const sound = await forAll(found, async ({ path, file, stamp, unsaved }) => ({
      content:
        known?.get(path) === stamp ? undefined : (unsaved?.getText() ?? (await vscode.workspace.fs.readFile(file))),
    }));
    const changed = sound.flatMap(({ path, content }) => (content === undefined ? [] : { path, content }));
    const stamps = new Map(sound.map(({ path, stamp }) => [path, stamp]));
    [this.stamps, this.paths] = [stamps, [...stamps.keys()]];
    return { ...plan, paths: this.paths, changed, format: this.format, notices: [...notices, ...problems] };
  }

  /** A repository can name programs for Git to run, so it has to be trusted. */
  async revisions(): Promise<Revisions> {
    if (this.target.scheme !== 'file') throw new InputError('Only a book that is saved in a folder has Git revisions.');
    if (!vscode.workspace.isTrusted)
      throw new InputError('Comparing with a revision runs Git, so trust this workspace first.');
    const [{ paths, leftOut }, target] = [this, posix.relative(this.folder, this.target.path)];
    return Revisions.of({ folder: this.fileAt('.').fsPath, program: await gitProgram(), target, paths, leftOut });
  }

  /** Changes when a revision's files would have other paths, or others would be left out. */
  get layout(): string {
    return JSON.stringify([this.folder, this.target.path, this.leftOut]);
  }

  get isUntitled(): boolean {
    return this.target.scheme === 'untitled';
  }

  private fileAt(path: string): vscode.Uri {
    return fileUriOf(this.target.with({ path: posix.join(this.folder, path) }));
  }
}
