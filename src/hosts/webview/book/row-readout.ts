import { firstIndexWhere } from '../../../base/span';
import { boundsOf, formatScore } from '../../../emotion/emotions';
import type { BookReport, BookRow } from '../../../features/book/types';
import { smoothedLine } from '../../../presentation/charts/arc-sampling';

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
      const level =
        smoothedLine(scores[lane] ?? [], { first: at, last: at }, 1, boundsOf(emotion), reach)[0]?.[1] ?? null;
      return level === null ? [] : [`${isEarlier ? name : 'line'} ${formatScore(emotion, level)}`];
    });
    return `${emotion} ${score === undefined ? 'not read yet' : formatScore(emotion, score)}${lines.length > 0 ? ` (${lines.join(', ')})` : ''}`;
  });
  const place = `Sentence ${(index + 1).toLocaleString('en')} of ${count.toLocaleString('en')}`;
  const scene = `${row.chapter}, scene ${row.scene}`;
  return [place, scene, row.speaker ?? 'narration', ...(row.skipped ? [`not scored: ${row.skipped}`] : values)].join(
    ' · ',
  );
}
