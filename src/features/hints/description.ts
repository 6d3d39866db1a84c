import {
  describeRank,
  directionOf,
  formatScore,
  moversOf,
  percentileOf,
  titleOf,
  type Genre,
  type Reference,
  type Trajectory,
} from '../../emotion';
import { wordLabel } from './charts/word-label';

/** In pixels of a chart's label. Three words of this width fit on one line of a hover. */
const MAX_WORD_WIDTH = 100;

/** Context moves nearly every score a little. */
const MIN_CONTEXT_EFFECT = 0.15;

const GENRE_NAMES: Record<Genre, string> = {
  fiction: 'fiction',
  conversation: 'online conversation',
  reviews: 'reviews',
  speeches: 'speeches',
};

/** What the fan chart shows, in plain sentences. They quote the user's words, so they must be shown as text. */
export function describeTrajectory(
  trajectory: Trajectory,
  reference: Reference,
  genre: Genre,
  scoreAlone = trajectory.score,
): string[] {
  const { emotion, score, steps, finished } = trajectory;
  const lines: string[] = [];
  if (finished) {
    const percentile = percentileOf(reference, genre, emotion, score);
    const lower = emotion === 'valence' ? score < 0 : percentile < 50;
    const rank = describeRank(emotion, percentile, lower ? 'lower' : 'upper');
    lines.push(`${titleOf(emotion)} ${formatScore(emotion, score)}: ${rank} of sentences in ${GENRE_NAMES[genre]}.`);
    if (Math.abs(score - scoreAlone) >= MIN_CONTEXT_EFFECT) {
      const direction = directionOf(emotion, score > scoreAlone ? 'upper' : 'lower');
      lines.push(`The sentences before it make it ${direction}. Alone it scores ${formatScore(emotion, scoreAlone)}.`);
    }
  } else {
    const quantiles = steps.at(-1)?.quantiles ?? [];
    const [low, high] = [quantiles[0], quantiles.at(-1)].map((value) => formatScore(emotion, value ?? score));
    lines.push(`${titleOf(emotion)}, still open: nine endings in ten fall between ${low ?? ''} and ${high ?? ''}.`);
  }
  const movers = moversOf(trajectory).map(
    ({ word, change }) => `“${wordLabel(word, MAX_WORD_WIDTH).text}” ${formatScore('valence', change)}`,
  );
  lines.push(movers.length > 0 ? `Moved most by ${movers.join(', ')}.` : 'No word moved it much.');
  if (reference.weak.includes(emotion)) lines.push(`The scorer is weak on ${emotion}: do not rely on this score.`);
  return lines;
}
