import * as vscode from 'vscode';
import { InputError, UndertoneError } from '../../base/errors';
import type { Span } from '../../base/span';
import { SCORER_SIZE } from '../../models/sizes';
import type { Activities } from './activities';
import { sizeRefusalOf } from './documents/file-scope';
import { spanOf } from './documents/ranges';
import type { WriterChooser } from './models/choose-writer';
import type { ModelInstaller } from './models/install-model';
import type { ScorerClient } from './models/scorer-client';
import type { GeneratorClient } from './models/generator-client';
import type { Proposer } from './rewrite/proposer';

/** What the commands that write are made of. */
export interface WritingServices {
  readonly scorer: ScorerClient;
  readonly generator: GeneratorClient;
  readonly installer: ModelInstaller;
  readonly writers: WriterChooser;
  readonly proposer: Proposer;
  readonly activities: Activities;
}

/** A command's optional argument, as from a key binding or a hover. Without a place, the selection is used. */
export type Argument = Readonly<Partial<Record<'emotion' | 'word' | 'tail' | 'uri' | 'offset' | 'end', unknown>>>;

export function argumentOf(given: unknown): Argument {
  return typeof given === 'object' && given !== null ? given : {};
}

/** False if the user declined to fetch it. */
export async function readyScorer({
  scorer,
  installer,
}: Pick<WritingServices, 'scorer' | 'installer'>): Promise<boolean> {
  if ((await scorer.settle()).kind === 'missing' && !(await installer.offer(SCORER_SIZE))) return false;
  const state = await scorer.settle();
  if (state.kind !== 'ready')
    throw new UndertoneError('cause' in state ? state.cause : 'It is paused. Resume it from the status bar.');
  return true;
}

/** Where a command is to work, once the scorer is ready. Undefined if the user declined to fetch it. */
export async function writingPlace(
  services: Pick<WritingServices, 'scorer' | 'installer'>,
  { uri, offset, end }: Argument,
): Promise<{ editor: vscode.TextEditor; span: Span } | undefined> {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editor = visibleTextEditors.find(({ document }) => document.uri.toString() === uri) ?? activeTextEditor;
  if (!editor) throw new InputError('Open a Markdown or text file first.');
  const tooLarge = sizeRefusalOf(editor.document);
  if (tooLarge) throw new InputError(tooLarge);
  if (!(await readyScorer(services))) return undefined;
  const span =
    typeof offset === 'number'
      ? { start: offset, end: typeof end === 'number' ? end : offset }
      : spanOf(editor.document, editor.selection);
  return { editor, span };
}
