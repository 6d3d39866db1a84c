import { firstIndexWhere, itemAt, wordsOf, type Job } from '../../base';
import { wordSpans } from '../../documents/prose/prose';
import {
  describeRank,
  formatScore,
  percentileOf,
  salienceOf,
  scoreIn,
  sharpTurnIn,
  type Reference,
} from '../../emotion';
import type { DocumentScores } from './document-scores';
import type { LandmarkKind, LandmarkRequest, Remark, ViewSettings } from './types';

/** A peak stands out, and none of this many sentences on either side goes further the same way. */
const PEAK_REACH = 3;
const SENTENCES_PER_LOOK = 16;

type Finder = (scores: DocumentScores, index: number, view: ViewSettings, reference: Reference) => Remark | undefined;

const FINDERS: Record<LandmarkKind, Finder> = {
  peak({ sentences, scoring: { summaries } }, index, { emotion, genre }, reference) {
    const scoreAt = (at: number) => (summaries[at] ? scoreIn(summaries[at], emotion) : 0);
    const score = scoreAt(index);
    const way = Math.sign(salienceOf(reference, genre, emotion, score));
    if (way === 0 || around(index).some((other) => way * scoreAt(other) > way * score)) return undefined;
    const rank = describeRank(emotion, percentileOf(reference, genre, emotion, score), way > 0 ? 'upper' : 'lower');
    const { start, end } = itemAt(sentences, index);
    return { start, end, message: `${formatScore(emotion, score)}, ${rank} of ${genre}` };
  },
  turn({ sentences, scoring: { summaries } }, index, { emotion }) {
    const turn = summaries[index] && sharpTurnIn(summaries[index], emotion);
    if (!turn) return undefined;
    const sentence = itemAt(sentences, index);
    const { start, end } = itemAt(wordsOf(sentence.text), turn.word);
    const [before, after] = [formatScore(emotion, turn.before), formatScore(emotion, turn.after)];
    const message = `“${sentence.text.slice(start, end)}” turns the expected ${emotion} from ${before} to ${after}`;
    return { ...itemAt(wordSpans(sentence), turn.word), message };
  },
};

function around(index: number): number[] {
  return Array.from({ length: 2 * PEAK_REACH + 1 }, (_, at) => index - PEAK_REACH + at);
}

/** It scores only as far as it has to look. */
export async function landmarkPast(
  scores: DocumentScores,
  { kind, offset, backward, ...view }: LandmarkRequest,
  { signal, onProgress }: Job,
): Promise<Remark[]> {
  const [{ sentences, reference }, scoring] = [scores, scores.include([view.emotion])];
  const total = sentences.length;
  const here = Math.min(
    total - 1,
    firstIndexWhere(sentences, ({ end }) => end >= offset),
  );
  // The cursor's own sentence comes first, for what lies ahead in it, and last, for what lies behind.
  const order = Array.from(
    { length: total && total + 1 },
    (_, step) => (here + total + (backward ? -step : step)) % total,
  );
  for (let done = 0; done < order.length; done += SENTENCES_PER_LOOK) {
    const some = order.slice(done, done + SENTENCES_PER_LOOK);
    const unread = scoring.waitingAmong([...new Set(some.flatMap(around))]);
    if (unread.length > 0) {
      if (done > 0) onProgress?.({ activity: `Looking for a ${kind}`, done, total, unit: 'steps' });
      await scoring.score(unread, signal);
    }
    for (const [at, index] of some.entries()) {
      const found = FINDERS[kind](scores, index, view, reference);
      if (found && (done + at > 0 || (backward ? found.end < offset : found.start > offset))) return [found];
    }
  }
  return [];
}
