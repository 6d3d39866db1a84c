import { InputError } from '../../base';
import { decodePieces, type Bytes } from '../decode';
import { openDelimited } from './delimited';
import { openJson } from './json';
import { documentRecords } from './json-document';
import { lineRecords } from './json-lines';
import { MAX_HELD_BYTES, PIECE_BYTES, type RowSource, type TableFile } from './rows';
import { openWorkbook } from './workbook';
import { tooLargeWorkbook } from './xlsx/archive';

export interface TableChoice {
  /** The column that will be read, which helps to find the sheet and its header. */
  readonly column?: string;
  readonly sheet?: string;
  readonly encoding?: string;
}

/** Checks a whole table. Its first bytes say what kind it is, since files are often misnamed. */
export async function openTable(
  bytes: Bytes,
  name: string,
  { column, sheet, encoding }: TableChoice = {},
): Promise<RowSource> {
  const start = (await firstOf(bytes()))?.toString('latin1', 0, 4);
  if (start === '\xD0\xCF\x11\xE0')
    throw new InputError(`${name} has a password, or is in Excel's old format. Save it as plain .xlsx or as CSV.`);
  if (start === 'PK\x03\x04') {
    const pieces: Buffer[] = [];
    let length = 0;
    for await (const piece of bytes()) {
      if ((length += piece.length) > MAX_HELD_BYTES) throw tooLargeWorkbook(name);
      pieces.push(piece);
    }
    return openWorkbook(Buffer.concat(pieces), name, column, sheet);
  }
  if (sheet !== undefined) throw new InputError(`${name} is no workbook, and has no sheets.`);
  const pieces = () => decodePieces(bytes, name, encoding);
  const head = (await firstOf(pieces())) ?? '';
  if (isJsonDocument(head, name)) return openJson(await documentRecords(pieces(), name, column), name);
  const isJson =
    /^\s*\{\s*["}]/.test(head) || /\.(?:jsonl|ndjson)$/i.test(name) || (head.trim() === '' && !/\.[ct]sv$/i.test(name));
  return isJson ? openJson(() => lineRecords(pieces(), name), name) : openDelimited(pieces, name, column);
}

/** A list, an indented object, or one object on one line, if it is in a .json file or has pandas' columns. */
function isJsonDocument(head: string, name: string): boolean {
  const start = head.trimStart();
  if (/^\[\s*(?:\{\s*["}]|\]\s*$)|^\{[ \t]*[\r\n]/.test(start)) return true;
  const isWhole = /\.json$/i.test(name) || /^\{"[^"]*": ?\{"\d+":/.test(start);
  return isWhole && /^[[{]/.test(start) && !/\}[ \t]*[\r\n]+\{/.test(start);
}

async function firstOf<Item>(items: AsyncIterable<Item> | Iterable<Item>): Promise<Item | undefined> {
  for await (const item of items) return item;
  return undefined;
}

/** A table that is held in memory, as the editor's are. */
export function openTableBytes({ bytes, name, ...choice }: TableFile & TableChoice): Promise<RowSource> {
  const whole = Buffer.from(bytes);
  const pieces = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, at) =>
    whole.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES),
  );
  return openTable(() => pieces, name, choice);
}
