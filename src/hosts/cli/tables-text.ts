import type { BookReport } from '../../features/book/types';
import { markOf, type Table } from '../../presentation/table';
import { printable } from './terminal';
import { TerminalTable } from './terminal-table';

const MAX_CELL_WIDTH = 28;
/** The columns that are left to wrap, at the end of a row. */
const PROSE = /^(?:Sentence|From)$/;

export function bookText({ title, summary, tables }: BookReport): string {
  return [`${printable(title)}\n${summary}\n`, ...tables.map(tableText)].join('\n');
}

export function tableText({ title, note, columns, rows }: Table): string {
  const heading = `${title}. ${printable(note)}\n`;
  if (rows.length === 0) return `${heading}None.\n`;
  const prose = columns.findIndex(({ text }) => PROSE.test(text));
  const fixedOf = (cells: Table['columns']) =>
    cells
      .filter((_, at) => at !== prose)
      .map((cell) => printable(markOf(cell) + cell.text))
      .map((text) => (text.length > MAX_CELL_WIDTH ? `${text.slice(0, MAX_CELL_WIDTH - 1)}…` : text));
  const lines = rows.map(fixedOf);
  const layout = new TerminalTable(
    columns
      .filter((_, at) => at !== prose)
      .map(({ text, isNumber }, at) => ({
        title: text,
        left: !isNumber,
        width: Math.max(text.length, ...lines.map((line) => line[at]?.length ?? 0)),
      })),
  );
  const body = lines.map((line, at) => layout.row(line, rows[at]?.[prose]?.text ?? ''));
  return heading + layout.header(columns[prose]?.text ?? '') + body.join('');
}
