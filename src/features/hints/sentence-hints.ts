import type { Sentence } from '../../base';
import type { Priority } from '../../base/priority-queue';
import { wordSpans } from '../../documents/prose/prose';
import { salienceOf, trajectoryOf, type Reading, type Reference } from '../../emotion';
import type { CachedScorer } from '../../emotion/cache/cached-scorer';
import type { SummarySource } from '../../emotion/scoring';
import { describeTrajectory } from './description';
import type { SentenceHint, ViewSettings } from './types';

export interface Loaded {
  readonly scorer: CachedScorer;
  readonly reference: Reference;
  readonly cache: SummarySource['cache'];
}

/** What the editor draws for these sentences. */
export async function hintsFor(
  { scorer, reference }: Loaded,
  sentences: readonly Sentence[],
  { emotion, genre, views }: ViewSettings & { views: boolean },
  priority: Priority,
  signal?: AbortSignal,
): Promise<SentenceHint[]> {
  const texts = sentences.filter(({ skipped }) => !skipped).map(({ text }) => text);
  const readings = views ? await scorer.withBands(texts, priority, signal) : new Map<string, Reading>();
  if (!views) await scorer.score(texts, priority, signal);
  return sentences.map((sentence) => {
    const { start, end, text, finished, skipped } = sentence;
    if (skipped) return { start, end, finished, skipped, salience: 0 };
    const reading = readings.get(text)?.[emotion];
    const score = reading?.score ?? scorer.knownScore(text, emotion) ?? 0;
    const hint = { start, end, finished, salience: salienceOf(reference, genre, emotion, score) };
    if (!reading) return hint;
    const trajectory = trajectoryOf(sentence, emotion, reading);
    const summary = describeTrajectory(trajectory, reference, genre);
    return { ...hint, view: { start, end, text, words: wordSpans(sentence), trajectory, summary } };
  });
}
