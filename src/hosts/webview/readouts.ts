import { counted, firstIndexWhere, grouped } from '../../base';
import { formatScore, medianOf, quantileAt, type Trajectory } from '../../emotion';
import type { BookReport, BookRow } from '../../features/book/types';
import { wordLabel } from '../../features/hints/charts/word-label';
import type { Arc } from '../../features/hints/types';
import { smoothedLine } from '../../presentation/charts/arc-sampling';
import { element, setText } from './dom';

/** In pixels. A longer word would push the numbers out of sight. */
const WORD_WIDTH = 130;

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
  if (index === undefined) return scores.length === 0 ? 'No sentences yet' : counted(scores.length, 'sentence');
  const score = scores[index] ?? null;
  const value = score === null ? 'not scored' : `${emotion} ${formatScore(emotion, score)}`;
  return `Sentence ${grouped(index + 1)} of ${grouped(scores.length)}: ${value}`;
}

export class ReadingProgress {
  private readonly text = element('span');
  private readonly bar = element('progress', { 'aria-label': 'Sentences read' });
  readonly root = element('div', { class: 'progress' }, this.text, this.bar);

  show(waiting: number, count: number): void {
    this.root.classList.toggle('busy', waiting > 0);
    setText(this.text, waiting > 0 ? `${counted(waiting, 'sentence')} to read` : '');
    this.bar.value = 1 - waiting / Math.max(1, count, waiting);
  }
}

/** An earlier revision has no sentence where the draft has a new one, but its line may run past. */
const NEAR = 3;

/** All that the chart shows at one sentence: its place, its scores, and the height of each line that runs through it. */
export function rowReadout({ view, series, count }: BookReport, reach: number, index: number, row: BookRow): string {
  const values = view.emotions.map((emotion, lane) => {
    let score = row.scores?.[emotion];
    const lines = series.flatMap(({ name, places, scores, isEarlier }) => {
      const at = firstIndexWhere(places, (place) => place >= index);
      if (at === places.length || (places[at] ?? 0) - index > (isEarlier ? NEAR : 0)) return [];
      if (!isEarlier) score = scores[lane]?.[at] ?? undefined;
      const level = smoothedLine(scores[lane] ?? [], { first: at, last: at }, 1, reach)[0]?.[1] ?? null;
      return level === null ? [] : [`${isEarlier ? name : 'line'} ${formatScore(emotion, level)}`];
    });
    return `${emotion} ${score === undefined ? 'not read yet' : formatScore(emotion, score)}${lines.length > 0 ? ` (${lines.join(', ')})` : ''}`;
  });
  const place = `Sentence ${grouped(index + 1)} of ${grouped(count)}`;
  const scene = `${row.chapter}, scene ${row.scene}`;
  return [place, scene, row.speaker ?? 'narration', ...(row.skipped ? [`not scored: ${row.skipped}`] : values)].join(
    ' · ',
  );
}
