import { formatScore } from '../../emotion/emotions';
import { medianOf, quantileAt } from '../../emotion/quantiles';
import type { Trajectory } from '../../emotion/trajectory';
import { wordLabel } from '../../features/hints/charts/word-label';
import type { Arc } from '../../features/hints/types';
import { element, setText } from './dom';

/** In pixels. A longer word would push the numbers out of sight. */
const WORD_WIDTH = 130;

function sentences(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'sentence' : 'sentences'}`;
}

/** The fan's values at one word. */
export function stepReadout({ emotion, steps }: Trajectory, index: number | undefined): string {
  const step = steps[index ?? -1];
  if (!step) return '';
  const at = (level: number) => formatScore(emotion, quantileAt(step.quantiles, level));
  const median = formatScore(emotion, medianOf(step.quantiles));
  return `After “${wordLabel(step.word, WORD_WIDTH).text}”: median ${median}, 90% band ${at(0.05)} to ${at(0.95)}`;
}

/** The arc's value at one sentence. */
export function sentenceReadout({ emotion, scores }: Arc, index: number | undefined): string {
  if (index === undefined) return scores.length === 0 ? 'No sentences yet' : sentences(scores.length);
  const score = scores[index] ?? null;
  const value = score === null ? 'not scored' : `${emotion} ${formatScore(emotion, score)}`;
  return `Sentence ${(index + 1).toLocaleString('en')} of ${scores.length.toLocaleString('en')}: ${value}`;
}

export class ReadingProgress {
  private readonly text = element('span');
  private readonly bar = element('progress', { 'aria-label': 'Sentences read' });
  readonly root = element('div', { class: 'progress' }, this.text, this.bar);

  show(waiting: number, count: number): void {
    this.root.classList.toggle('busy', waiting > 0);
    setText(this.text, waiting > 0 ? `${sentences(waiting)} to read` : '');
    this.bar.value = 1 - waiting / Math.max(1, count, waiting);
  }
}
