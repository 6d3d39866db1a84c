import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../src/base/errors';
import { open, read, textsOf, valuesOf } from '../../../support/tables';
import { xlsx } from '../../../support/xlsx';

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
      'a code fence': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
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

  it('numbers thousands of equal headers', async () => {
    const { columns } = await open(`${'a,'.repeat(20_000)}a (3),text\n`);
    expect([new Set(columns).size, columns[19_999]]).toEqual([20_002, 'a (20000)']);
  });

  it('reads TSV that has no quoting, and TSV that has', async () => {
    const texts = ['"Best stay ever, she said', 'Awful room.', 'The TV was only 24"', '"Clean"'];
    expect(await textsOf(`id\ttext\n${texts.map((text, id) => `${id}\t${text}\n`).join('')}`)).toEqual(texts);
    expect(await textsOf('id\ttext\n1\t"Late.\nA ""joke""."\n')).toEqual(['Late.\nA "joke".']);
  });

  it('says where a stray quotation mark may have joined rows', async () => {
    expect((await open('id,text\n1,"Best stay\n2,Awful\n3,Only 24"\n')).notices).toEqual([
      expect.stringContaining('line 2 of a.csv'),
    ]);
    expect((await open('id,text\n1,"I give it\n5, at most"\n')).notices).toEqual([]);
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

describe('JSON', () => {
  const ROWS = [
    { id: 1, review: { text: 'Kind.', tags: [{ name: 'staff' }] } },
    { id: 2, review: null },
    { id: 3, review: { text: 'Cold.\n Damp.' } },
  ];
  const LINES = ROWS.map((row) => JSON.stringify(row)).join('\n');

  it.each(
    Object.entries({
      lines: LINES,
      'a list': JSON.stringify(ROWS),
      'an indented list': JSON.stringify(ROWS, null, 2).replaceAll('\n', '\r\n'),
      'a wrapped list': JSON.stringify({ users: [{}, {}, {}, {}], result: { rows: ROWS }, next: null }),
      'indented objects': ROWS.map((row) => JSON.stringify(row, null, 2)).join('\n'),
    }),
  )('as %s gives the same rows', async (_, content) => {
    const rows = await read(content, { name: 'a.json', column: 'review.text' });
    expect(rows.map(({ text }) => text)).toEqual(['Kind.', '', 'Cold.\n Damp.']);
    expect(rows.map(({ fieldsJson }) => JSON.parse(fieldsJson))).toEqual(ROWS);
    expect(rows.map(({ fieldsJson }) => fieldsJson).join()).not.toMatch(/[\r\n]/);
  });

  it.each(['review.tags.0.name', 'Review.tags[0].name', 'name'])('finds a nested value as %s', async (column) => {
    expect(await textsOf(LINES, { column })).toEqual(['staff', '', '']);
  });

  it.each([
    ['a.json', '{"id":{"5":12345678901234567890,"2":8},"text":{"5":"Kind.","2":null}}'],
    ['standard input', '{"id":{"5":12345678901234567890,"2":8},"text":{"5":"Kind.","2":null}}'],
    ['a.json', '{\n "id":{\n  "b":12345678901234567890,\n  "a":8\n },\n "text":{\n  "b":"Kind.",\n  "a":null\n }\n}'],
  ])("reads pandas' columns in %s, in order and as typed", async (name, content) => {
    expect((await read(content, { name })).map(({ fieldsJson }) => fieldsJson)).toEqual([
      '{"id":12345678901234567890,"text":"Kind."}',
      '{"id":8,"text":null}',
    ]);
  });

  it("does not take a lone row's objects for columns", async () => {
    const content = '{"review":{"text":"Kind."},"reply":{"text":"Thanks."}}';
    expect(await textsOf(content, { name: 'a.json', column: 'review.text' })).toEqual(['Kind.']);
  });

  it('does not take a list in a lone row for the table', async () => {
    expect(await textsOf('{"text":"Kind.","tags":[{"a":1},{"a":2}]}', { name: 'a.json' })).toEqual(['Kind.']);
  });

  it('is not CSV whose header has brackets', async () => {
    expect(await textsOf('[id],text\n1,Kind.')).toEqual(['Kind.']);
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

  it('reads shared texts, and cells that do not give their place', async () => {
    const parts = {
      'xl/sharedStrings.xml': '<sst><si><r><t>Very </t></r><r><t>bad._x000D_</t></r><rPh><t>no</t></rPh></si></sst>',
    };
    const row = '<row><c t="s"><v>0</v></c><c t="b"><v>1</v></c><c t="str"><f>A1</f><v>x</v></c></row>';
    expect(await valuesOf(xlsx({ A: [['text', 'b', 'c'], row] }, parts))).toEqual([['Very bad.\r', 'TRUE', 'x']]);
  });

  it('passes over a sheet that is a chart, and keeps an impossible date as its number', async () => {
    const rows = [
      ['text', 'when'],
      ['Hot.', { stored: 1_700_000_000, date: true }],
    ];
    expect(await valuesOf(xlsx({ Chart: 'chartsheet', Data: rows }))).toEqual([['Hot.', '1700000000']]);
  });

  it('holds only the cells in use, however far off they are', async () => {
    const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    const workbook = xlsx({ Data: [['id', 'text'], ['1', 'Hot.'], far], Other: [far] });
    expect(await open(workbook, { column: null })).toMatchObject({ columns: ['id', 'text', 'column 16384'], count: 2 });
  });

  it('leaves out hidden rows, and says how many', async () => {
    const hidden = '<row hidden="1"><c t="str"><v>Rude.</v></c></row>';
    const workbook = xlsx({ A: [['text'], hidden, hidden, ['Kind.']] });
    expect(await read(workbook)).toMatchObject([{ row: 1, line: 4, text: 'Kind.' }]);
    expect((await open(workbook)).notices).toEqual([expect.stringContaining('2 hidden rows')]);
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
    ['[{"text":"a"},\n"b"]', 'Line 2 of a.csv is not a JSON object'],
    ['[{"text":"a"},\n{"text":"b"}', 'Line 2 of a.csv is not valid JSON'],
    ['{"text":{"en":"a"}}', 'has an object in "text", not text. Name a value in it, such as "text.en".'],
    ['{"a":{"text":"a"},"b":{"text":"b"}}', 'Name one: "a.text", "b.text".'],
    ['{"text":["a"]}', 'Line 1 of a.csv has a list in "text"'],
    [xlsx({ A: [['text']] }).subarray(0, 100), 'damaged'],
    [Buffer.from('D0CF11E0', 'hex'), 'old format'],
  ].map(([content, message]) => ({ content, message })),
)('refuses with $message', async ({ content, message }) => {
  const error = await read(content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

it("reads Python's NaN as a missing value", async () => {
  const content = '{"text": NaN, "score": -Infinity}\n{"text": "NaN again."}';
  expect(await textsOf(content, { name: 'a.jsonl' })).toEqual(['', 'NaN again.']);
});
