import type { Block } from './format';

/** The cells between the unescaped bars of a row that starts at `offset`. */
export function cellsOf(row: string, offset: number): Block[] {
  const cells: Block[] = [];
  let start = 0;
  for (const { 0: mark, index } of row.matchAll(/\\.|\||$/g)) {
    if (mark.startsWith('\\')) continue;
    if (index > start) cells.push({ start: offset + start, end: offset + index, kind: 'cell' });
    start = index + 1;
  }
  return cells;
}
