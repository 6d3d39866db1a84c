import * as vscode from 'vscode';
import { causeOf } from '../../base/errors';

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
  return notify('error', `Undertone: ${causeOf(error)}`, ...buttons);
}

/** For a question that a command waits on: Do Not Disturb hides a notification, but not a dialog. */
export function askInDialog(message: string, ...buttons: string[]): Thenable<string | undefined> {
  return vscode.window.showInformationMessage(withoutLinks(message), { modal: true }, ...buttons);
}

function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}
