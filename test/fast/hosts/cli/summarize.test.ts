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
