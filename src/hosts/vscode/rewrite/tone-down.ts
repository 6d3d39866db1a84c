import { CancelledError, causeOf, counted, InputError } from '../../../base';
import { LESS_HARSH } from '../../../features/rewrite/types';
import { argumentOf, commandPlace } from '../command-place';
import { notify } from '../notifications';
import type { Services } from '../services';
import type { Proposer } from './proposer';
import { walkSeries } from './series';
import { TrackedPassage } from './tracked-passage';

/** The command Tone Down: the harsh sentences of a selection, or else of the document, one after the other. */
export async function toneDown(services: Services, proposer: Proposer, given?: unknown): Promise<void> {
  const { scorer, writers, activities } = services;
  const place = await commandPlace(services, argumentOf(given));
  if (!place) return;
  const { document } = place.editor;
  const isSelection = place.span.start < place.span.end;
  const span = isSelection ? place.span : { start: 0, end: document.getText().length };
  const findings = await activities.notify(async (job) => {
    const { harsh, unread } = await scorer.ask(document, 'findHarsh', { span }, job);
    return { unread, found: harsh.map((each) => ({ neighbours: each, passage: new TrackedPassage(document, each) })) };
  });
  if (!findings) return;
  const { found, unread } = findings;
  if (found.length === 0) return void notify('information', nothingHarsh(isSelection, unread));
  try {
    const from = await writers.settleSource('rewrite');
    if (!from) return;
    await walkSeries(
      found,
      ({ passage }) => passage.span !== undefined,
      ({ passage, neighbours }, index, series) => {
        const title = `Tone down ${index + 1} of ${found.length}`;
        const line = document.positionAt(passage.span?.start ?? 0).line + 1;
        return proposer
          .offer({ kind: 'rewrite', title, passage, neighbours, direction: LESS_HARSH, from, series })
          .catch((error: unknown) => {
            // A sentence that is too long, or was edited meanwhile, is no reason to give up on the others.
            if (error instanceof CancelledError || (passage.span && !(error instanceof InputError))) throw error;
            void notify('warning', `Undertone did not tone down the harsh sentence on line ${line}. ${causeOf(error)}`);
            return undefined;
          });
      },
    );
  } finally {
    for (const { passage } of found) passage.dispose();
    await proposer.closeList();
  }
}

function nothingHarsh(isSelection: boolean, unread: number): string {
  return [
    `Undertone found nothing harsh in this ${isSelection ? 'selection' : 'document'}.`,
    unread > 0 && `It did not read ${counted(unread, 'sentence')}: ignored, switched off or not English.`,
    'It leaves out quoted mail and signatures unless you select them alone.',
  ]
    .filter(Boolean)
    .join(' ');
}
