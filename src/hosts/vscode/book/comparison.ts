import * as vscode from 'vscode';
import type { BookFile } from '../../../documents/project/chapters';
import type { Revisions } from '../../../documents/project/revisions';
import { watch } from '../documents/workspace-disk';
import { LatestTask } from '../latest-task';
import { Owner } from '../owner';
import type { BookFiles } from './book-files';

/** Git writes several files for one commit. */
const SETTLING_MS = 300;

/** The revision that a book is compared with. A name such as HEAD is followed from commit to commit. */
export class Comparison extends Owner {
  private read?: { revisions: Revisions; commit: string; layout: string; files: readonly BookFile[] };
  private readonly check = this.own(
    new LatestTask(async () => {
      if ((await this.read?.revisions.commitOf(this.name)) !== this.read?.commit) this.onMoved();
    }),
  );

  constructor(
    readonly name: string,
    private readonly onMoved: () => void,
  ) {
    super();
  }

  /** The same list for as long as it is current. */
  async filesOf(book: BookFiles): Promise<readonly BookFile[]> {
    const { read } = this;
    const { layout } = book;
    const revisions = read?.layout === layout ? read.revisions : await book.revisions();
    const commit = await revisions.commitOf(this.name);
    if (read?.layout === layout && read.commit === commit) return read.files;
    const files = await revisions.filesAt(this.name);
    if (!this.read) this.own(watch(vscode.Uri.file(revisions.gitFolder), '*', () => this.check.start(SETTLING_MS)));
    this.read = { revisions, commit, layout, files };
    return files;
  }
}
