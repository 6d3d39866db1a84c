import * as vscode from 'vscode';
import { notify } from '../notifications';

/** As multiples of the font size. */
const LANE_LINE_HEIGHT = 2.6;
const MIN_LANE_LINE_HEIGHT = 2.1;
const MAX_DEFAULT_LINE_HEIGHT = 1.5;

/** VS Code reads a line height under this as a multiple, and any other as pixels. */
const MIN_IN_PIXELS = 8;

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
export async function offerRoomForLane(document: vscode.TextDocument): Promise<void> {
  if (hasRoomForLane(document)) return;
  const accept = 'Make Lines Taller';
  const message = `Bands are drawn as thin strips for now. To draw them as fan charts, set the line height of all ${document.languageId} files to ${LANE_LINE_HEIGHT}?`;
  if ((await notify('information', message, accept)) !== accept) return;
  await vscode.workspace.getConfiguration('editor', document).update('lineHeight', LANE_LINE_HEIGHT, true, true);
}
