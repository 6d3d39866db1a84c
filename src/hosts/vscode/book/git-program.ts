import * as vscode from 'vscode';

/** The part of the built-in Git extension's API that is needed. */
interface GitExtension {
  readonly enabled: boolean;
  getAPI(version: 1): { readonly git: { readonly path: string } };
}

/** The editor finds Git through `git.path` and the usual folders, as well as PATH. Undefined if its Git is switched off. */
export async function gitProgram(): Promise<string | undefined> {
  const extension = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
  return extension?.enabled ? extension.getAPI(1).git.path : undefined;
}
