/** What the analyst is asked when she changes a table's themes. Each gives undefined if she cancels. */
import * as vscode from 'vscode';
import { listed } from '../../../base';
import { TABLE_EXTENSIONS } from '../../../documents/kinds';
import { NO_THEME, type CodebookEdit } from '../../../features/tables/types';
import type { ThemeChange } from '../../rpc/methods';
import type { EditRequest } from '../../webview/summary/messages';
import { pickFromView, withoutIcons } from '../notifications';
import { readTableFile } from './table-file';

/** `names` are those of all the themes, and `nounsOf` gives what a theme's rows speak of. */
export async function askForEdit(
  request: EditRequest,
  names: readonly string[],
  nounsOf: (theme: string) => Promise<string[]>,
): Promise<CodebookEdit | undefined> {
  const { action, theme } = request;
  const others = names.filter((name) => name !== theme).map((name) => ({ label: withoutIcons(name), name }));
  if (action === 'drop') return { kind: action, theme };
  if (action === 'split') {
    const nouns = await nounsOf(theme);
    const hint = nouns.length > 0 ? ` Its rows speak of ${listed(nouns)}.` : '';
    const parts = await askForName(`What is to be split off? Put commas between several.${hint}`, `Split “${theme}”`);
    return parts === undefined
      ? undefined
      : { kind: action, theme, parts: parts.split(',').filter((part) => part.trim()) };
  }
  if (request.action === 'move') {
    const none = theme === NO_THEME ? [] : [{ label: 'No theme', name: NO_THEME }];
    const picked = await pickFromView([...others, ...none, { label: 'A new theme…', name: undefined }], {
      placeHolder: 'Move the quotation, and any that says the same, to which theme?',
    });
    const to = picked && (picked.name ?? (await askForName('Its name', 'A new theme')));
    return to === undefined ? undefined : { kind: 'move', theme, quotation: request.quotation, to };
  }
  const to =
    action === 'rename'
      ? await askForName('Its new name', `Rename “${theme}”`, theme)
      : (await pickFromView(others, { placeHolder: `Merge “${theme}” into which theme?` }))?.name;
  return to === undefined ? undefined : { kind: 'rename', theme, to };
}

function askForName(prompt: string, title: string, value?: string): Thenable<string | undefined> {
  const validateInput = (typed: string) => (typed.trim() ? undefined : 'Type a name.');
  return vscode.window.showInputBox({ title, prompt, value, validateInput, ignoreFocusOut: true });
}

export async function askForCodebook(folder: vscode.Uri): Promise<ThemeChange | undefined> {
  const options = { title: 'Which codebook?', defaultUri: folder, filters: { Tables: [...TABLE_EXTENSIONS] } };
  const [uri] = (await vscode.window.showOpenDialog(options)) ?? [];
  return uri && { kind: 'load', ...(await readTableFile(uri)) };
}
