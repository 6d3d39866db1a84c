import * as vscode from 'vscode';
import { changeSetting, readSettings, type HintStyle } from '../settings';
import { offerRoomForLane } from './line-height';

const STYLES: readonly (vscode.QuickPickItem & { style: HintStyle })[] = [
  { style: 'quiet', label: 'Quiet', detail: 'A tint on sentences that stand out, and a strip under the current one' },
  { style: 'lane', label: 'Lane', detail: 'A band under every sentence: a fan chart if lines are tall, else a strip' },
  { style: 'tint', label: 'Tint', detail: 'Only the tint' },
  { style: 'off', label: 'Off', detail: 'Nothing in the text; hovers and the chart still work' },
];

export async function chooseStyle(memory: vscode.Memento): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const current = readSettings(document).style;
  const items = STYLES.map((item) => ({ ...item, description: item.style === current ? 'shown now' : undefined }));
  const chosen = await vscode.window.showQuickPick(items, { placeHolder: 'How hints are drawn' });
  if (!chosen) return;
  await changeSetting('hints.style', chosen.style);
  if (chosen.style === 'lane' && document) await offerRoomForLane(document, memory);
}
