import * as vscode from 'vscode';
import { capitalised } from '../../../base';
import { directionOf, type Emotion } from '../../../emotion';
import type { Direction } from '../../../features/rewrite/types';
import { weaknessOf } from '../hints/choose-emotion';
import { knownEmotions } from '../models/known-emotions';
import type { ScorerClient } from '../models/scorer-client';
import { matchingDirections } from './matching-directions';

/** The list of feelings. It does its own filtering, since the editor's knows no synonyms and sorts "Less" above "More". */
export function pickDirection(scorer: ScorerClient, first: Emotion): Promise<Direction | undefined> {
  const emotions = [...new Set([first, ...knownEmotions()])];
  const list = vscode.window.createQuickPick<vscode.QuickPickItem & { direction: Direction }>();
  const fill = () => {
    list.items = matchingDirections(emotions, list.value).map((direction) => ({
      direction,
      label: capitalised(directionOf(direction.emotion, direction.tail)),
      description: [direction.emotion, weaknessOf(scorer, direction.emotion)].filter(Boolean).join(' · '),
      alwaysShow: true,
    }));
    list.activeItems = list.items.slice(0, 1);
  };
  // The editor honours `sortByLabel`, though its declarations lack it. Without it, the highlight is still on the first match.
  Object.assign(list, { placeholder: 'Toward which feeling?', ignoreFocusOut: true, sortByLabel: false });
  list.onDidChangeValue(fill);
  fill();
  return new Promise<Direction | undefined>((resolve) => {
    list.onDidAccept(() => {
      const item = list.selectedItems[0] ?? list.items[0];
      if (item) resolve(item.direction);
    });
    list.onDidHide(() => resolve(undefined));
    list.show();
  }).finally(() => list.dispose());
}
