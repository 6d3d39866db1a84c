import * as vscode from 'vscode';
import { capitalised, InputError } from '../../../base';
import { entryRemovals } from '../../../documents/project/changes';
import { describeIntent, isSameIntent, type Intent } from '../../../emotion/intents';
import { argumentOf, commandEditor } from '../command-place';
import { withoutIcons } from '../notifications';
import type { Services } from '../services';

/** The command Remove an Intent. It lists all that hold for the file, so one whose passage is gone can be removed too. */
export async function removeIntent({ projects }: Services, given?: unknown): Promise<void> {
  const { document } = await commandEditor(argumentOf(given));
  const items = (await projects.rulesOf(document)).intents.map((intent) => ({
    intent,
    label: capitalised(describeIntent(intent)),
    detail: withoutIcons(placeOf(intent)),
  }));
  if (items.length === 0) throw new InputError('This file has no intents.');
  const chosen = await vscode.window.showQuickPick(items, { placeHolder: 'Remove which intent?', matchOnDetail: true });
  if (!chosen) return;
  await projects.editFor(document, ({ intents }) =>
    entryRemovals('intents', intents, (intent) => isSameIntent(intent, chosen.intent)),
  );
}

function placeOf({ file, from, to }: Intent): string {
  if ((from ?? to) !== undefined) return `“${from ?? ''} … ${to ?? ''}”`;
  return file === undefined ? 'Every file of the book' : 'The whole file';
}
