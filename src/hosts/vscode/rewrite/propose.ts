import { InputError } from '../../../base';
import { findWord } from '../../../emotion';
import { describeDirection, NOTHING_NAMED, type ProposalRequest } from '../../../features/rewrite/types';
import { MAX_PASSAGE_LENGTH } from '../../../models/generator';
import { argumentOf, commandPlace } from '../command-place';
import { isEmotion } from '../models/known-emotions';
import type { Services } from '../services';
import { readSettings } from '../settings';
import { pickDirection } from './pick-direction';
import type { Proposer } from './proposer';
import { TrackedPassage } from './tracked-passage';

/** Markup makes a source longer than its prose, which the writer checks exactly. */
const MAX_SOURCE_LENGTH = 10 * MAX_PASSAGE_LENGTH;

/** The commands Rewrite, Complete and Show It Instead. */
export async function propose(
  command: ProposalRequest['kind'] | 'show',
  services: Services,
  proposer: Proposer,
  given?: unknown,
): Promise<void> {
  const { scorer, generator, writers } = services;
  const kind = command === 'show' ? 'rewrite' : command;
  const argument = argumentOf(given);
  const place = await commandPlace(services, argument);
  if (!place) return;
  const { editor, span } = place;
  const { document } = editor;
  if (span.end - span.start > MAX_SOURCE_LENGTH)
    throw new InputError(`Select less: the writer takes at most ${MAX_PASSAGE_LENGTH} characters.`);
  const found = await scorer.ask(document, 'passageAt', { span });
  if (!found) throw new InputError('Put the cursor in a sentence first.');
  if (kind === 'complete' && found.gap === undefined)
    throw new InputError('This sentence is finished. Rewrite it, or delete its ending and put the cursor there.');
  const named = command === 'show' ? found.named : undefined;
  if (command === 'show' && !named) throw new InputError(NOTHING_NAMED);

  const passage = new TrackedPassage(document, found);
  const cursor = kind === 'rewrite' ? document.offsetAt(editor.selection.active) - found.start : undefined;
  try {
    const from = await writers.settleSource(kind);
    if (!from) return;
    generator.preload(from.writer);
    if (named) {
      const direction = { emotion: named, tail: 'upper', shows: true } as const;
      await proposer.offer({ kind, title: 'Show it instead', passage, neighbours: found, direction, from });
      return;
    }
    const word = kind === 'rewrite' ? findWord(argument.word) : undefined;
    const emotion = argument.emotion ?? word?.emotion;
    const direction = isEmotion(emotion)
      ? ({ emotion, word: word?.word, tail: argument.tail === 'lower' ? 'lower' : 'upper' } as const)
      : await pickDirection(scorer, readSettings(document).emotion);
    if (!direction) return;
    const title = `${kind === 'rewrite' ? 'Rewrite' : 'Complete'}: ${describeDirection(direction)}`;
    await proposer.offer({ kind, title, passage, neighbours: found, direction, from, cursor });
  } finally {
    passage.dispose();
  }
}
