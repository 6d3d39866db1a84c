import { wordsOf } from '../base';
import type { Emotion, Scores } from './emotions';
import { LEVELS, medianOf, type Quantiles } from './quantiles';
import { heightOf } from './scale';
import type { EmotionReading } from './scorer';

/** What the scorer expects of a sentence's final score once it has read up to and including `word`. */
export interface Step {
  readonly word: string;
  readonly quantiles: Quantiles;
}

/** One emotion along one sentence. */
export interface Trajectory {
  readonly emotion: Emotion;
  readonly steps: readonly Step[];
  /** The score of the text as it stands. A finished sentence's chart closes on it; an unfinished one stays open. */
  readonly score: number;
  readonly finished: boolean;
}

/** A word that moved the middle of the band. */
export interface Mover {
  readonly word: string;
  readonly change: number;
}

/** Outputs carry four decimals, which is finer than the model is accurate. */
const PRECISION = 10_000;
const MIN_MOVE = 0.025;
const MAX_MOVERS = 3;

export function rounded(value: number): number {
  return Math.round(value * PRECISION) / PRECISION + 0;
}

export function scoresOf(reading: Record<string, { readonly score: number }>): Scores {
  return Object.fromEntries(Object.entries(reading).map(([emotion, { score }]) => [emotion, rounded(score)]));
}

export function quantilesAt(reading: EmotionReading, word: number): Quantiles {
  return Array.from(reading.quantiles.subarray(word * LEVELS.length, (word + 1) * LEVELS.length), rounded);
}

export function trajectoryOf(
  sentence: { text: string; finished: boolean },
  emotion: Emotion,
  reading: EmotionReading,
): Trajectory {
  const steps = wordsOf(sentence.text).map(({ start, end }, index) => ({
    word: sentence.text.slice(start, end),
    quantiles: quantilesAt(reading, index),
  }));
  return { emotion, steps, score: rounded(reading.score), finished: sentence.finished };
}

/** The words after which the median moved most, largest first. A first word has nothing to be compared with. */
export function moversOf({ emotion, steps }: Trajectory): Mover[] {
  const medians = steps.map(({ quantiles }) => medianOf(quantiles));
  return steps
    .map(({ word }, index) => {
      const after = medians[index] ?? 0;
      const before = medians[index - 1] ?? after;
      return { word, change: after - before, drawn: Math.abs(heightOf(emotion, after) - heightOf(emotion, before)) };
    })
    .filter(({ word, change, drawn }) => drawn >= MIN_MOVE && Math.abs(change) >= 0.01 && !/^\p{P}+$/u.test(word))
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, MAX_MOVERS)
    .map(({ word, change }) => ({ word, change }));
}
