import * as vscode from 'vscode';
import { characterOf, statementOf } from '../../../features/beliefs/types';
import type { Subject } from '../../webview/beliefs/messages';
import { oneLine } from '../notifications';

export const SUBJECTS = {
  characters: { tidy: characterOf, placeholder: 'Whose beliefs? Pick a name, or type one as the scene has it.' },
  statements: {
    tidy: statementOf,
    placeholder: 'Believing what? Pick a statement, or type one with names in it: The key is in the drawer.',
  },
};

/** One of `suggested`, or whatever is typed. */
export async function pickSubject(subject: Subject, suggested: readonly string[]): Promise<string | undefined> {
  const { tidy, placeholder } = SUBJECTS[subject];
  const list = vscode.window.createQuickPick<vscode.QuickPickItem & { text: string }>();
  const items = [...new Set(suggested)].map((text) => ({ label: oneLine(text), text }));
  Object.assign(list, { title: 'Who believes what', placeholder, items, ignoreFocusOut: true });
  list.onDidChangeValue((text) => {
    const isNew = text.trim() !== '' && !suggested.includes(text.trim());
    list.items = isNew ? [{ label: oneLine(text), description: 'as typed', alwaysShow: true, text }, ...items] : items;
  });
  const chosen = await new Promise<string | undefined>((resolve) => {
    list.onDidAccept(() => {
      if (list.activeItems[0]) resolve(list.activeItems[0].text);
    });
    list.onDidHide(() => resolve(undefined));
    list.show();
  });
  list.dispose();
  return chosen === undefined ? undefined : tidy(chosen);
}
