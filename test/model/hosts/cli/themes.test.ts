import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { callCli } from '../../../support/call-cli';
import { scratchFolder } from '../../../support/models';
import { undertone } from '../../shared-models';

const ANSWERS = {
  North: ['The soup was delicious, but our waiter was rude.', 'Lovely pasta. Terrible service, call 07700 900123.'],
  South: ['The steak was awful and the staff were wonderful.', 'I will never come back!'],
};
const ROWS = Array.from({ length: 48 }, (_, at) => {
  const branch = at % 2 ? 'South' : 'North';
  return { branch, text: ANSWERS[branch][Number(at % 8 > 5)] };
});
const files = {
  'a.csv': Papa.unparse([...ROWS, { branch: 'South', text: 'N/A' }]),
  'book.csv': 'Theme,Description\nFood,What they ate\nService,Waiters and other staff\n=Parking,Where to leave a car\n',
};
const run = (command, ...flags) => undertone([command, 'a.csv', '--column', 'text', ...flags], { files });
const signsOf = ({ themes }) => Object.fromEntries(themes.map(({ name, scores }) => [name, Math.sign(scores.valence)]));

it('gives each theme of a row its own sign, whatever the other rows are', async () => {
  const flags = ['--themes', 'book.csv', '--emotions', 'anger', '--format', 'jsonl'];
  const { records } = await run('analyze', ...flags);
  expect([0, 1, 6, 7, 48].map((at) => signsOf(records[at]))).toEqual([
    { Food: 1, Service: -1 },
    { Food: -1, Service: 1 },
    { Food: 1, Service: -1 },
    {},
    {},
  ]);
  expect(records[0].themes[1]).toMatchObject({ text: 'our waiter was rude.', scores: { anger: expect.any(Number) } });
  // As in one partition of a Spark job.
  const piped = await undertone(['analyze', '-', '--column', 'text', ...flags], {
    files,
    input: JSON.stringify(ROWS[1]),
  });
  expect(piped.records[0].themes).toEqual(records[1].themes);
});

it('counts complaints and praise in each group, and the rows that fit no theme', async () => {
  const { records } = await run('themes', '--codebook', 'book.csv', '--group-by', 'branch', '--format', 'jsonl');
  const figuresIn = (group) =>
    records
      .filter((each) => each.group === group)
      .map(({ name, rows, complaints, praise }) => [name, rows, complaints.value, praise.value]);
  expect(figuresIn(null)).toEqual([
    ['Service', 42, 0.5, 0.375],
    ['Food', 42, 0.375, 0.5],
    ['=Parking', 0, 0, 0],
    ['(no theme)', 6, 0.125, 0],
  ]);
  expect(figuresIn('South').slice(0, 2)).toEqual([
    ['Service', 18, 0, 0.75],
    ['Food', 18, 0.75, 0],
  ]);
  // The exact binomial interval of 24 in 48.
  expect(records[0].complaints).toEqual({ value: 0.5, low: expect.closeTo(0.352, 2), high: expect.closeTo(0.648, 2) });
  expect(records[0].quotes).toContain('our waiter was rude.');
  const { stdout } = await run('themes', '--codebook', 'book.csv', '--format', 'csv');
  expect(stdout).toMatch(/^name,group,period,scored,rows,share,.*\nService,,,48,42,[^]*\n'=Parking,/);
});

it('finds themes, and saves a codebook that gives the same again', async () => {
  const saved = join(scratchFolder(), 'found.csv');
  const found = await run('themes', '--save-codebook', saved, '--format', 'jsonl');
  expect(found.records.map(({ name }) => name)).toEqual(expect.arrayContaining(['Food', 'Service']));
  expect((await run('themes', '--codebook', saved, '--format', 'jsonl')).records).toEqual(found.records);
  expect((await run('themes', '--save-codebook', saved)).stderr).toContain('may be your own work');
});

it.each(['csv', 'jsonl'])('sums themes up again from rows that were saved as %s', async (kind) => {
  const [rows, page] = [`rows.${kind}`, 'report.html'].map((name) => join(scratchFolder(), name));
  await run('analyze', '--themes', 'book.csv', '-o', rows);
  await callCli(['summarize', rows, '--group-by', 'branch', '--report', page]);
  const html = readFileSync(page, 'utf8');
  expect(html).toContain('100% complain about service');
  expect(html).toMatch(/<h2 id="themes">Themes<\/h2>\n<img alt="Share who complain[^]*Complaints by branch/);
  expect(html).not.toContain('900123');
});

it('says so if no theme can be found', async () => {
  const input = 'text\nGreat!\nThe lift was broken.\n';
  const { records, stderr } = await undertone(['themes', '-', '--column', 'text', '--format', 'jsonl'], { input });
  expect(stderr).toContain('No theme comes up often enough');
  expect(records).toMatchObject([{ name: '(no theme)', rows: 2 }]);
});

it('refuses a bad codebook before it needs a model, and says how to get the model offline', async () => {
  const options = { files, env: { UNDERTONE_HOME: scratchFolder() } };
  const offline = (codebook) =>
    callCli(['themes', 'a.csv', '--column', 'text', '--codebook', codebook, '--offline'], options);
  const [bad, missing] = [await offline('a.csv'), await offline('book.csv')];
  expect([bad.status, missing.status]).toEqual([2, 1]);
  expect(bad.stderr).toContain('a.csv is no codebook');
  expect(missing.stderr).toContain('"undertone models fetch themes"');
});
