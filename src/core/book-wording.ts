import type { TableCell } from './book';

export const METHOD =
  'Points are sentences, each read alone, and a line is their local trend. Rules divide chapters, and ticks scenes. ' +
  'Scores describe wording: they do not know the plot, and cannot diagnose or assess a person.';

/** What tells a deep shade without colour. */
export function markOf({ shade = 0 }: TableCell): string {
  return Math.abs(shade) < 2 ? '' : shade > 0 ? '▲ ' : '▼ ';
}
