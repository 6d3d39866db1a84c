import * as vscode from 'vscode';
import { notify, reportFailure } from '../notifications';
import { readSettings } from '../settings';

/** As multiples of the font size. */
const LANE_LINE_HEIGHT = 2.6;
const MIN_LANE_LINE_HEIGHT = 2.1;
const MAX_DEFAULT_LINE_HEIGHT = 1.5;

/** VS Code reads a line height under this as a multiple, and any other as pixels. */
const MIN_IN_PIXELS = 8;

/** For each language, the key of the line height that the user had given it. */
const earlierHeightKey = (languageId: string) => `undertone.lineHeight.${languageId}`;

/** The font size in pixels, and the line height as a multiple of it. */
export function textSizeOf(document: vscode.TextDocument): { fontSize: number; lineHeight: number } {
  const editor = vscode.workspace.getConfiguration('editor', document);
  const fontSize = editor.get('fontSize', 14);
  const height = editor.get<number>('lineHeight', 0) || MAX_DEFAULT_LINE_HEIGHT;
  return { fontSize, lineHeight: height < MIN_IN_PIXELS ? height : height / fontSize };
}

export function hasRoomForLane(document: vscode.TextDocument): boolean {
  return textSizeOf(document).lineHeight >= MIN_LANE_LINE_HEIGHT;
}

/** Taller lines change every file of the language, so the user is asked. */
export async function offerRoomForLane(document: vscode.TextDocument, memory: vscode.Memento): Promise<void> {
  if (hasRoomForLane(document)) return;
  const accept = 'Make Lines Taller';
  const message = `Bands are drawn as thin strips for now. To draw them as fan charts, set the line height of all ${document.languageId} files to ${LANE_LINE_HEIGHT}?`;
  if ((await notify('information', message, accept)) !== accept) return;
  await memory.update(earlierHeightKey(document.languageId), heightOf(document.languageId));
  await setHeight(document.languageId, LANE_LINE_HEIGHT);
}

/** Offers to undo the taller lines once the lane is given up, whether by the command or in the settings. */
export function watchForEndOfLane(memory: vscode.Memento): vscode.Disposable {
  let { style } = readSettings();
  return vscode.workspace.onDidChangeConfiguration(() => {
    const before = style;
    ({ style } = readSettings());
    if (before === 'lane' && style !== 'lane') void reportFailure(() => offerUsualLines(memory));
  });
}

async function offerUsualLines(memory: vscode.Memento): Promise<void> {
  const languages = (await vscode.languages.getLanguages()).filter((each) => heightOf(each) === LANE_LINE_HEIGHT);
  if (languages.length === 0) return;
  const accept = 'Restore Line Height';
  const message = `Only the lane needs taller lines. Put the line height of ${languages.join(' and ')} files back?`;
  if ((await notify('information', message, accept)) !== accept) return;
  for (const language of languages) {
    await setHeight(language, memory.get<number>(earlierHeightKey(language)));
    await memory.update(earlierHeightKey(language), undefined);
  }
}

/** In the user's settings for that language alone. */
function heightOf(languageId: string): number | undefined {
  return vscode.workspace.getConfiguration('editor', { languageId }).inspect<number>('lineHeight')?.globalLanguageValue;
}

function setHeight(languageId: string, height: number | undefined): Thenable<void> {
  return vscode.workspace.getConfiguration('editor', { languageId }).update('lineHeight', height, true, true);
}
