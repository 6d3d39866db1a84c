import { InputError } from '../../../base';
import { argumentOf, commandPlace } from '../command-place';
import type { Services } from '../services';

const MAX_SENTENCES = 50;

/** The command that ignores the sentence at the cursor, or those of a selection. If all are ignored, it takes that back. */
export async function toggleIgnored(services: Services, given?: unknown): Promise<void> {
  const place = await commandPlace(services, argumentOf(given));
  if (!place) return;
  const { document } = place.editor;
  const texts = (await services.scorer.ask(document, 'textsIn', { span: place.span })).map(({ text }) => text);
  if (texts.length === 0) throw new InputError('Put the cursor in a sentence first.');
  if (texts.length > MAX_SENTENCES)
    throw new InputError(
      `That is over ${MAX_SENTENCES} sentences. Put the comments “undertone: off” and “undertone: on” around them instead.`,
    );
  await services.projects.editFor(document, ({ ignore }, path) => {
    const known = ignore.get(path) ?? [];
    const wanted = texts.every((text) => known.includes(text))
      ? known.filter((text) => !texts.includes(text))
      : [...new Set([...known, ...texts])];
    return [[['ignore', path], wanted.length > 0 ? wanted : undefined]];
  });
}
