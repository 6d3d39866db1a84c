import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../src/base/errors';
import { openTable } from '../../../../src/documents/table/open-table';
import { xlsx } from '../../../support/xlsx';

async function read(
  content,
  { name = 'a.csv', column = 'text', sheet = undefined, encoding = undefined, piece = 4096 } = {},
) {
  const bytes = Buffer.from(content);
  const pieces = () =>
    Array.from({ length: Math.ceil(bytes.length / piece) }, (_, at) => bytes.subarray(at * piece, (at + 1) * piece));
  const table = await openTable(pieces, name, { column, sheet, encoding });
  const textOf = table.column(column);
  const rows = [];
  for await (const row of table.rows()) rows.push({ ...row, text: textOf(row), values: [...row.cells.values()] });
  expect(rows).toHaveLength(table.count);
  return rows;
}
const valuesOf = async (...given) => (await read(...given)).map(({ values }) => values);
const textsOf = async (...given) => (await read(...given)).map(({ text }) => text);

describe('CSV', () => {
  const CLEAN = 'id,team,text\n007,A,"Late, again.\nFurious."\n008,B,\n009,B,The café’s 5" cake; fine\n';
  const VALUES = [
    ['007', 'A', 'Late, again.\nFurious.'],
    ['008', 'B', ''],
    ['009', 'B', 'The café’s 5" cake; fine'],
  ];
  const using = (delimiter) => Papa.unparse([['id', 'team', 'text'], ...VALUES], { delimiter });

  it.each(
    Object.entries({
      clean: CLEAN,
      semicolons: using(';'),
      tabs: using('\t'),
      bars: using('|'),
      'a sep= line': `sep=;\r\n${using(';')}`,
      'a BOM': `\uFEFF${CLEAN}`,
      'UTF-16': iconv.encode(using('\t'), 'utf-16le', { addBOM: true }),
      titles: `Text\nExported:,3 May,\n,,\n${CLEAN}`,
      'empty rows': `\n${CLEAN.replace('008', ',,\n\n008')},,\n`,
      'headers in another case': CLEAN.replace('id,team,text', 'ID, Team , TEXT\u00A0'),
      'separators at the ends': using(',').replaceAll('\r\n', ',,\r\n'),
      'a second header': CLEAN.replace('008', 'id,team,text\n008'),
    }),
  )('with %s gives the same rows', async (_, content) => {
    expect(await valuesOf(content)).toEqual(VALUES);
  });

  it('is refused in Windows-1252 until that is named', async () => {
    const bytes = iconv.encode(CLEAN, 'windows-1252');
    await expect(textsOf(bytes)).rejects.toThrow('CSV UTF-8');
    expect(await textsOf(bytes, { encoding: 'windows-1252' })).toEqual(VALUES.map(([, , text]) => text));
  });

  it('counts lines through quoted line breaks', async () => {
    expect((await read(`Title\r\n\r\n${CLEAN}`)).map(({ row, line }) => [row, line])).toEqual([
      [1, 4],
      [2, 6],
      [3, 7],
    ]);
  });

  it('takes a lone column whole, commas and all', async () => {
    expect(await textsOf('text\nLate, again; and cold\n""\n\n"Fine, thanks"\n')).toEqual([
      'Late, again; and cold',
      '',
      'Fine, thanks',
    ]);
  });

  it('keeps columns that have no title or share one', async () => {
    expect((await read(',a,a,text\n0,x,y,Hi\n'))[0].fieldsJson).toBe(
      '{"column 1":"0","a":"x","a (2)":"y","text":"Hi"}',
    );
  });

  it('gives back any cells, however the file is cut into pieces', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab ,;\t"\n=é😀'), maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(cell, cell), { maxLength: 6 }),
        fc.constantFrom(...',;\t'),
        fc.integer({ min: 8, max: 40 }),
        async (pairs, delimiter, piece) => {
          const rows = pairs.map((pair, id) => [String(id), ...pair]);
          expect(await valuesOf(Papa.unparse([['id', 'text', 'more'], ...rows], { delimiter }), { piece })).toEqual(
            rows,
          );
        },
      ),
      { seed: 7, numRuns: 60 },
    );
  });
});

describe('JSONL', () => {
  const name = 'a.jsonl';

  it('keeps rows as typed and skips blank lines', async () => {
    const typed = '{"z": 12345678901234567890, "id": "007", "text": "Late.\\nFurious."}';
    expect(await read(`\n${typed}\r\n \n{"text":"Fine"}\n`, { name })).toMatchObject([
      { row: 1, line: 2, fieldsJson: typed, values: ['12345678901234567890', '007', 'Late.\nFurious.'] },
      { row: 2, line: 4, text: 'Fine' },
    ]);
  });

  it('prefers the exact column, then ignores case and spaces', async () => {
    expect(await textsOf('{"Text":"a","text":"b"}\n{" TEXT ":"c"}', { name })).toEqual(['b', 'c']);
  });

  it('reads null and missing as empty, and numbers as text', async () => {
    expect(
      await textsOf('{"constructor":null}\n{}\n{"constructor":5}', { name: 'standard input', column: 'constructor' }),
    ).toEqual(['', '', '5']);
    expect(await textsOf('', { name })).toEqual([]);
  });
});

describe('xlsx', () => {
  const ANSWERS = [
    ['Survey'],
    [],
    ['id', 'Text', 'score', 'when'],
    ['007', 'Fine.', { stored: '4.0999999999999996' }, { stored: 45352, date: true }],
  ];

  it('gives the cells of the sheet that has the column, as they were typed', async () => {
    expect(await read(xlsx({ Notes: [['About']], Answers: ANSWERS }))).toMatchObject([
      { line: 4, values: ['007', 'Fine.', '4.1', '2024-03-01'] },
    ]);
  });

  it('asks which sheet, where several have it', async () => {
    const workbook = xlsx({ May: ANSWERS, June: [['text'], ['Hot.']] });
    await expect(read(workbook)).rejects.toThrow('"May", "June" all have that column');
    expect(await textsOf(workbook, { sheet: 'june' })).toEqual(['Hot.']);
  });
});

it.each(
  [
    ['id;body\n1;x', 'has no column "text". Its columns are "id", "body".'],
    ['id,text\n1,Fine\n2,Late, again', 'Line 3 of a.csv has 3 fields'],
    ['id,text\n1,Fine\n2,"Late\n3,Fine', 'line 3 of a.csv opens a quotation mark'],
    ['text,text\na,b', 'more than one column called "text"'],
    ['Text,TEXT\na,b', 'Spell the name'],
    ['', 'It is empty'],
    [`id,text\n1,${'a'.repeat(1_000_001)}`, 'longer than 1,000,000'],
    ['{"id":1}\n{"body":"x"}', 'Its columns are "id", "body".'],
    ['{"text":"a"}\n\n{"text": secret', /^Line 3 of a.csv is not valid JSON(?!.*secret)/],
    ['[{"text":"a"}]', 'Line 1 of a.csv is not a JSON object'],
    ['{"text":["a"]}', 'Line 1 of a.csv has a list in "text"'],
    [xlsx({ A: [['text']] }).subarray(0, 100), 'damaged'],
    [Buffer.from('D0CF11E0', 'hex'), 'old format'],
  ].map(([content, message]) => ({ content, message })),
)('refuses with $message', async ({ content, message }) => {
  const error = await read(content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});
