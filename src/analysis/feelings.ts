import type { Emotion } from '../core/emotions';
import { highest } from '../core/lists';
import { WORD_OF_EMOTION, WORDED_EMOTIONS } from '../core/shaver';

/** A score is near the chance that a labeller would tick the emotion. */
const LEAST_SCORE = 0.2;

/** Shaver's word for a sentence's strongest emotion, unless none is strong. */
export function feelingOf(scoreOf: (emotion: Emotion) => number): { word: string; score: number } | undefined {
  // The reader's anxiety takes in fear, which would otherwise never come first.
  const own = (emotion: Emotion) => scoreOf(emotion) - (emotion === 'anxiety' ? scoreOf('fear') : 0);
  const [strongest] = highest(WORDED_EMOTIONS, 1, own);
  return strongest && own(strongest) >= LEAST_SCORE
    ? { word: WORD_OF_EMOTION[strongest], score: scoreOf(strongest) }
    : undefined;
}
