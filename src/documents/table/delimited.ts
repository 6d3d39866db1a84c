import { pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { grouped, highest, InputError } from '../../base';
import { SEPARATORS } from '../prose/delimited';
import { headerIn, openGrid, placeOf, SAMPLE_LINES, widthOf, type GridLine, type Header } from './grid';
import { CODE_FENCE, MAX_ROW_LENGTH, type RowSource } from './rows';

/** A table of one column is read with a separator that no text has. */
const NO_SEPARATOR = '\x1F';
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*[\r\n]/i;

type Pieces = () => AsyncIterable<string>;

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

/** The parser's own limit counts the text of cells, so a line of bare separators would pass it. */
async function* withoutEndlessLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let length = 0;
  for await (const piece of pieces) {
    const lastBreak = Math.max(piece.lastIndexOf('\n'), piece.lastIndexOf('\r'));
    length = lastBreak < 0 ? length + piece.length : piece.length - lastBreak;
    // Quoting can double a cell's length.
    if (length > 2.1 * MAX_ROW_LENGTH) throw new CsvError('CSV_MAX_RECORD_SIZE', 'A line is too long.');
    yield piece;
  }
}

async function* linesOf(pieces: Pieces, delimiter: string, name: string, hasQuoting = true): AsyncGenerator<GridLine> {
  let [line, next] = [1, 1];
  const ready: GridLine[] = [];
  const parser = parse({
    delimiter,
    quote: hasQuoting,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    // As in Excel, a quotation mark inside a field is text.
    relax_quotes: true,
    max_record_size: MAX_ROW_LENGTH,
    raw: true,
    on_record: (given: unknown) => {
      const { record: cells, raw } = given as { record: string[]; raw: string };
      line = next;
      next += 1 + (cells.join().match(/\r\n?|\n/g)?.length ?? 0);
      // With one column, `""` is how an empty answer is told from an empty line.
      if ((widthOf(cells) > 0 && !CODE_FENCE.test(raw)) || raw.trim() === '""') ready.push({ line, cells });
      return cells;
    },
  });
  try {
    // A parser that fails drops what it has not handed over, so the lines before a fault come from `ready`.
    const records = pipeline(withoutEndlessLines(pieces()), parser, () => undefined)[Symbol.asyncIterator]();
    while (!(await records.next()).done) yield* ready.splice(0);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    yield* ready.splice(0);
    const cause =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'opens a quotation mark that is never closed'
        : `is longer than ${grouped(MAX_ROW_LENGTH)} characters, or has a stray quotation mark`;
    throw new InputError(`The row at line ${next} of ${name} ${cause}.`);
  } finally {
    parser.destroy();
  }
}
