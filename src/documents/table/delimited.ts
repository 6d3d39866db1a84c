import { highest, InputError } from '../../base';
import { SEPARATORS } from '../prose/delimited';
import { linesOf, type Pieces } from './delimited-lines';
import { openGrid } from './grid';
import { headerIn, placeOf, SAMPLE_LINES, widthOf, type GridLine, type Header } from './header';
import type { RowSource } from './rows';

/** A table of one column is read with a separator that no text has. */
const NO_SEPARATOR = '\x1F';
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*[\r\n]/i;

const WELL_QUOTED = /^"[^"]*(?:""[^"]*)*"$/;

interface Dialect {
  readonly separator: string;
  readonly header?: Header;
}

/** The rows of a CSV or TSV file. `column` helps to find its header. */
export async function openDelimited(pieces: Pieces, name: string, column?: string): Promise<RowSource> {
  const { separator, header } = await dialectOf(pieces, name, column);
  const hasQuoting = separator !== '\t' || !(await isUnquotedTsv(pieces, name, header));
  let joined: number | undefined;
  async function* lines() {
    for await (const each of linesOf(pieces, separator, name, hasQuoting)) {
      if (joined === undefined && holdsOtherRows(each.cells, separator)) joined = each.line;
      yield each;
    }
  }
  const table = await openGrid({ name, lines, header }, column);
  if (joined === undefined) return table;
  const notice = `The row at line ${joined} of ${name} has a field in quotation marks with lines that look like rows. If they are, a quotation mark is stray.`;
  return { ...table, notices: [...table.notices, notice] };
}

/** Many programs write TSV with no quoting. Then every line is a whole row, and a field may start with a quotation mark. */
async function isUnquotedTsv(pieces: Pieces, name: string, header: Header | undefined): Promise<boolean> {
  const [first] = header?.lines ?? [];
  if (!first || first.cells.length < 2) return false;
  let hasStrayQuote = false;
  for await (const { line, cells } of linesOf(pieces, '\t', name, false)) {
    if (line < first.line) continue;
    if (cells.length !== first.cells.length) return false;
    const opened = cells.filter((cell) => cell.startsWith('"'));
    // A header in quotation marks shows that the program does quote.
    if (line === first.line && opened.length > 0) return false;
    hasStrayQuote ||= opened.some((cell) => /\p{L}/u.test(cell) && !WELL_QUOTED.test(cell));
  }
  return hasStrayQuote;
}

/** Whether a field has a line that starts as its row does: with an id or a date of the same form, and the separator. */
function holdsOtherRows([id = '', ...cells]: readonly string[], separator: string): boolean {
  if (!/\d/.test(id) || !cells.some((cell) => /[\r\n]/.test(cell))) return false;
  const formOf = (text: string) => text.replace(/\d+/g, '0');
  const isRow = (line: string) => {
    const fields = line.split(separator);
    return fields.length > 1 && formOf(fields[0] ?? '') === formOf(id) && !fields[1]?.startsWith(' ');
  };
  return cells.some((cell) =>
    cell
      .split(/[\r\n]+/)
      .slice(1)
      .some(isRow),
  );
}

/** The separator with which a header has the column, and most rows are as long as the header. */
async function dialectOf(pieces: Pieces, name: string, column?: string): Promise<Dialect> {
  let declared: string | undefined;
  for await (const head of pieces()) {
    declared = SEPARATOR_LINE.exec(head)?.[1];
    break;
  }
  const dialects = [];
  for (const separator of declared === undefined ? [...SEPARATORS, NO_SEPARATOR] : [declared]) {
    const sample: GridLine[] = [];
    try {
      for await (const line of linesOf(pieces, separator, name)) if (sample.push(line) === SAMPLE_LINES) break;
    } catch (error) {
      // It comes again, if this is the separator.
      if (!(error instanceof InputError)) throw error;
    }
    const header = headerIn(sample.slice(declared === undefined ? 0 : 1), column);
    const below = sample.filter(({ line }) => line > (header?.lines.at(-1)?.line ?? 0));
    const length = header?.titles.length ?? 0;
    const fit =
      (below.filter(({ cells }) => cells.length === length || widthOf(cells) === length).length + 1) /
      (below.length + 1);
    const evidence = length > 1 ? fit : separator === NO_SEPARATOR ? 0 : -1;
    dialects.push({
      separator,
      header,
      worth: evidence + (placeOf(column, header?.titles ?? []) === undefined ? 0 : 2),
    });
  }
  return highest(dialects, 1, ({ worth }) => worth)[0] ?? { separator: ',' };
}
