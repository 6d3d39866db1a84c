import { firstIndexWhere, highest, lastOf, type Job, type Sentence, type Span } from '../../base';
import { borrowedSpans } from '../../documents/prose/mail';
import type { ProseDocument } from '../../documents/prose/prose-document';
import type { CachedScorer } from '../../emotion/cache/cached-scorer';
import { MAX_SENTENCE_LENGTH } from '../../models/generator';
import { HARSH_EMOTIONS, harshnessOf, MIN_HARSHNESS } from './harshness';
import type { Frame, HarshPassage, PassagePlace } from './types';

const CONTEXT_CHARACTERS = 400;
const FRAME_CHARACTERS = 1500;
const MAX_HARSH_SENTENCES = 12;
const SENTENCES_PER_REPORT = 50;

/** The sentence at a cursor, or the sentences that a selection overlaps, as one. */
export function passageAt(prose: ProseDocument, span: Span): PassagePlace | null {
  const sentences = prose.selectedBy(span);
  return sentences[0] ? placeOf(prose, sentences[0], lastOf(sentences)) : null;
}

/** From one sentence to another, with the prose of the same scene on either side. */
function placeOf(prose: ProseDocument, first: Sentence, last: Sentence): PassagePlace {
  const textIn = (start: number, end: number, scene: number) =>
    prose
      .sentencesIn({ start: Math.max(0, start), end })
      .filter((each) => each.scene === scene && each.kind === 'prose' && !each.skipped)
      .filter((each) => each.end <= first.start || each.start >= last.end)
      .filter((each) => each.end > start && each.start < end)
      .map(({ text }) => text)
      .join(' ');
  return {
    start: first.start,
    end: last.end,
    finished: last.finished,
    context: prose.inContext(first).context,
    frame: frameOf(prose.source, { start: first.start, end: last.end }),
    before: textIn(first.start - CONTEXT_CHARACTERS, first.start, first.scene).slice(-2 * CONTEXT_CHARACTERS),
    after: textIn(last.end, last.end + CONTEXT_CHARACTERS, last.scene).slice(0, CONTEXT_CHARACTERS),
  };
}

/** Out to the blank lines on either side. */
function frameOf(source: string, { start, end }: Span): Frame {
  const paragraphsIn = (from: number, to: number) => source.slice(Math.max(0, from), to).split(/\n\s*\n/);
  return {
    before: paragraphsIn(start - FRAME_CHARACTERS, start).at(-1) ?? '',
    after: paragraphsIn(end, end + FRAME_CHARACTERS)[0] ?? '',
  };
}

/** In the document's order. What a mail quotes, and its signature, are not its writer's to tone down. */
export async function harshestIn(
  prose: ProseDocument,
  span: Span,
  scorer: CachedScorer,
  { signal, onProgress }: Job,
): Promise<HarshPassage[]> {
  // A selection that starts below a signature, or inside an earlier mail, is meant.
  const from = prose.source.slice(0, span.start).lastIndexOf('\n') + 1;
  const borrowed = borrowedSpans(prose.source.slice(from));
  const isOwn = ({ start, end }: Span) =>
    (borrowed[firstIndexWhere(borrowed, (line) => line.end > start - from)]?.start ?? Infinity) >= end - from;
  const sentences = prose
    .selectedBy(span)
    .filter((sentence) => !sentence.skipped && sentence.text.length <= MAX_SENTENCE_LENGTH && isOwn(sentence));
  const judged = [];
  for (let done = 0; done < sentences.length; done += SENTENCES_PER_REPORT) {
    onProgress?.({ activity: 'Looking for harsh sentences', done, total: sentences.length, unit: 'steps' });
    const some = sentences.slice(done, done + SENTENCES_PER_REPORT).map((each) => prose.inContext(each));
    await scorer.score(some, 'background', signal);
    for (const sentence of some) {
      const scores = HARSH_EMOTIONS.map((emotion) => [emotion, scorer.knownScore(sentence, emotion) ?? 0] as const);
      judged.push({ sentence, ...harshnessOf(Object.fromEntries(scores)) });
    }
  }
  const harsh = judged.filter(({ harshness }) => harshness >= MIN_HARSHNESS);
  return highest(harsh, MAX_HARSH_SENTENCES, ({ harshness }) => harshness)
    .map(({ sentence, direction }) => ({ ...placeOf(prose, sentence, sentence), direction }))
    .sort((a, b) => a.start - b.start);
}
