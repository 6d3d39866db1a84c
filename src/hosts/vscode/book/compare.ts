import * as vscode from 'vscode';
import type { Revisions } from '../../../documents/project/revisions';
import { pickFromView, withoutIcons } from '../notifications';
import type { BookPanel } from './book-panel';

/** The command Compare the Book with a Revision. Its argument may name one. */
export async function compareBook(panel: BookPanel, given?: unknown): Promise<void> {
  const revision = typeof given === 'string' ? given : await pickRevision(await panel.book.files.revisions());
  if (revision) await panel.compareWith(revision);
}

async function pickRevision(revisions: Revisions): Promise<string | undefined> {
  const items = (await revisions.recent()).map(({ revision, subject, names, age }) => ({
    revision,
    label: withoutIcons(subject),
    description: withoutIcons([revision, names, age].filter(Boolean).join(' · ')),
  }));
  const other = { revision: undefined, label: 'Another branch, tag or commit…', description: '', alwaysShow: true };
  const chosen = await pickFromView([...items, other], {
    placeHolder: 'Compare the draft with which revision?',
    matchOnDescription: true,
  });
  return (
    chosen &&
    (chosen.revision ??
      (
        await vscode.window.showInputBox({
          ignoreFocusOut: true,
          prompt: 'A Git revision, such as first-draft or HEAD~3',
        })
      )?.trim())
  );
}
