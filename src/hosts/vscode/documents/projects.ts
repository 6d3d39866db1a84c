import { posix } from 'node:path';
import * as vscode from 'vscode';
import { causeOf, InputError, UndertoneError } from '../../../base';
import { PriorityQueue } from '../../../base/priority-queue';
import { bookFolderOf, listsChaptersIn, splitProject } from '../../../documents/project/book-folder';
import { arrivalChanges, removalChanges, renameChanges } from '../../../documents/project/changes';
import { isWithin } from '../../../documents/project/paths';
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
import { diskOf, documentAt, parentOf, replaceFiles, watch } from './workspace-disk';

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
    await this.inTurn(async () => {
      const home = await this.homeOf(parentOf(file));
      await this.change(home, (project) => change(project, pathIn(home.path, file)));
    });
  }

  /** Changes what is said of the whole book in a folder. A book that shares a project file with others first gets its own. */
  edit(folder: vscode.Uri, change: (project: Project, folder: string) => ProjectChange[]): Promise<void> {
    return this.inTurn(async () => {
      const [found, own] = [await this.find(folder), ownFolderOf(folder)];
      let home = await this.homeOf(folder);
      const below = pathIn(home.path, own);
      if (found && own.path.length > home.path.length && !listsChaptersIn(found.project, below)) {
        const shared = await textIn(home);
        const texts = splitProject(shared, below);
        await this.save(own, texts.own);
        if (texts.rest !== shared) await this.save(home, texts.rest);
        home = own;
      }
      await this.change(home, (project) => change(project, home.path));
    });
  }

  /** Changes the project file that already applies in a folder, whoever shares it. */
  editIn(folder: vscode.Uri, change: (project: Project) => ProjectChange[]): Promise<void> {
    return this.inTurn(async () => this.change(await this.homeOf(folder), change));
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.edits.run('cursor', undefined, work);
  }

  /** The folder of the project file that applies in a folder, or where a new one goes. */
  private async homeOf(folder: vscode.Uri): Promise<vscode.Uri> {
    const found = await this.find(folder);
    return found ? folder.with({ path: found.folder }) : ownFolderOf(folder);
  }

  private async change(home: vscode.Uri, change: (project: Project) => ProjectChange[]): Promise<void> {
    const text = await textIn(home);
    const changes = change(parseProject(text));
    if (changes.length > 0) await this.save(home, editProject(text, changes));
  }

  private async save(home: vscode.Uri, text: string): Promise<void> {
    // What could not be read again is not written.
    parseProject(text);
    await replaceFiles([[vscode.Uri.joinPath(home, PROJECT_FILE), Buffer.from(text)]]);
    this.forget();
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
    for (const { oldUri, newUri } of renames) await this.inTurn(() => this.move(oldUri, newUri));
  }

  /** What is said of a file goes with it, to another project file if that is the one that applies there. */
  private async move(oldUri: vscode.Uri, newUri: vscode.Uri): Promise<void> {
    const found = await this.find(parentOf(oldUri));
    if (!found) return;
    const [source, from] = [oldUri.with({ path: found.folder }), pathIn(found.folder, oldUri)];
    if (renameChanges(found.project, from, from).length === 0) return;
    const home = await this.homeOf(parentOf(newUri));
    if (pathIn(source.path, home) !== '') {
      const arrivals = arrivalChanges(parseProject(await textIn(source)), from, pathIn(home.path, newUri));
      await this.change(home, () => arrivals);
      await this.change(source, (project) => removalChanges(project, (path) => isWithin(from, path)));
    }
    await this.change(source, (project) => renameChanges(project, from, pathIn(source.path, newUri)));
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

function ownFolderOf(folder: vscode.Uri): vscode.Uri {
  const top = vscode.workspace.getWorkspaceFolder(folder)?.uri ?? folder;
  return folder.with({ path: bookFolderOf(folder.path, top.path) });
}

/** Of the project file in a folder, with what the writer has typed into it. */
async function textIn(home: vscode.Uri): Promise<string> {
  const uri = vscode.Uri.joinPath(home, PROJECT_FILE);
  const unsaved = documentAt(uri);
  if (unsaved?.isDirty && !(await unsaved.save()))
    throw new UndertoneError(`${PROJECT_FILE} has changes that could not be saved.`);
  return decodeProject((await diskOf(uri).read(uri.path)) ?? new Uint8Array());
}

function pathIn(folder: string, file: vscode.Uri): string {
  // The editor spells a Windows drive in either case.
  const [from = '', to = ''] = [folder, file.path].map((path) =>
    path.replace(/^\/[A-Z]:/, (drive) => drive.toLowerCase()),
  );
  return posix.relative(from, to).normalize();
}
