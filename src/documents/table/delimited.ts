import { pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { grouped, highest, InputError } from '../../base';
import { SEPARATORS } from '../prose/delimited';
import { headerIn, names, openGrid, SAMPLE_LINES, widthOf, type GridLine } from './grid';
import { MAX_ROW_LENGTH, type RowSource } from './rows';

/** A table of one column is read with a separator that no text has. */
const NO_SEPARATOR = '\x1F';
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*[\r\n]/i;

type Pieces = () => AsyncIterable<string>;

export interface Dialect {
  readonly separator: string;
  readonly header?: GridLine;
}

/** The rows of a CSV or TSV file. `column` helps to find its header. */
export async function openDelimited(pieces: Pieces, name: string, column?: string): Promise<RowSource> {
  const { separator, header } = await dialectOf(pieces, name, column);
  return openGrid(() => linesOf(pieces, separator, name), header, name, false);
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
    const below = sample.filter(({ line }) => line > (header?.line ?? 0));
    const length = header?.cells.length ?? 0;
    const fit =
      (below.filter(({ cells }) => cells.length === length || widthOf(cells) === length).length + 1) /
      (below.length + 1);
    const evidence = length > 1 ? fit : separator === NO_SEPARATOR ? 0 : -1;
    dialects.push({ separator, header, worth: evidence + (header && names(header, column) ? 2 : 0) });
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

async function* linesOf(pieces: Pieces, delimiter: string, name: string): AsyncGenerator<GridLine> {
  let [line, next] = [1, 1];
  const ready: GridLine[] = [];
  const parser = parse({
    delimiter,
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
      if (widthOf(cells) > 0 || raw.trim() === '""') ready.push({ line, cells });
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
