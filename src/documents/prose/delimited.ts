import type { Span } from '../../base';
import { MAX_HEADER_LINES, surveyHeaderOf } from '../table/survey-header';
import type { Format } from './format';
import type { Line, LineReader } from './lines';
import { maskPlainText } from './plain/mask';

/** The likeliest first. */
export const SEPARATORS = [',', '\t', ';', '|'];

interface Field extends Span {
  /** Of its first line. */
  readonly text: string;
}

/** The fields of the record that starts at a line, without their quotation marks. The parser of tables gives no positions. */
function recordAt(first: Line, reader: LineReader, separator: string): { fields: Field[]; last: Line } {
  const fields: Field[] = [];
  let [line, at] = [first, 0];
  for (;;) {
    const isQuoted = line.text[at] === '"';
    const [opening, start] = [line, line.start + at + Number(isQuoted)];
    let end: number | undefined;
    if (isQuoted) at++;
    while (isQuoted && end === undefined) {
      const quote = line.text.indexOf('"', at);
      const next = quote < 0 ? reader.after(line) : undefined;
      if (next) [line, at] = [next, 0];
      else if (quote < 0) [end, at] = [line.end, line.text.length];
      else if (line.text[quote + 1] === '"') at = quote + 2;
      else [end, at] = [line.start + quote, quote];
    }
    const stop = line.text.indexOf(separator, at);
    end ??= stop < 0 ? line.end : line.start + stop;
    fields.push({ start, end, text: opening.text.slice(start - opening.start, end - opening.start) });
    if (stop < 0) return { fields, last: line };
    at = stop + 1;
  }
}

/** A survey's export has up to two more rows before its first answer. */
function headerEnd(first: Line, reader: LineReader, separator: string): Line {
  const records = [];
  for (let line: Line | undefined = first; line && records.length < MAX_HEADER_LINES;) {
    const record = recordAt(line, reader, separator);
    records.push(record);
    line = reader.after(record.last);
  }
  const rows = records.map(({ fields }) => fields.map(({ text }) => text.replaceAll('""', '"')));
  return records[(surveyHeaderOf(rows)?.length ?? 1) - 1]?.last ?? first;
}

/**
 * One column of a CSV or TSV file as prose. Its nesting is the separator and the column's place, from the header on.
 * `isTitle` knows the column's header, and `isAnswer` a cell that is worth reading. `maskCell` covers its markup.
 */
export function columnFormat(
  isTitle: (text: string) => boolean,
  isAnswer: (text: string) => boolean,
  maskCell: Format['mask'],
): Format {
  return {
    scan(line, reader, nesting) {
      const [code, place] = nesting;
      if (code === undefined || place === undefined) {
        const headers = SEPARATORS.map((separator) => ({ separator, ...recordAt(line, reader, separator) }));
        const header = headers.find(({ fields }) => fields.some(({ text }) => isTitle(text)));
        if (!header) return { last: line };
        // A table of one column has no separator.
        const separator = header.fields.length > 1 ? header.separator : '\n';
        return {
          last: headerEnd(line, reader, separator),
          nesting: [separator.charCodeAt(0), header.fields.findIndex(({ text }) => isTitle(text))],
        };
      }
      const { fields, last } = recordAt(line, reader, String.fromCharCode(code));
      const field = fields[place];
      const isRead = field && (field.end - field.start > field.text.length || isAnswer(field.text));
      return { last, nesting, blocks: isRead ? [{ start: field.start, end: field.end, kind: 'cell' }] : [] };
    },
    mask(mask) {
      maskCell(mask);
      for (const { index } of mask.text.matchAll(/""/g)) mask.decode({ start: index, end: index + 2 }, '"');
      maskPlainText(mask);
    },
  };
}
