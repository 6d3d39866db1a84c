import iconv from 'iconv-lite';
import { countOf, grouped, InputError, MAX_DOCUMENT_LENGTH } from '../base';
import { refuseBySignature } from './unread-kinds';

/** First bytes, written as Latin-1. UTF-32 comes first, because its mark starts with UTF-16's. */
const BYTE_ORDER_MARKS = [
  ['\xFF\xFE\0\0', 'utf-32le'],
  ['\0\0\xFE\xFF', 'utf-32be'],
  ['\xEF\xBB\xBF', 'utf-8'],
  ['\xFF\xFE', 'utf-16le'],
  ['\xFE\xFF', 'utf-16be'],
] as const;
const SAMPLE_LENGTH = 4096;
/** Control characters that text has no use for: all but white space and the escape of terminal colours. */
// eslint-disable-next-line no-control-regex -- they are what is sought
const CONTROL = /[\0-\x08\x0E-\x19\x1C-\x1F]/g;
const MAX_CONTROL_SHARE = 0.02;
/** No encoding read here spends more on a character. */
const MAX_BYTES_PER_CHARACTER = 4;
const REPLACEMENT = '\uFFFD';

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

/**
 * A file's text, without its BOM and with its line endings as they are. `name` is for messages. `encoding` is that of
 * `--encoding`, and undefined where the user has no such flag. A BOM overrules it.
 */
export function decodeText(bytes: Uint8Array, name: string, encoding?: string): string {
  if (bytes.length > MAX_BYTES_PER_CHARACTER * MAX_DOCUMENT_LENGTH) throw tooLong(name);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const decode = decoderFor(buffer, name, encoding);
  const text = decode(buffer) + decode();
  if (text.length > MAX_DOCUMENT_LENGTH) throw tooLong(name);
  return text;
}

/** Bytes that can be gone through more than once. The first piece holds the first 4 kB. */
export type Bytes = () => AsyncIterable<Buffer> | Iterable<Buffer>;

/** The same for a file of any length, in pieces. */
export async function* decodePieces(bytes: Bytes, name: string, encoding?: string): AsyncGenerator<string> {
  let decode: Decoder | undefined;
  for await (const piece of bytes()) yield (decode ??= decoderFor(piece, name, encoding))(piece);
  yield decode?.() ?? '';
}

export function tooLong(name: string): InputError {
  const limit = grouped(MAX_DOCUMENT_LENGTH);
  return new InputError(`${name} has more than ${limit} characters. Split it into smaller files.`);
}

/** Takes each piece in turn, and then nothing. It throws at bytes that are not valid. */
type Decoder = (piece?: Buffer) => string;

function decoderFor(first: Buffer, name: string, named: string | undefined): Decoder {
  const head = first.subarray(0, SAMPLE_LENGTH);
  const start = head.toString('latin1');
  refuseBySignature(start, name);
  const encoding = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? named ?? 'utf-8';
  const sample = iconv.decode(head, encoding);
  if (countOf(CONTROL, sample) > MAX_CONTROL_SHARE * sample.length)
    throw new InputError(`${name} holds binary data, or is UTF-16 with no byte order mark. ${remedy(named, 'utf-16')}`);

  const decoder = iconv.getDecoder(encoding);
  // iconv-lite puts U+FFFD for bytes that are not valid, but a Unicode file may hold that character itself.
  const strict = /^utf-?8$/i.test(encoding) ? new TextDecoder('utf-8', { fatal: true }) : undefined;
  let line = 1;
  return (piece) => {
    const text = (piece ? decoder.write(piece) : decoder.end()) ?? '';
    const isValid = strict ? accepts(strict, piece) : /^utf/i.test(encoding) || !text.includes(REPLACEMENT);
    line += countOf(/\n/g, isValid ? text : text.slice(0, text.indexOf(REPLACEMENT)));
    if (isValid) return text;
    const advice = remedy(named, 'windows-1252 (Windows and Excel) or --encoding macintosh (old Macs)');
    throw new InputError(`${name} is not valid ${encoding.toUpperCase()} at line ${line}. ${advice}`);
  };
}

function accepts(strict: InstanceType<typeof TextDecoder>, piece: Buffer | undefined): boolean {
  try {
    strict.decode(piece, { stream: piece !== undefined });
    return true;
  } catch {
    return false;
  }
}

function remedy(named: string | undefined, example: string): string {
  return named === undefined
    ? 'Save it as UTF-8: in VS Code, use "Reopen with Encoding" and then "Save with Encoding"; in Excel, choose "CSV UTF-8".'
    : `Save it as UTF-8, or name its encoding, as in --encoding ${example}.`;
}
