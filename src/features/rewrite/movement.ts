import { DEFAULT_EMOTIONS, heightOf, scoresOf, type Passage, type Scorer, type Scores } from '../../emotion';
import { DEFAULT_ALPHA, type Direction } from './types';

/** Rival texts in the same context, for the default emotions and the one that is steered. */
export async function scoreAll(
  scorer: Scorer,
  texts: readonly string[],
  context: Passage['context'],
  { emotion }: Direction,
  signal?: AbortSignal,
): Promise<Scores[]> {
  const emotions = [...new Set([...DEFAULT_EMOTIONS, emotion])];
  return (
    await scorer.read(
      texts.map((text) => ({ context, text })),
      { emotions, signal },
    )
  ).map(scoresOf);
}

/** How far the score went the asked way, in the units of `heightOf`. */
export function moveOf(from: Scores, to: Scores, { emotion, tail }: Direction): number {
  const rise = heightOf(emotion, to[emotion] ?? NaN) - heightOf(emotion, from[emotion] ?? NaN);
  return tail === 'upper' ? rise : -rise;
}

/** How much movement counts in a ranking: 1 at the default α, and nothing at 1, so that unsteered stays unsteered. */
export function pullOf(alpha: number): number {
  return Math.log(alpha) / Math.log(DEFAULT_ALPHA);
}
