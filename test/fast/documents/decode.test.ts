import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { InputError } from '../../../src/base/errors';
import { MAX_DOCUMENT_LENGTH } from '../../../src/base/sentence';
import { decodeText } from '../../../src/documents/decode';

const TEXT = '“Café” — it’s £5…\r\nYes.\rNo.\n';

it.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', false],
  ['utf-16le', true],
  ['utf-16be', false],
  ['utf-16be', true],
  ['utf-32le', true],
  ['windows-1252', false],
] as const)('decodes %s (BOM: %s)', (encoding, addBOM) => {
  expect(decodeText(iconv.encode(TEXT, encoding, { addBOM }), 'a.txt')).toBe(TEXT);
});

it('decodes nothing, and a view into a larger buffer', () => {
  expect(decodeText(new Uint8Array(), 'a.txt')).toBe('');
  expect(decodeText(new TextEncoder().encode('abcd').subarray(1, 3), 'a.txt')).toBe('bc');
});

it('keeps UTF-8 that has one damaged byte', () => {
  expect(decodeText(Buffer.concat([Buffer.from(TEXT), Buffer.of(0xe2)]), 'a.txt')).toBe(`${TEXT}\uFFFD`);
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
