import { capitalised, InputError } from '../../../base';
import { directionOf, findWord, type Emotion } from '../../../emotion';
import { describeDirection, type Direction, type ProposalRequest } from '../../../features/rewrite/types';
import { MAX_PASSAGE_LENGTH } from '../../../models/generator';
import { argumentOf, commandPlace } from '../command-place';
import { weaknessOf } from '../hints/choose-emotion';
import { isEmotion, knownEmotions } from '../models/known-emotions';
import type { ScorerClient } from '../models/scorer-client';
import { pickFromView } from '../notifications';
import type { Services } from '../services';
import { readSettings } from '../settings';
import type { Proposer } from './proposer';
import { TrackedPassage } from './tracked-passage';

/** Markup makes a source longer than its prose, which the writer checks exactly. */
const MAX_SOURCE_LENGTH = 10 * MAX_PASSAGE_LENGTH;

/** The commands Rewrite and Complete. */
export async function propose(
  kind: ProposalRequest['kind'],
  services: Services,
  proposer: Proposer,
  given?: unknown,
): Promise<void> {
  const { scorer, generator, writers } = services;
  const argument = argumentOf(given);
  const place = await commandPlace(services, argument);
  if (!place) return;
  const { editor, span } = place;
  const { document } = editor;
  if (span.end - span.start > MAX_SOURCE_LENGTH)
    throw new InputError(`Select less: the writer takes at most ${MAX_PASSAGE_LENGTH} characters.`);
  const found = await scorer.ask(document, 'passageAt', { span });
  if (!found) throw new InputError('Put the cursor in a sentence first.');
  if (kind === 'complete' && found.finished)
    throw new InputError('This sentence is finished. Rewrite it, or delete its ending first.');

  const passage = new TrackedPassage(document, found);
  const cursor = kind === 'rewrite' ? document.offsetAt(editor.selection.active) - found.start : undefined;
  try {
    const writer = await writers.settle();
    if (!writer) return;
    generator.preload(writer);
    const word = kind === 'rewrite' ? findWord(argument.word) : undefined;
    const emotion = argument.emotion ?? word?.emotion;
    const direction = isEmotion(emotion)
      ? ({ emotion, word: word?.word, tail: argument.tail === 'lower' ? 'lower' : 'upper' } as const)
      : await pickDirection(scorer, readSettings(document).emotion);
    if (!direction) return;
    const title = `${kind === 'rewrite' ? 'Rewrite' : 'Complete'}: ${describeDirection(direction)}`;
    await proposer.offer({ kind, title, passage, neighbours: found, direction, writer, cursor });
  } finally {
    passage.dispose();
  }
}

async function pickDirection(scorer: ScorerClient, first: Emotion): Promise<Direction | undefined> {
  const items = [...new Set([first, ...knownEmotions()])].flatMap((emotion) =>
    (['upper', 'lower'] as const).map((tail) => ({
      emotion,
      tail,
      label: capitalised(directionOf(emotion, tail)),
      description: [emotion, weaknessOf(scorer, emotion)].filter(Boolean).join(' · '),
    })),
  );
  const chosen = await pickFromView(items, {
    placeHolder: 'Toward which feeling?',
    matchOnDescription: true,
  });
  return chosen && { emotion: chosen.emotion, tail: chosen.tail };
}
