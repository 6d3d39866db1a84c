import { expect, it } from 'vitest';
import { InputError } from '../../src/core/errors';
import { readJsonlRows } from '../../src/formats/jsonl';

const texts = (source: string, column: string) => readJsonlRows(source, column, 'a.jsonl').map(({ text }) => text);

it('keeps rows as typed and skips blank lines', () => {
  const typed = '{"z": 12345678901234567890, "1": "007", "text": "Late.\\nFurious."}';
  expect(readJsonlRows(`\n${typed}\r\n \n{"text":"Fine"}\n`, 'text', 'a.jsonl')).toMatchObject([
    { row: 1, fieldsJson: typed, fields: { 1: '007' }, text: 'Late.\nFurious.' },
    { row: 2, text: 'Fine' },
  ]);
});

it('prefers the exact column, then ignores case and spaces', () => {
  expect(texts('{"Text":"a","text":"b"}\n{" TEXT ":"c"}', 'text')).toEqual(['b', 'c']);
});

it('reads null and missing as empty, and numbers as text', () => {
  expect(texts('{"constructor":null}\n{}\n{"constructor":5}', 'constructor')).toEqual(['', '', '5']);
  expect(texts('', 'text')).toEqual([]);
});

it.each([
  ['{"id":1}\n{"body":"x"}', 'a.jsonl has no column "text". Its columns are "id", "body".'],
  ['{"text":"a"}\n\n{"text": secret', /^Line 3 of a.jsonl is not valid JSON(?!.*secret)/],
  ['["a"]', 'Line 1 of a.jsonl is not a JSON object'],
  ['{"text":["a"]}', 'Line 1 of a.jsonl has a list in "text"'],
])('refuses %j', (source, message) => {
  expect(() => texts(source, 'text')).toThrow(InputError);
  expect(() => texts(source, 'text')).toThrow(message);
});
