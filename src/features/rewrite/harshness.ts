import type { Emotion, Scores } from '../../emotion';
import type { Direction } from './types';

/** What `harshnessOf` needs scores for. */
export const HARSH_EMOTIONS = [
  'valence',
  'harshness',
  'annoyance',
  'anger',
  'anxiety',
] as const satisfies readonly Emotion[];

/** Below this, which is a hint of a feeling, Tone Down leaves a sentence alone. */
export const MIN_HARSHNESS = 0.3;

/** From 0 to 1, with the way to tone it down. A sentence can be hostile, fraught, or only bleak. */
export function harshnessOf(scores: Scores): { harshness: number; direction: Direction } {
  const { valence = 0, harshness: slight = 0, annoyance = 0, anger = 0, anxiety = 0 } = scores;
  const hostility = Math.max(slight, annoyance, anger);
  const bleakness = Math.max(0, -valence) ** 2;
  const harshness = Math.max(hostility, anxiety, bleakness);
  // Cheer on top of a complaint reads as sarcasm, so it is the last resort.
  if (hostility >= Math.max(anxiety, bleakness) || (hostility >= MIN_HARSHNESS && 2 * hostility >= anxiety))
    return { harshness, direction: { emotion: 'annoyance', tail: 'lower' } };
  return {
    harshness,
    direction: 2 * anxiety >= bleakness ? { emotion: 'anxiety', tail: 'lower' } : { emotion: 'valence', tail: 'upper' },
  };
}
