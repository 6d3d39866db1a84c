import * as vscode from 'vscode';
import { lastOf } from '../../../base';
import { DEFAULT_EMOTIONS, EMOTIONS, isBuiltIn, titleOf, type Emotion } from '../../../emotion';
import { isEmotion, knownEmotions } from '../models/known-emotions';
import type { ScorerClient } from '../models/scorer-client';
import { changeSetting, readSettings } from '../settings';

const MEANINGS: Partial<Record<Emotion, string>> = { valence: 'negative to positive', arousal: 'calm to agitated' };

export function weaknessOf({ state }: ScorerClient, emotion: Emotion): string | undefined {
  return state.kind === 'ready' && state.weak.includes(emotion) ? 'weak: too often wrong to rely on' : undefined;
}

export async function chooseEmotion(scorer: ScorerClient, given?: unknown): Promise<void> {
  const current = readSettings(vscode.window.activeTextEditor?.document).emotion;
  const items: (vscode.QuickPickItem & { emotion?: Emotion })[] = knownEmotions().map((emotion) => ({
    emotion,
    label: titleOf(emotion),
    description: [emotion === current && 'shown now', MEANINGS[emotion], weaknessOf(scorer, emotion)]
      .filter(Boolean)
      .join(' · '),
  }));
  items.splice(DEFAULT_EMOTIONS.length, 0, { label: 'more', kind: vscode.QuickPickItemKind.Separator });
  if (!isBuiltIn(lastOf(items).emotion))
    items.splice(EMOTIONS.length + 1, 0, { label: 'learned', kind: vscode.QuickPickItemKind.Separator });
  items.splice(DEFAULT_EMOTIONS.length, 0, { label: '$(pie-chart) Pick on the Wheel…' });
  const chosen = isEmotion(given)
    ? { emotion: given }
    : await vscode.window.showQuickPick(items, { placeHolder: 'The emotion to show' });
  if (chosen?.emotion) await changeSetting('emotion', chosen.emotion);
  else if (chosen) await vscode.commands.executeCommand('undertone.showWheel');
}
