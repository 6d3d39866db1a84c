import type { Priority } from '../../base/priority-queue';
import type { Sentence } from '../../base/sentence';
import { wordSpans } from '../../documents/prose/prose';
import type { CachedReader } from '../../emotion/cache/cached-scorer';
import { salienceOf, type Reference } from '../../emotion/reference';
import type { Reading } from '../../emotion/scorer';
import type { DigestSource } from '../../emotion/scoring';
import { trajectoryOf } from '../../emotion/trajectory';
import { summarise } from './description';
import type { Lens, SentenceHint } from './types';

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
