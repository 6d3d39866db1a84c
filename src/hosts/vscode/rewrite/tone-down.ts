import { CancelledError, causeOf } from '../../../base';
import { directionOf } from '../../../emotion';
import { argumentOf, commandPlace } from '../command-place';
import { notify } from '../notifications';
import type { Services } from '../services';
import type { Proposer } from './proposer';
import { TrackedPassage } from './tracked-passage';

/** The command Tone Down: the harshest sentences of a selection, or else of the document, one after the other. */
export async function toneDown(services: Services, proposer: Proposer, given?: unknown): Promise<void> {
  const { scorer, writers, activities } = services;
  const place = await commandPlace(services, argumentOf(given));
  if (!place) return;
  const { document } = place.editor;
  const isSelection = place.span.start < place.span.end;
  const span = isSelection ? place.span : { start: 0, end: document.getText().length };
  const found = await activities.notify(async (job) => {
    const harsh = await scorer.ask(document, 'harshestIn', { span }, job);
    return harsh.map((each) => ({ ...each, passage: new TrackedPassage(document, each) }));
  });
  if (!found) return;
  try {
    if (found.length === 0) {
      const where = isSelection ? 'selection' : 'document';
      void notify(
        'information',
        `Undertone found nothing harsh in this ${where}. Quoted replies and signatures are left alone.`,
      );
      return;
    }
    const writer = await writers.settle();
    for (const [index, { passage, direction, ...neighbours }] of found.entries()) {
      if (!writer) return;
      if (!passage.span) continue;
      const count = `${index + 1} of ${found.length}`;
      const title = `Tone down ${count}: ${directionOf(direction.emotion, direction.tail)}`;
      const offer = {
        kind: 'rewrite',
        title,
        passage,
        neighbours,
        direction,
        writer,
        skip: 'Leave it as it is',
      } as const;
      const outcome = await proposer.offer(offer).catch((error: unknown) => {
        // A sentence that the user has edited meanwhile is no reason to give up on the others.
        if (passage.span || error instanceof CancelledError) throw error;
        void notify('warning', `Undertone: ${causeOf(error)}`);
      });
      if (outcome === 'cancelled') return;
    }
  } finally {
    for (const { passage } of found) passage.dispose();
  }
}
