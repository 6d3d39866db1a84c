import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../../../src/base/errors';
import { wordSpans } from '../../../../src/documents/prose/prose';
import { answerOf } from '../../../../src/documents/table/answers';
import { open, read } from '../../../support/tables';
import { xlsx } from '../../../support/xlsx';

const RUNS = { seed: 18, numRuns: 300 };
const madeOf = (parts: string) => fc.string({ unit: fc.constantFrom(...parts.split('¦')), maxLength: 40, size: 'max' });

const CSV = madeOf('text¦,¦,¦\t¦;¦"¦\n¦\r\n¦Total¦1¦StartDate¦Start Date¦Respondent ID¦Open-Ended Response¦ ¦sep=');
const JSON_LIKE = madeOf('{"text":"a"}¦{"a":¦{¦}¦[¦]¦,¦:¦"¦\\¦\n¦"__proto__"¦1e999¦null¦/*');
const cellOf = ([place, type, value]) => `<c r="${place}" t="${type}" s="1"><v>${value}</v></c>`;
const SHEET = fc.array(
  fc
    .tuple(
      fc.constantFrom('', 'r="1"', 'r="-4"', 'r="1048576"', 'r="x" hidden="1"'),
      fc.array(
        fc.tuple(
          fc.constantFrom('', 'A1', 'B2', 'XFD1', 'ZZZZZZ9', '7'),
          fc.constantFrom('n', 'n', 'str', 'str', 'b', 'd', 'e', '?'),
          fc.constantFrom('', ' ', 'text', 'Total', '-1', '0.5', '1e400', '45355', '_xD800_'),
        ),
        { maxLength: 4 },
      ),
    )
    .map(([attributes, cells]) => `<row ${attributes}>${cells.map(cellOf).join('')}</row>`),
  { maxLength: 5 },
);
const WORKBOOK = Array.from(xlsx({ A: [['text'], ['Kind.']] }));
const DAMAGED = fc.tuple(fc.nat(WORKBOOK.length - 1), fc.nat(255)).map(([at, byte]) => WORKBOOK.with(at, byte));

it.each([
  ['CSV', 'a.csv', CSV],
  ['JSON', 'a.json', JSON_LIKE],
  ['JSONL', 'a.jsonl', JSON_LIKE],
  ['sheet', 'a.xlsx', SHEET.map((rows) => xlsx({ A: rows }))],
  ['damaged workbook', 'a.xlsx', DAMAGED],
])('any %s gives the rows that it counted, or a refusal', async (_, name, contents) => {
  const check = async (content) => {
    const table = await open(content, { name }).catch((error) => error);
    if (table instanceof Error) return void expect(table).toBeInstanceOf(InputError);
    let [count, last] = [0, 0];
    for await (const { row, line, fieldsJson } of table.rows()) {
      expect([row, line >= last, typeof JSON.parse(fieldsJson)]).toEqual([++count, true, 'object']);
      last = line;
    }
    expect(count).toBe(table.count);
  };
  await fc.assert(fc.asyncProperty(contents, check), RUNS);
});

it('any list of objects comes back as it was', async () => {
  const rows = fc.array(fc.record({ text: fc.string(), other: fc.jsonValue({ maxDepth: 3 }) }), { minLength: 1 });
  const check = async (list, indent) => {
    const found = await read(JSON.stringify(list, null, indent), { name: 'a.json' });
    expect(found.map(({ fieldsJson }) => JSON.stringify(JSON.parse(fieldsJson)))).toEqual(
      list.map((row) => JSON.stringify(row)),
    );
  };
  await fc.assert(fc.asyncProperty(rows, fc.nat(2), check), { ...RUNS, numRuns: 100 });
});

it("any cell's sentences and words lie in order inside it", () => {
  const cells = madeOf(
    'Sad¦ ¦ ¦. ¦\n¦<¦>¦<p>¦<div>¦</div>¦<br>¦<a b="¦"¦<!--¦-->¦<del>¦</del>¦&amp;¦&#x1F621;¦&#0;¦&¦*¦😡¦\nThanks,\nAna¦On 5 May 2024 at 9:12, a@b.c wrote:',
  );
  const check = (cell) => {
    const edges = answerOf(cell, 'english').sentences.flatMap((sentence) => [
      sentence.start,
      ...wordSpans(sentence).flatMap(({ start, end }) => [start, end]),
      sentence.end,
    ]);
    const all = [0, ...edges, cell.length];
    expect(all).toEqual(all.toSorted((a, b) => a - b));
  };
  fc.assert(fc.property(cells, check), { ...RUNS, numRuns: 1000 });
});
