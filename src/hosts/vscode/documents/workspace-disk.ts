import * as vscode from 'vscode';
import type { Disk } from '../../../documents/project/project';
import { replaceFiles as replaceLocalFiles } from '../../../models/store/replace-file';

const ABSENT = ['FileNotFound', 'FileNotADirectory', 'FileIsADirectory'];

function unlessAbsent(error: unknown): undefined {
  if (error instanceof vscode.FileSystemError && ABSENT.includes(error.code)) return undefined;
  throw error;
}

export function statOf(uri: vscode.Uri): Thenable<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(uri).then(undefined, unlessAbsent);
}

export async function isFolder(uri: vscode.Uri): Promise<boolean> {
  return Boolean(((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory);
}

/** The file system that `base` is on, whether it is local, remote or virtual. */
export function diskOf(base: vscode.Uri): Disk {
  const { fs } = vscode.workspace;
  return {
    // A folder above the workspace may be closed to the user, and then it holds no project file of theirs.
    read: async (path) =>
      (await fs.stat(base.with({ path })).then(Boolean, () => false)) ? fs.readFile(base.with({ path })) : undefined,
    async list(path) {
      if (!(await isFolder(base.with({ path })))) return undefined;
      const entries = await fs.readDirectory(base.with({ path }));
      // A link to a folder may lead in a circle.
      return entries.map(([name, type]) => ({ name, isFolder: type === vscode.FileType.Directory }));
    },
  };
}

/** All or none, on this machine. The editor's own `writeFile` empties a file first, so a full disk would lose the old text too. */
export async function replaceFiles(files: readonly (readonly [vscode.Uri, Uint8Array])[]): Promise<void> {
  await replaceLocalFiles(async (begin) => {
    for (const [uri, bytes] of files) {
      await vscode.workspace.fs.createDirectory(parentOf(uri));
      if (uri.scheme === 'file') await (await begin(uri.fsPath)).writeFile(bytes);
      else await vscode.workspace.fs.writeFile(uri, bytes);
    }
  });
}

/** Tells of any change to what `pattern` matches in a folder, which may be anywhere, or else in the workspace. */
export function watch(
  folder: vscode.Uri | undefined,
  pattern: string,
  listener: (uri: vscode.Uri) => unknown,
): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(
    folder ? new vscode.RelativePattern(folder, pattern) : pattern,
  );
  // A watcher matches by path alone, so it also hears of a Word document's text, and following that would never end.
  const hear = (uri: vscode.Uri) => uri.scheme === (folder ?? uri).scheme && listener(uri);
  return vscode.Disposable.from(
    watcher.onDidChange(hear),
    watcher.onDidCreate(hear),
    watcher.onDidDelete(hear),
    watcher,
  );
}

export function parentOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
}

export function documentAt(uri: vscode.Uri | string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}
