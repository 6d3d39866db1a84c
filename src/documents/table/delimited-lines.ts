import { pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { grouped, InputError } from '../../base';
import { widthOf, type GridLine } from './header';
import { CODE_FENCE, MAX_ROW_LENGTH } from './rows';

export type Pieces = () => AsyncIterable<string>;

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

export async function* linesOf(
  pieces: Pieces,
  delimiter: string,
  name: string,
  hasQuoting = true,
): AsyncGenerator<GridLine> {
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
