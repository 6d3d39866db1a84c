import { describeFindings, type BookReport } from '../../features/book/types';
import { markOf, type Table, type TableCell } from '../../presentation/table';
import { printable } from './terminal';
import { TerminalTable } from './terminal-table';

const MAX_CELL_WIDTH = 28;
/** The columns that are left to wrap, at the end of a row. */
const PROSE = ['Sentence', 'Quotations'];

export function bookText(report: BookReport): string {
  const { title, summary, tables } = report;
  return [`${printable(title)}\n${summary}\n`, findingsText(report), ...tables.map(tableText)].join('\n');
}

export function findingsText(report: BookReport): string {
  const layout = new TerminalTable([{ title: '', width: 2 }]);
  const rows = report.findings.map(
    ({ text, scene, lines }, at) => layout.row([`${at + 1}.`], text) + layout.row([], `${scene} · ${lines}`),
  );
  return `Findings. ${describeFindings(report)}\n${rows.join('')}`;
}

/** A number or a place is never cut short. */
function cellText(cell: TableCell): string {
  const text = (cell.isIndented ? '  ' : '') + printable(markOf(cell) + cell.text);
  return text.length > MAX_CELL_WIDTH && !cell.isNumber ? `${text.slice(0, MAX_CELL_WIDTH - 1)}…` : text;
}

export function tableText({ title, note, columns, rows }: Table): string {
  const heading = `${title}. ${printable(note)}\n`;
  if (rows.length === 0) return `${heading}None.\n`;
  const prose = columns.findIndex(({ text }) => PROSE.includes(text));
  const lines = rows.map((cells) => cells.filter((_, at) => at !== prose).map(cellText));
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
