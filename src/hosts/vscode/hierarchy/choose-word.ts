import * as vscode from 'vscode';
import { InputError } from '../../../base';
import { aboutWord } from '../../../emotion';
import { MAX_SENTENCE_LENGTH } from '../../../models/generator';
import { argumentOf, commandPlace } from '../command-place';
import type { Services } from '../services';

const KINDS = { finer: 'finer', broader: 'broader', near: 'in the same family' } as const;

/** Has the writer name a sentence's feeling, offers other words for it, and rewrites toward the one that is chosen. */
export async function chooseWord(services: Services, given?: unknown): Promise<void> {
  const { scorer, generator, writers, activities } = services;
  const place = await commandPlace(services, argumentOf(given));
  if (!place) return;
  const { document } = place.editor;
  const [version, span] = [document.version, { start: place.span.start, end: place.span.start }];
  const [sentence] = await scorer.ask(document, 'textsIn', { span });
  if (!sentence) throw new InputError('Put the cursor in a sentence first.');
  if (sentence.text.length > MAX_SENTENCE_LENGTH)
    throw new InputError(`The writer takes sentences of at most ${MAX_SENTENCE_LENGTH} characters.`);
  const writer = await writers.settle();
  const choices =
    writer && (await activities.notify((job) => generator.ask('words', { writer, text: sentence.text }, job)));
  if (choices === undefined) return;
  const items = (['finer', 'broader', 'near'] as const).flatMap((kind): (vscode.QuickPickItem & { word?: string })[] =>
    choices[kind].flatMap((word, at) => [
      ...(at === 0 ? [{ label: KINDS[kind], kind: vscode.QuickPickItemKind.Separator }] : []),
      { word, label: `${choices.felt} → ${word}`, description: `steered by ${aboutWord(word).emotion}` },
    ]),
  );
  const chosen = await vscode.window.showQuickPick(items, {
    placeHolder: `The writer reads ${choices.felt} here. Rewrite toward which word?`,
  });
  if (!chosen) return;
  if (document.version !== version) throw new InputError('The text has changed meanwhile. Ask again.');
  await vscode.commands.executeCommand('undertone.rewrite', {
    uri: document.uri.toString(),
    offset: span.start,
    word: chosen.word,
  });
}
