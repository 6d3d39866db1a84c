import * as vscode from 'vscode';
import { directionOf, EMOTIONS, isEmotion, type Emotion, type Tail } from '../../core/emotions';
import { InputError, UndertoneError } from '../../core/errors';
import { READER_SIZE } from '../../core/models';
import { DEFAULT_COUNT, LONGEST_PASSAGE, type Proposal } from '../../core/rewriting';
import type { WritingRequest } from '../../protocol/workers';
import { pickCandidate } from '../candidate-picker';
import { formatOf } from '../document-mirror';
import { sizeRefusalOf } from '../file-scope';
import { spanOf } from '../ranges';
import type { ReadingService } from '../reading-service';
import { readSettings } from '../settings';
import { TrackedPassage } from '../tracked-passage';
import { currentStore } from '../workers';
import type { WritingService } from '../writing-service';
import { weaknessOf } from './choose-emotion';
import type { ModelInstaller } from './install-model';

/** A command's optional argument, as from a key binding or a hover. Without a place, the selection is used. */
interface Argument {
  readonly emotion?: unknown;
  readonly tail?: unknown;
  readonly uri?: unknown;
  readonly offset?: unknown;
  readonly end?: unknown;
}

export interface ProposingServices {
  readonly reading: ReadingService;
  readonly writing: WritingService;
  readonly installer: ModelInstaller;
  readonly onShown: (proposal: Proposal) => void;
}

/** Markup makes a source longer than its prose, which the writer checks exactly. */
const LONGEST_SOURCE = 10 * LONGEST_PASSAGE;

/** The commands Rewrite and Complete. */
export async function propose(
  kind: WritingRequest['kind'],
  services: ProposingServices,
  given?: unknown,
): Promise<void> {
  const { reading, writing, installer, onShown } = services;
  const argument = (typeof given === 'object' && given !== null ? given : {}) as Argument;
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editor =
    visibleTextEditors.find(({ document }) => document.uri.toString() === argument.uri) ?? activeTextEditor;
  if (!editor) throw new InputError('Open a Markdown or text file first.');
  const { document } = editor;
  const tooLarge = sizeRefusalOf(document);
  if (tooLarge) throw new InputError(tooLarge);
  if ((await reading.settle()).kind === 'missing' && !(await installer.offer(READER_SIZE))) return;
  const state = await reading.settle();
  if (state.kind !== 'ready')
    throw new UndertoneError('cause' in state ? state.cause : 'It is paused. Resume it from the status bar.');

  const { offset, end } = argument;
  const span =
    typeof offset === 'number'
      ? { start: offset, end: typeof end === 'number' ? end : offset }
      : spanOf(document, editor.selection);
  if (span.end - span.start > LONGEST_SOURCE)
    throw new InputError(`Select less: the writer takes at most ${String(LONGEST_PASSAGE)} characters.`);
  const [found] = (await reading.ask(document, 'passageAt', { span })) ?? [];
  if (!found) throw new InputError('Put the cursor in a sentence first.');
  if (kind === 'complete' && found.finished)
    throw new InputError('This sentence is finished. Rewrite it, or delete its ending first.');

  const passage = new TrackedPassage(document, found, !found.finished);
  try {
    const settings = readSettings(document);
    const tail = argument.tail === 'lower' ? 'lower' : 'upper';
    const target = isEmotion(argument.emotion)
      ? ({ emotion: argument.emotion, tail } as const)
      : await pickTarget(reading, settings.emotion);
    const writer = settings.writer ?? (await currentStore().largestInstalled());
    if (!target || !((await currentStore().has(writer)) || (await installer.offer(writer)))) return;
    const request = { kind, source: passage.source, format: formatOf(document), before: found.before, writer };
    const candidate = await pickCandidate({
      title: `${kind === 'rewrite' ? 'Rewrite' : 'Complete'}: ${directionOf(target.emotion, target.tail)}`,
      original: passage.source,
      emotion: target.emotion,
      propose: (seed, job) =>
        writing.propose({ ...request, aim: { ...target, alpha: settings.alpha, count: DEFAULT_COUNT, seed } }, job),
      onShown,
    });
    if (candidate) await passage.replaceWith(candidate.text);
  } finally {
    passage.dispose();
  }
}

async function pickTarget(
  reading: ReadingService,
  first: Emotion,
): Promise<{ emotion: Emotion; tail: Tail } | undefined> {
  const items = [...new Set([first, ...EMOTIONS])].flatMap((emotion) =>
    (['upper', 'lower'] as const).map((tail) => ({
      emotion,
      tail,
      label: directionOf(emotion, tail).replace(/^./, (letter) => letter.toUpperCase()),
      description: [emotion, weaknessOf(reading, emotion)].filter(Boolean).join(' · '),
    })),
  );
  const chosen = await vscode.window.showQuickPick(items, {
    placeHolder: 'Toward which feeling?',
    matchOnDescription: true,
  });
  return chosen && { emotion: chosen.emotion, tail: chosen.tail };
}
