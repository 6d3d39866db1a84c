import * as vscode from 'vscode';
import { CancelledError, causeOf } from '../../base';
import { logFailure } from '../../base/log';

export const log = vscode.window.createOutputChannel('Undertone', { log: true });

const METHODS = {
  information: 'showInformationMessage',
  warning: 'showWarningMessage',
  error: 'showErrorMessage',
} as const;

/**
 * Gives the button that was pressed. The editor makes a link of `[label](command:…)` in a notification, and a message may
 * quote a file's name or contents, so every message goes through here.
 */
export function notify(
  level: keyof typeof METHODS,
  message: string,
  ...buttons: string[]
): Thenable<string | undefined> {
  return vscode.window[METHODS[level]](withoutLinks(message), ...buttons);
}

export function notifyFailure(error: unknown, ...buttons: string[]): Thenable<string | undefined> {
  logFailure(log, 'A command', error);
  return notify('error', `Undertone: ${causeOf(error)}`, ...buttons);
}

/** A failure is shown as its cause, and not as a stack trace. Work that was stopped on purpose is no failure. */
export async function reportFailure(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof CancelledError)) void notifyFailure(error);
  }
}

/** For `catch`, on work that nobody waits for. */
export function logInBackground(error: unknown): undefined {
  logFailure(log, 'Background work', error);
}

/** For a question that a command waits on: Do Not Disturb hides a notification, but not a dialog. */
export function askInDialog(message: string, ...buttons: string[]): Thenable<string | undefined> {
  return vscode.window.showInformationMessage(withoutLinks(message), { modal: true }, ...buttons);
}

function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}

/** A view takes the focus back after a click on one of its buttons, which would close an ordinary list. */
export function pickFromView<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: vscode.QuickPickOptions,
): Thenable<Item | undefined> {
  return vscode.window.showQuickPick(items, { ...options, ignoreFocusOut: true });
}

/** Lists and the status bar draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}
