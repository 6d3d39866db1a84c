import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeFiles } from '../../../support/git';
import { scratchFolder } from '../../../support/models';
import { callCli } from '../../../support/call-cli';

const partOf = (count, valence, fields) =>
  Array.from({ length: count }, (_, at) => `${JSON.stringify({ row: at + 1, fields, scores: { valence } })}\n`).join(
    '',
  );
const PARTS = {
  'part-00000': partOf(30, 0.5, { site: 'North', via: 'web', w: 1, answer: 'Good. Write to ann@example.com.' }),
  'part-00001': '',
  'part-00002': partOf(10, -0.5, { site: 'South', via: 'web', w: '9', answer: 'Bad. Ring +44 (0)20 7946 0958.' }),
  'part-00003': `${partOf(2, -0.9, { site: 'South', via: 'post', w: 0.5, answer: 'My manager shouts.' })}{"row":3,"fields":{"site":"south ","via":"post"},"scores":null,"skipped":"empty"}\n`,
  _SUCCESS: '',
};
const summarize = (...flags) => callCli(['summarize', writeFiles(scratchFolder(), PARTS), ...flags]);

it("sums up a Spark job's folder by two columns, with weights", async () => {
  const { records, stderr } = await summarize(
    '--group-by',
    'site',
    '--group-by',
    'via',
    '--weight',
    'w',
    '--column',
    'answer',
    '--format',
    'jsonl',
  );
  expect(records.map(({ group, scored, skipped }) => [group, scored, skipped])).toEqual([
    [null, 42, 1],
    ['North / web', 30, 0],
    ['South / post', 2, 1],
    ['South / web', 10, 0],
  ]);
  expect(records[0].negative.value).toBeCloseTo(91 / 121, 3);
  expect(records[2]).toMatchObject({ mean: { value: -0.9, low: null, high: null }, lowest: [{ row: 41 }] });
  expect(stderr).toContain('leave out 1 row whose weight');
});

it('writes a page that gives nobody away', async () => {
  const path = join(scratchFolder(), 'report.html');
  const pageWith = async (...flags) => {
    await summarize('--group-by', 'via', '--column', 'answer', '--report', path, ...flags);
    return readFileSync(path, 'utf8');
  };
  const page = await pageWith();
  expect(page).toMatch(/Write to \[email\][^]*Ring \[number\]\./);
  expect(page).not.toMatch(/example\.com|7946|manager/);
  expect(page).not.toContain(tmpdir());
  expect(await pageWith('--no-quotes')).not.toMatch(/Write to|Ring/);
});

const jsonlOf = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const recordOf = (settings) =>
  JSON.stringify({
    version: '1',
    readerVersion: '1',
    readerHash: 'a',
    settings: { column: 'answer', emotions: ['valence'], language: 'english', ...settings },
  });

it('keeps the numbers of rows that were sorted', async () => {
  const files = { 'a.csv': 'row,answer,valence,skipped\n3,Bad,-0.9,\n1,Fair,0.1,\n2,Good,0.9,\n' };
  const { records } = await callCli(['summarize', 'a.csv', '--column', 'answer', '--format', 'jsonl'], { files });
  expect([records[0].lowest[0], records[0].highest[0]]).toMatchObject([{ row: 3 }, { row: 2 }]);
});

it('uses the weights and respondents that were recorded, unless others are given', async () => {
  const rows = 'row,who,w,even,answer,valence,skipped\n1,a,3,1,Bad,-0.5,\n2,a,3,1,Bad,-0.5,\n3,b,2,1,Good,0.5,\n';
  const files = { 'a.csv': rows, 'a.csv.meta.json': recordOf({ weight: 'w', respondent: 'who' }), 'b.csv': rows };
  const run = (...flags) => callCli(['summarize', 'a.csv', ...flags, '--format', 'jsonl'], { files });
  const { records, stderr } = await run();
  expect(records[0]).toMatchObject({ respondents: 2, negative: { value: 0.75 } });
  expect(stderr).toContain('Using --weight "w"');
  expect((await run('--weight', 'even')).records[0].negative.value).toBeCloseTo(2 / 3, 3);
  expect((await run('b.csv')).stderr).toContain('do not all record the same --weight');
});

it("quotes a theme's whole answers from CSV, and says where the themes came from", async () => {
  const themes = { codebook: [{ theme: 'Pay', description: '' }], isFound: true };
  const files = { 'a.csv': 'row,answer,valence,skipped,theme_Pay\n1,Low wages,-0.5,,-0.5\n' };
  const recorded = await callCli(['summarize', 'a.csv'], {
    files: { ...files, 'a.csv.meta.json': recordOf({ themes }) },
  });
  expect(recorded.stdout).toMatch(/Pay .*“Low wages”[^]*found\s+in\s+the\s+answers/);
  expect((await callCli(['summarize', 'a.csv'], { files })).stdout).toMatch(/did\s+not\s+record/);
});

it('takes a nested field for the column, and not the field of a theme that has its name', async () => {
  const scores = { valence: -0.5 };
  const row = { row: 1, fields: { review: { text: 'Low wages, alas' }, shop: { name: 'North' } }, scores };
  const files = { 'a.jsonl': jsonlOf([{ ...row, themes: [{ name: 'Pay', scores, text: 'Low wages' }] }]) };
  const flags = ['--column', 'text', '--group-by', 'name', '--format', 'jsonl'];
  const { records } = await callCli(['summarize', 'a.jsonl', ...flags], { files });
  expect(records[1]).toMatchObject({ group: 'North', lowest: [{ text: 'Low wages, alas' }] });
});

const ROW = '{"row":1,"fields":{"w":"W"},"scores":{"valence":0.5}}\n';
it.each([
  ['a.csv', 'id,answer\n1,Good\n', [], 'has no scored rows'],
  ['a.csv', 'row,answer,valence,skipped\n1,Good,,\n', [], 'Line 2 of a.csv is not a row'],
  ['a.jsonl', ROW + ROW.replace('0.5', '7'), [], 'Line 2 of a.jsonl is not a row'],
  ['a.jsonl', ROW.replace('"row":1', '"row":1,"sentence":1'), [], 'without --sentences'],
  ['a.jsonl', ROW, ['--emotions', 'joy'], 'not scored for joy'],
  ['a.jsonl', ROW, ['--group-by', 'team'], 'no column "team"'],
  ['a.jsonl', ROW.replace('W', '-1'), ['--weight', 'w'], 'line 1, something that is no weight'],
  ['a.jsonl', ROW.replace('W', '0'), ['--weight', 'w'], 'no weight above 0'],
  ['a.jsonl', ROW.replace('W', '1,234'), ['--weight', 'w'], 'thousands or decimals'],
])('refuses %s with %j and %j', async (name, content, flags, cause) => {
  const { status, stderr } = await callCli(['summarize', name, ...flags], { files: { [name]: content } });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
