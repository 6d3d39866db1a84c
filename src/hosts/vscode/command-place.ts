import * as vscode from 'vscode';
import { InputError, NoAnswerError, type Span } from '../../base';
import { SCORER_SIZE } from '../../models/sizes';
import { editorShowing } from './documents/editors';
import { sizeRefusalOf } from './documents/file-scope';
import { spanOf } from './documents/ranges';
import { documentAt } from './documents/workspace-disk';
import { PAUSED_NOTICE } from './models/workers';
import type { Services } from './services';

/** A command's optional argument, as from a key binding or a hover. Without a place, the selection is used. */
export type Argument = Readonly<Partial<Record<'emotion' | 'word' | 'tail' | 'uri' | 'offset' | 'end', unknown>>>;

/** A `Uri` alone, as a menu passes it, counts as `{uri}`. */
export function argumentOf(given: unknown): Argument {
  return given instanceof vscode.Uri ? { uri: given } : (Object(given) as Argument);
}

/** False if the user declined to fetch it. */
export async function readyScorer({ scorer, installer }: Services): Promise<boolean> {
  if ((await scorer.settle()).kind === 'missing' && !(await installer.offer(SCORER_SIZE))) return false;
  const state = await scorer.settle();
  if (state.kind !== 'ready') throw new NoAnswerError('cause' in state ? state.cause : PAUSED_NOTICE);
  return true;
}

/** Where a command is to work, once the scorer is ready. Undefined if the user declined to fetch it. */
export async function commandPlace(
  services: Services,
  { uri, offset, end }: Argument,
): Promise<{ editor: vscode.TextEditor; span: Span } | undefined> {
  const editor = await commandEditor({ uri });
  const tooLarge = sizeRefusalOf(editor.document);
  if (tooLarge) throw new InputError(tooLarge);
  if (!(await readyScorer(services))) return undefined;
  const span =
    typeof offset === 'number'
      ? { start: offset, end: typeof end === 'number' ? end : offset }
      : spanOf(editor.document, editor.selection);
  return { editor, span };
}

export async function commandEditor({ uri }: Argument): Promise<vscode.TextEditor> {
  const editor = typeof uri === 'string' ? await editorOf(uri) : vscode.window.activeTextEditor;
  if (!editor) throw new InputError('Open a Markdown or text file first.');
  return editor;
}

/** An offset means nothing in another file, so a file that has been hidden meanwhile is shown again. */
async function editorOf(uri: string): Promise<vscode.TextEditor> {
  const document = documentAt(uri);
  if (!document) throw new NoAnswerError('The file was closed meanwhile.');
  return editorShowing(document) ?? vscode.window.showTextDocument(document);
}
