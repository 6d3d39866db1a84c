import { wordsOf } from '../../src/base/words';
import type { Emotion } from '../../src/emotion/emotions';
import { LEVELS } from '../../src/emotion/quantiles';
import type { Trajectory } from '../../src/emotion/trajectory';
import type { Arc, SentenceView } from '../../src/features/hints/types';

/** A made-up trajectory that wanders and narrows. */
export function trajectoryOf(words: readonly string[], emotion: Emotion = 'valence', finished = true): Trajectory {
  const toScore = (value: number) => (emotion === 'valence' ? Math.tanh(value) : 1 / (1 + Math.exp(2 - 3 * value)));
  const centre = (index: number) => 0.5 * Math.sin(index / (2 + words.length / 12)) + 0.08 * Math.sin(index * index);
  const steps = words.map((word, index) => {
    const spread = 1.7 - (1.2 * index) / words.length;
    return { word, quantiles: LEVELS.map((level) => toScore(centre(index) + (level - 0.5) * spread)) };
  });
  return { emotion, steps, score: toScore(centre(words.length)), finished };
}

export const SENTENCE_STRIDE = 100;
export const SENTENCE_LENGTH = 90;

export function arcOf(scores: readonly (number | null)[], emotion: Emotion = 'valence', waiting = 0): Arc {
  const starts = scores.map((_, index) => index * SENTENCE_STRIDE);
  return { emotion, starts, ends: starts.map((start) => start + SENTENCE_LENGTH), scores, waiting };
}

export function sentenceOf(text: string, start: number, emotion: Emotion = 'valence', finished = true): SentenceView {
  const spans = wordsOf(text);
  return {
    text,
    start,
    end: start + text.length,
    words: spans.map((span) => ({ start: start + span.start, end: start + span.end })),
    trajectory: trajectoryOf(
      spans.map((span) => text.slice(span.start, span.end)),
      emotion,
      finished,
    ),
    summary: ['The first line.', 'The second line.'],
  };
}
