import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { grouped, InputError, MAX_DOCUMENT_LENGTH } from '../base';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be';

/** First bytes, written as Latin-1. UTF-32 comes first, because its mark starts with UTF-16's. */
const BYTE_ORDER_MARKS: readonly (readonly [string, Encoding])[] = [
  ['\xFF\xFE\0\0', 'utf-32le'],
  ['\0\0\xFE\xFF', 'utf-32be'],
  ['\xEF\xBB\xBF', 'utf-8'],
  ['\xFF\xFE', 'utf-16le'],
  ['\xFE\xFF', 'utf-16be'],
];
const SIGNATURES: readonly (readonly [string, string])[] = [
  ['%PDF-', 'a PDF'],
  ['PK\x03\x04', 'a zip archive, such as a .docx, .odt, .epub or .xlsx file'],
  ['\xD0\xCF\x11\xE0', 'an old Word or Excel file'],
  ['{\\rtf', 'an RTF document'],
  ['\x89PNG', 'a PNG image'],
  ['\xFF\xD8\xFF', 'a JPEG image'],
  ['GIF87a', 'a GIF image'],
  ['GIF89a', 'a GIF image'],
  ['\x1F\x8B', 'a gzip archive'],
];
const SAMPLE_LENGTH = 4096;
/** Control characters that text has no use for: all but white space and the escape of terminal colours. */
// eslint-disable-next-line no-control-regex -- they are what is sought
const CONTROL = /[\0-\x08\x0E-\x19\x1C-\x1F]/g;
const MAX_CONTROL_SHARE = 0.02;
/** No encoding read here spends more on a character. */
const MAX_BYTES_PER_CHARACTER = 4;

/** A file's text, without its BOM and with its line endings as they are. `name` is for messages. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if (bytes.length > MAX_BYTES_PER_CHARACTER * MAX_DOCUMENT_LENGTH) throw tooLong(name);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const text = iconv.decode(
    buffer,
    markedEncoding(buffer, name) ?? (isUtf8(buffer) ? 'utf-8' : eightBitEncoding(soundnessOf(buffer.toString()))),
  );
  checkIsText(text, name);
  if (text.length > MAX_DOCUMENT_LENGTH) throw tooLong(name);
  return text;
}

/** Bytes that can be gone through more than once. The first piece holds the first 4 kB. */
export type Bytes = () => AsyncIterable<Buffer> | Iterable<Buffer>;

/** The same for a file of any length, as pieces that can be gone through more than once. */
export async function decodedPieces(bytes: Bytes, name: string): Promise<() => AsyncGenerator<string>> {
  async function* decoded(encoding: string) {
    const decoder = iconv.getDecoder(encoding);
    for await (const piece of bytes()) yield decoder.write(piece);
    yield decoder.end() ?? '';
  }
  let marked: Encoding | undefined;
  for await (const head of bytes()) {
    marked = markedEncoding(head, name);
    checkIsText(iconv.decode(head, marked ?? 'utf-8'), name);
    break;
  }
  let soundness = 0;
  if (!marked) for await (const text of decoded('utf-8')) soundness += soundnessOf(text);
  return () => decoded(marked ?? eightBitEncoding(soundness));
}

/** What the first bytes say, if anything. Throws if they are those of another kind of file. */
function markedEncoding(buffer: Buffer, name: string): Encoding | undefined {
  const head = buffer.toString('latin1', 0, SAMPLE_LENGTH);
  const kind = SIGNATURES.find(([signature]) => head.startsWith(signature))?.[1];
  if (kind !== undefined) throw new InputError(`${name} is ${kind}, not text. Save it as plain text first.`);
  return BYTE_ORDER_MARKS.find(([mark]) => head.startsWith(mark))?.[1] ?? unmarkedUtf16(head);
}

function checkIsText(text: string, name: string): void {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if ((sample.match(CONTROL)?.length ?? 0) > MAX_CONTROL_SHARE * sample.length)
    throw new InputError(`${name} holds binary data, not text.`);
}

export function tooLong(name: string): InputError {
  const limit = grouped(MAX_DOCUMENT_LENGTH);
  return new InputError(`${name} has more than ${limit} characters. Split it into smaller files.`);
}

/** In UTF-16, spaces and Latin letters put a zero in every other byte. */
function unmarkedUtf16(head: string): Encoding | undefined {
  let [even, odd] = [0, 0];
  for (let index = head.indexOf('\0'); index >= 0; index = head.indexOf('\0', index + 1)) {
    if (index % 2 === 0) even++;
    else odd++;
  }
  const [fewer, more] = [Math.min(even, odd), Math.max(even, odd)];
  if (more <= head.length / 20 || fewer > more / 4) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Of text that was read as UTF-8: how many more of its characters beyond ASCII are sound than damaged. */
function soundnessOf(text: string): number {
  let soundness = 0;
  for (const [character] of text.matchAll(/\P{ASCII}/gu)) soundness += character === '\uFFFD' ? -1 : 1;
  return soundness;
}

/** A few damaged bytes among sound UTF-8 do not make a file Windows-1252. */
function eightBitEncoding(soundness: number): string {
  return soundness > 0 ? 'utf-8' : 'windows-1252';
}
