import type { Emotion, Scores } from '../core/emotions';
import type { Reading } from '../core/language-models';
import { wordsOf } from '../core/words';
import { rounded } from './trajectories';

/** The scores of a text of several sentences: their mean, weighted by their lengths in words and marks. */
export function combinedScores(
  sentences: readonly { text: string; reading: Reading }[],
  emotions: readonly Emotion[],
): Scores {
  const weights = sentences.map(({ text }) => wordsOf(text).length);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const meanOf = (emotion: Emotion) =>
    sentences.reduce(
      (sum, { reading }, index) => sum + (reading[emotion]?.score ?? NaN) * ((weights[index] ?? 0) / total),
      0,
    );
  return Object.fromEntries(emotions.map((emotion) => [emotion, rounded(meanOf(emotion))]));
}
