import { InputError } from '../../src/base/errors';
import type { Cell, Table } from './section';

export function tableMarkdown({ caption, columns, rows }: Table): string {
  const body = rows.map((row) => row.map(cellText));
  const lines = [columns, columns.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  return `${caption}\n\n${lines.join('\n')}`;
}

export function cellText(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') return cell.toLocaleString('en');
  if (!Number.isFinite(cell.value)) return 'undefined';
  const digits = (value: number) => (cell.percent ? (100 * value).toFixed(1) : value.toFixed(3));
  const text = (value: number) =>
    digits(value)
      .replace(/^-(?=[0.]+$)/, '')
      .replace('-', '−');
  const figure = `${text(cell.value)}${cell.percent ? '%' : ''}`;
  // One reading, or a ratio of a thing to itself, has no interval.
  return cell.low === cell.high && !cell.percent ? figure : `${figure} (${text(cell.low)}, ${text(cell.high)})`;
}

/** Replaces what lies between a block's two marker comments. A card that lacks them gets the block at its end. */
export function withBlock(card: string, name: string, content: string): string {
  const [open, close] = [`<!-- eval:${name} -->`, `<!-- /eval:${name} -->`];
  const block = `${open}\n\n${content}\n\n${close}`;
  const [start, end] = [card.indexOf(open), card.indexOf(close)];
  if (start < 0 && end < 0) return `${card.trimEnd()}\n\n${block}\n`.trimStart();
  if (start < 0 || end < start) throw new InputError(`The page needs both ${open} and, after it, ${close}.`);
  return card.slice(0, start) + block + card.slice(end + close.length);
}
