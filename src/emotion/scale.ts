import { boundsOf, type Emotion } from './emotions';

/**
 * Where a score is drawn, from 0 (bottom) to 1 (top). Valence, arousal and tension are linear. The other emotions are absent from
 * most sentences, so they are drawn on a square-root scale, which shows the difference between 0.01 and 0.1.
 */
export function heightOf(emotion: Emotion, score: number): number {
  const { min, max } = boundsOf(emotion);
  const share = Math.min(1, Math.max(0, (score - min) / (max - min)));
  return isLinear(emotion) ? share : Math.sqrt(share);
}

/** The inverse of `heightOf`, for labelling an axis. */
export function scoreAtHeight(emotion: Emotion, height: number): number {
  const { min, max } = boundsOf(emotion);
  return min + (max - min) * (isLinear(emotion) ? height : height * height);
}

export function isLinear(emotion: Emotion): boolean {
  return emotion === 'valence' || emotion === 'arousal' || emotion === 'tension';
}
