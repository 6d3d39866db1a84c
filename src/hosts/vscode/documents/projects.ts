import { posix } from 'node:path';
import * as vscode from 'vscode';
import { causeOf, InputError, UndertoneError } from '../../../base';
import { PriorityQueue } from '../../../base/priority-queue';
import { renameChanges } from '../../../documents/project/changes';
import { NO_PROJECT, rulesFor, type FileRules, type Project } from '../../../documents/project/project';
import {
  decodeProject,
  editProject,
  findProject,
  parseProject,
  PROJECT_FILE,
  type FoundProject,
  type ProjectChange,
} from '../../../documents/project/project-file';
import { notify } from '../notifications';
import { Owner } from '../owner';
import { fileUriOf } from './word-documents';
import { diskOf, documentAt, parentOf, replaceFile, watch } from './workspace-disk';

/** The project files that apply to open documents, as they were last saved. */
export class Projects extends Owner {
  private readonly found = new Map<string, Promise<FoundProject | undefined>>();
  private readonly outside = new Set<string>();
  private readonly reported = new Set<string>();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** Each edit starts from what the one before saved. */
  private readonly edits = new PriorityQueue();

  constructor() {
    super();
    const forget = () => this.forget();
    this.own(
      this.changed,
      watch(undefined, `**/${PROJECT_FILE}`, forget),
      vscode.workspace.onDidRenameFiles(({ files }) =>
        this.follow(files).catch((error: unknown) => this.report(error)),
      ),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => {
        if (posix.basename(uri.path) === PROJECT_FILE) forget();
      }),
    );
  }

  /** A project file that cannot be read is reported once, and then counts as empty. */
  async rulesOf({ uri, isUntitled }: vscode.TextDocument): Promise<FileRules> {
    const file = fileUriOf(uri);
    const found = isUntitled
      ? undefined
      : await this.find(parentOf(file)).catch((error: unknown) => {
          this.report(error);
          return undefined;
        });
    return found ? rulesFor(found.project, pathIn(found.folder, file)) : rulesFor(NO_PROJECT, '');
  }

  /** Changes the project file of a document. `change` is given the document's path as that file spells it. */
  async editFor(
    document: vscode.TextDocument,
    change: (project: Project, path: string) => ProjectChange[],
  ): Promise<void> {
    if (document.isUntitled)
      throw new InputError(`Save the file first: ${PROJECT_FILE} keeps this by the file's name.`);
    const file = fileUriOf(document.uri);
    await this.edit(parentOf(file), (project, folder) => change(project, pathIn(folder, file)));
  }

  /** Changes and saves the project file that applies in a folder. A new one goes at the top of the workspace. */
  edit(folder: vscode.Uri, change: (project: Project, folder: string) => ProjectChange[]): Promise<void> {
    return this.edits.run('cursor', undefined, async () => {
      const home =
        (await this.find(folder))?.folder ?? (vscode.workspace.getWorkspaceFolder(folder)?.uri ?? folder).path;
      const uri = folder.with({ path: posix.join(home, PROJECT_FILE) });
      const unsaved = documentAt(uri);
      if (unsaved?.isDirty && !(await unsaved.save()))
        throw new UndertoneError(`${PROJECT_FILE} has changes that could not be saved.`);
      const text = decodeProject((await diskOf(uri).read(uri.path)) ?? new Uint8Array());
      const edited = editProject(text, change(parseProject(text), home));
      // What could not be read again is not written.
      parseProject(edited);
      await replaceFile(uri, Buffer.from(edited));
      this.forget();
    });
  }

  private find(folder: vscode.Uri): Promise<FoundProject | undefined> {
    const found = this.found.get(folder.toString()) ?? this.lookUp(folder);
    this.found.set(folder.toString(), found);
    return found;
  }

  /** The workspace's watcher does not see a project file that lies outside it. */
  private async lookUp(folder: vscode.Uri): Promise<FoundProject | undefined> {
    const found = await findProject(diskOf(folder), folder.path);
    const home = found && folder.with({ path: found.folder });
    if (home && !vscode.workspace.getWorkspaceFolder(home) && !this.outside.has(home.toString())) {
      this.own(watch(home, PROJECT_FILE, () => this.forget()));
      this.outside.add(home.toString());
    }
    return found;
  }

  private async follow(renames: vscode.FileRenameEvent['files']): Promise<void> {
    for (const { oldUri, newUri } of renames) {
      const changesOf = (project: Project, folder: string) =>
        renameChanges(project, pathIn(folder, oldUri), pathIn(folder, newUri));
      const found = await this.find(parentOf(oldUri));
      if (found && changesOf(found.project, found.folder).length > 0) await this.edit(parentOf(oldUri), changesOf);
    }
  }

  private report(error: unknown): void {
    const cause = causeOf(error);
    if (!this.reported.has(cause)) void notify('warning', `Undertone: ${cause}`);
    this.reported.add(cause);
  }

  private forget(): void {
    this.found.clear();
    this.changed.fire();
  }
}

function pathIn(folder: string, file: vscode.Uri): string {
  // The editor spells a Windows drive in either case.
  const [from = '', to = ''] = [folder, file.path].map((path) =>
    path.replace(/^\/[A-Z]:/, (drive) => drive.toLowerCase()),
  );
  return posix.relative(from, to).normalize();
}
