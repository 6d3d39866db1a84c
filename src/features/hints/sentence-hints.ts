import type { Priority } from '../../base/priority-queue';
import { toldSpans, wordSpans } from '../../documents/prose/prose';
import { alone, salienceOf, trajectoryOf, type Emotion, type Reference, type SentenceInContext } from '../../emotion';
import type { CachedScorer } from '../../emotion/cache/cached-scorer';
import type { SummarySource } from '../../emotion/scoring';
import { describeTrajectory } from './description';
import type { SentenceBand, SentenceHint, ViewSettings } from './types';

export interface Loaded extends Omit<SummarySource, 'read'> {
  readonly scorer: CachedScorer;
  readonly reference: Reference;
}

/** All that a keystroke waits for. A sentence that is skipped has none. */
export async function bandsFor(
  { scorer }: Loaded,
  sentences: readonly SentenceInContext[],
  emotion: Emotion,
  signal?: AbortSignal,
): Promise<SentenceBand[]> {
  const scored = sentences.filter(({ skipped }) => !skipped);
  const readings = await scorer.withBands(scored, 'cursor', signal);
  return scored.flatMap((sentence, index) => {
    const [{ start, end }, reading] = [sentence, readings[index]?.[emotion]];
    return reading
      ? { start, end, words: wordSpans(sentence), trajectory: trajectoryOf(sentence, emotion, reading) }
      : [];
  });
}

/** What the editor draws for these sentences. */
export async function hintsFor(
  { scorer, reference }: Loaded,
  sentences: readonly SentenceInContext[],
  { emotion, genre, views }: ViewSettings & { views: boolean },
  priority: Priority,
  signal?: AbortSignal,
): Promise<SentenceHint[]> {
  const scored = sentences.filter(({ skipped }) => !skipped);
  const readings = views ? await scorer.withBands(scored, priority, signal) : [];
  const explained = priority === 'cursor' ? scored.filter(({ finished }) => finished) : [];
  await scorer.score(views ? explained.map(({ text }) => alone(text)) : scored, priority, signal);
  let next = 0;
  return sentences.map((sentence) => {
    const { start, end, text, finished, skipped } = sentence;
    if (skipped) return { start, end, finished, skipped, salience: 0, told: [] };
    const reading = readings[next++]?.[emotion];
    const score = reading?.score ?? scorer.knownScore(sentence, emotion) ?? 0;
    const hint = {
      start,
      end,
      finished,
      salience: salienceOf(reference, genre, emotion, score),
      told: toldSpans(sentence),
    };
    if (!reading) return hint;
    const trajectory = trajectoryOf(sentence, emotion, reading);
    const scoreAlone = explained.includes(sentence) ? scorer.knownScore(alone(text), emotion) : undefined;
    const summary = describeTrajectory(trajectory, reference, genre, scoreAlone);
    return { ...hint, view: { start, end, text, words: wordSpans(sentence), trajectory, summary } };
  });
}
