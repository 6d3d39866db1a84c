import { itemAt, type Job, type Span } from '../../base';
import { ownWordsOf } from '../../documents/prose/own-words';
import { ProseDocument } from '../../documents/prose/prose-document';
import type { FeatureScorer } from '../../emotion';
import { placeOf } from './places';
import { isHarsh } from './slights';
import type { HarshFindings } from './types';

const SENTENCES_PER_REPORT = 50;

/** Every harsh sentence of the sender's own in a span. Each is read alone, so that none is blamed for its neighbour. */
export async function findHarsh(
  document: ProseDocument,
  span: Span,
  scorer: FeatureScorer,
  { onProgress, signal }: Job = {},
): Promise<HarshFindings> {
  const prose = sendersProse(document, span);
  const own = prose.selectedBy(span);
  const sentences = own.filter(({ skipped }) => !skipped);
  const harsh = [];
  for (let done = 0; done < sentences.length; done += SENTENCES_PER_REPORT) {
    onProgress?.({ activity: 'Looking for harsh sentences', done, total: sentences.length, unit: 'steps' });
    const some = sentences.slice(done, done + SENTENCES_PER_REPORT);
    const read = await scorer.features(
      some.map(({ text }) => text),
      { signal },
    );
    for (const [index, sentence] of some.entries()) {
      if (/\p{L}{2}/u.test(sentence.text) && isHarsh(sentence.text, itemAt(read, index)))
        harsh.push({ ...placeOf(prose, sentence, sentence), text: sentence.text });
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
