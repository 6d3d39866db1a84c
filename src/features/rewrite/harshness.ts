import type { Job, Span } from '../../base';
import { ownWordsOf } from '../../documents/prose/own-words';
import { ProseDocument } from '../../documents/prose/prose-document';
import type { Passage, Scores } from '../../emotion';
import { placeOf } from './places';
import type { HarshFindings } from './types';

/** From this `harshness` on, Tone Down offers a sentence. `npm run eval -- --only slights --split dev` shows the choice. */
export const MIN_HARSHNESS = 0.12;

const SENTENCES_PER_REPORT = 50;

/** Every harsh sentence of the sender's own in a span. `score` must give `harshness`, and may give more. */
export async function findHarsh(
  document: ProseDocument,
  span: Span,
  score: (passages: readonly Passage[]) => Promise<Scores[]>,
  { onProgress }: Job = {},
): Promise<HarshFindings> {
  const prose = sendersProse(document, span);
  const own = prose.selectedBy(span);
  const sentences = own.filter(({ skipped }) => !skipped);
  const harsh = [];
  for (let done = 0; done < sentences.length; done += SENTENCES_PER_REPORT) {
    onProgress?.({ activity: 'Looking for harsh sentences', done, total: sentences.length, unit: 'steps' });
    const some = sentences.slice(done, done + SENTENCES_PER_REPORT).map((each) => prose.inContext(each));
    const scored = await score(some.map(({ context, text }) => ({ context, text })));
    for (const [index, sentence] of some.entries()) {
      const scores = scored[index] ?? {};
      // A bare "P.S." or "1." takes on the tone of what came before it.
      if ((scores.harshness ?? 0) >= MIN_HARSHNESS && /\p{L}{2}/u.test(sentence.text))
        harsh.push({ ...placeOf(prose, sentence, sentence), text: sentence.text, scores });
    }
  }
  return { harsh, unread: own.length - sentences.length };
}

/** A selection that starts inside an earlier mail, or holds nothing but a quotation or signature, is meant. */
function sendersProse({ source, format, ignored }: ProseDocument, span: Span): ProseDocument {
  const from = source.slice(0, span.start).lastIndexOf('\n') + 1;
  const own = source.slice(0, from) + ownWordsOf(source.slice(from));
  const isPart = /\S/.test(source.slice(0, span.start)) || /\S/.test(source.slice(span.end));
  const isMeant = isPart && !/\S/.test(own.slice(span.start, span.end));
  return Object.assign(new ProseDocument(isMeant ? source : own, format), { ignored });
}
