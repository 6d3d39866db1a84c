import { highest, type Span } from '../../base';
import { scoreIn, WORD_OF_EMOTION, WORDED_EMOTIONS, type Emotion } from '../../emotion';
import type { Scoring } from '../../emotion/scoring';
import type { Feelings } from './types';

/** About what a labeller would call a hint of the emotion. */
const MIN_SCORE = 0.3;

/** Shaver's word for a sentence's strongest emotion, unless none is strong. */
export function feelingOf(scoreOf: (emotion: Emotion) => number): { word: string; score: number } | undefined {
  // The scorer's anxiety takes in fear, which would otherwise never come first.
  const own = (emotion: Emotion) => scoreOf(emotion) - (emotion === 'anxiety' ? scoreOf('fear') : 0);
  const [strongest] = highest(WORDED_EMOTIONS, 1, own);
  return strongest && own(strongest) >= MIN_SCORE
    ? { word: WORD_OF_EMOTION[strongest], score: scoreOf(strongest) }
    : undefined;
}

export function feelingsIn(sentences: readonly Span[], { summaries, waiting }: Scoring): Feelings {
  const placed = sentences.flatMap(({ start, end }, index) => {
    const summary = summaries[index];
    const feeling = summary && feelingOf((emotion) => scoreIn(summary, emotion));
    return feeling ? { start, end, ...feeling } : [];
  });
  return { placed, total: sentences.length, waiting };
}
