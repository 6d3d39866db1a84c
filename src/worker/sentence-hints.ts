import { salienceOf } from '../analysis/standing';
import { summarise } from '../analysis/summary';
import { trajectoryOf } from '../analysis/trajectories';
import type { Reading } from '../core/language-models';
import type { Reference } from '../core/reference';
import type { Sentence } from '../core/sentence';
import type { DigestSource } from '../engine/scoring';
import type { Lens, SentenceHint } from '../protocol/workers';
import { wordSpans } from '../text/prose';
import type { CachedReader } from './cached-reader';
import type { Priority } from './priority-queue';

export interface Loaded {
  readonly reader: CachedReader;
  readonly reference: Reference;
  readonly cache: DigestSource['cache'];
}

/** What the editor draws for these sentences. */
export async function hintsFor(
  { reader, reference }: Loaded,
  sentences: readonly Sentence[],
  { emotion, genre, views }: Lens & { views: boolean },
  priority: Priority,
  signal?: AbortSignal,
): Promise<SentenceHint[]> {
  const texts = sentences.filter(({ skipped }) => !skipped).map(({ text }) => text);
  const readings = views ? await reader.withBands(texts, priority, signal) : new Map<string, Reading>();
  if (!views) await reader.score(texts, priority, signal);
  return sentences.map((sentence) => {
    const { start, end, text, finished, skipped } = sentence;
    if (skipped) return { start, end, finished, skipped, salience: 0 };
    const reading = readings.get(text)?.[emotion];
    const score = reading?.score ?? reader.knownScore(text, emotion) ?? 0;
    const hint = { start, end, finished, salience: salienceOf(reference, genre, emotion, score) };
    if (!reading) return hint;
    const trajectory = trajectoryOf(sentence, emotion, reading);
    const summary = summarise(trajectory, reference, genre);
    return { ...hint, view: { start, end, text, words: wordSpans(sentence), trajectory, summary } };
  });
}
