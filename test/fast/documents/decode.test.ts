import { text } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { InputError } from '../../../src/base/errors';
import { MAX_DOCUMENT_LENGTH } from '../../../src/base/sentence';
import { decodePieces, decodeText } from '../../../src/documents/decode';

const TEXT = '“Café” — it’s £5…\r\nYes.\rNo.\n';

it.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])('follows the BOM of %s, whatever is named', (encoding) => {
  const bytes = iconv.encode(TEXT, encoding, { addBOM: true });
  expect([decodeText(bytes, 'a.txt'), decodeText(bytes, 'a.txt', 'windows-1252')]).toEqual([TEXT, TEXT]);
});

it.each([
  ['windows-1252', 'windows-1252'],
  ['macintosh', 'macintosh'],
  ['utf-16le', 'utf-16'],
  ['utf-16be', 'utf-16'],
])('refuses %s until it is named', (encoding, named) => {
  const bytes = iconv.encode(TEXT, encoding);
  expect(() => decodeText(bytes, 'a.txt', 'utf-8')).toThrow(`--encoding ${named}`);
  expect(() => decodeText(bytes, 'a.txt')).toThrow('"Save with Encoding"');
  expect(decodeText(bytes, 'a.txt', named)).toBe(TEXT);
});

it('reads a U+FFFD that a UTF-8 file holds', () => {
  expect(decodeText(Buffer.from(`${TEXT}\uFFFD`), 'a.txt')).toBe(`${TEXT}\uFFFD`);
});

it('decodes a character that two pieces share, and counts lines across pieces', async () => {
  const bytes = Buffer.from(TEXT);
  const pieces = [bytes.subarray(0, 1), bytes.subarray(1)];
  expect(await text(decodePieces(() => pieces, 'a.csv'))).toBe(TEXT);
  await expect(text(decodePieces(() => [...pieces, Buffer.of(0x92)], 'a.csv'))).rejects.toThrow('at line 3');
});

it('decodes nothing, and a view into a larger buffer', () => {
  expect(decodeText(new Uint8Array(), 'a.txt')).toBe('');
  expect(decodeText(new TextEncoder().encode('abcd').subarray(1, 3), 'a.txt')).toBe('bc');
});

it.each([
  ['utf-8', 0xe2],
  ['windows-1252', 0x81],
])('names the line of one byte that is not valid %s', (encoding, byte) => {
  const bytes = Buffer.concat([iconv.encode(TEXT, encoding), Buffer.of(byte)]);
  expect(() => decodeText(bytes, 'a.txt', encoding)).toThrow(`a.txt is not valid ${encoding.toUpperCase()} at line 3.`);
});

it.each([
  ['%PDF-1.7', /^a is a PDF/],
  ['PK\x03\x04', /\.docx/],
  ['\x89PNG\r\n', /PNG/],
  ['\x7FELF\x02\x01\x01\0\0\0\0\0', /binary/],
  ['\0'.repeat(64), /binary/],
])('refuses %j', (head, message) => {
  const decode = () => decodeText(Buffer.from(head, 'latin1'), 'a');
  expect(decode).toThrow(InputError);
  expect(decode).toThrow(message);
});

it('states the size limit', () => {
  expect(() => decodeText(Buffer.alloc(MAX_DOCUMENT_LENGTH + 1, 'a'), 'a')).toThrow('20,000,000 characters');
});
