import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { writeFiles } from '../../../support/git';
import { scratchFolder } from '../../../support/models';
import { runCli } from '../../../support/run-cli';
import { undertone } from '../../shared-models';

const parsed = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
const SURVEY = Papa.unparse([
  ['id', 'team', 'when', 'text'],
  ...Array.from({ length: 24 }, (_, at) => [
    `00${at}`,
    at % 2 ? '=Cross' : '<b>Glad</b>',
    `2024-0${1 + (at % 3)}-15`,
    at % 2 ? `Order ${at} was late. Awful service.` : `I loved order ${at}!`,
  ]),
  ['x', '=Cross', '', 'N/A'],
]);
const files = { 'a.csv': SURVEY };
const analyze = (...flags) => undertone(['analyze', 'a.csv', '--column', 'text', ...flags], { files });

it('gives a record for each row, sentence or prefix, from a file or a pipe', async () => {
  const { records: rows } = await analyze('--format', 'jsonl');
  expect([rows.length, rows[0].fields.id, rows[24].skipped]).toEqual([25, '000', 'no answer']);
  expect((await runCli(['analyze', '-', '--column', 'text', '--format', 'jsonl'], { input: SURVEY })).records).toEqual(
    rows,
  );
  const { records: sentences } = await analyze('--sentences', '--format', 'jsonl');
  const [late, awful] = sentences.filter(({ row }) => row === 2);
  expect(awful).toMatchObject({ sentence: 2, start: 18, text: 'Awful service.' });
  expect(rows[1].scores.valence).toBeCloseTo((5 * late.scores.valence + 3 * awful.scores.valence) / 8, 3);
  const prefixes = parsed((await analyze('--prefixes', '--format', 'csv')).stdout);
  expect(prefixes.filter(({ row }) => row === '1').map(({ prefix_end: end }) => end)).toEqual([
    '1',
    '7',
    '13',
    '15',
    '16',
  ]);
  expect(prefixes.at(-1)).toMatchObject({ id: 'x', valence_q05: '' });
});

it('sums up by group and by date, the same each time', async () => {
  const summed = async (...flags) =>
    (await analyze('--emotions', 'valence', '--format', 'jsonl', '--group-by', ...flags)).records;
  const records = await summed('team');
  const cross = records.find(({ group }) => group === '=Cross');
  expect(cross).toMatchObject({
    scored: 12,
    skipped: 1,
    lowest: expect.arrayContaining([expect.objectContaining({ text: expect.stringMatching(/late|Awful/) })]),
  });
  expect(cross.difference.high).toBeLessThan(-0.5);
  expect(await summed('team')).toEqual(records);
  expect((await summed('when')).map(({ period, scored }) => [period, scored])).toEqual([
    [null, 24],
    ['(no date)', 0],
    ['2024-01-01', 8],
    ['2024-02-01', 8],
    ['2024-03-01', 8],
  ]);
});

it('scores ratings and emoticons, word by word too', async () => {
  const input = 'text\n10/10\n1/10\n :D\n:(\n';
  const { records } = await undertone(['analyze', 'b.csv', '--column', 'text', '--prefixes', '--format', 'jsonl'], {
    files: { 'b.csv': input },
  });
  expect(records.map(({ scores }) => Math.round(1.5 * scores.valence))).toEqual([1, -1, 1, -1]);
  expect(records.map(({ prefixes }) => prefixes.at(-1).end)).toEqual([5, 4, 3, 2]);
});

it.each(['csv', 'jsonl'])('sums up its own %s again with no model, as it would have', async (kind) => {
  const scored = join(scratchFolder(), `scored.${kind}`);
  const flags = ['--group-by', 'team', '--trend', 'when', '--respondent', 'id', '--no-quotes', '--format', 'jsonl'];
  const direct = await analyze('--column', 'team', ...flags, '-o', scored);
  const again = await runCli(['summarize', scored, ...flags], { env: { UNDERTONE_HOME: scratchFolder() } });
  expect(new Set(direct.records.map(({ column }) => column))).toEqual(new Set([undefined, 'text', 'team']));
  expect(again.records).toEqual(direct.records);
  const { records } = await analyze('--group-by', 'team', '--findings', '--format', 'jsonl');
  expect(records[0]).toMatchObject({ kind: 'difference', group: '=Cross', value: 1, against: 0 });
});

it('exports with the text as text, and with a record of how', async () => {
  const [html, csv] = ['r.html', 'r.csv'].map((name) => join(scratchFolder(), name));
  await analyze('--group-by', 'team', '--trend', 'when', '--report', html, '--report', csv);
  const { readerHash, settings, methods } = JSON.parse(readFileSync(`${csv}.meta.json`, 'utf8'));
  expect(settings).toMatchObject({ column: 'text', groupBy: 'team', period: 'month', seed: 0 });
  expect(methods).toMatch(/Of 25 rows, 24 were scored.*leave out the model's own error/);
  expect(readFileSync(html, 'utf8')).toContain(readerHash);
  expect(readFileSync(html, 'utf8')).not.toMatch(/<b>|<script/);
  const text = readFileSync(csv, 'utf8');
  expect(text).toMatch(/^\uFEFFgroup,/);
  expect(parsed(text.slice(1)).map(({ group }) => group)).toContain("'=Cross");
});

it('resumes a killed run, and ends with the same file', async () => {
  // These are three chunks. A chunk's rows that have the same text are read once.
  const folder = writeFiles(scratchFolder(), {
    'a.csv': `text\n${Array.from({ length: 900 }, (_, at) => `Fine ${Math.floor(at / 15)}`).join('\n')}`,
  });
  const [whole, resumed] = ['whole.jsonl', 'resumed.jsonl'].map((name) => join(folder, name));
  const args = (output) => ['analyze', join(folder, 'a.csv'), '--column', 'text', '-o', output];
  const killer = `setInterval(() => {
    if (require('node:fs').statSync(${JSON.stringify(`${resumed}.journal`)}, { throwIfNoEntry: false })?.size > 1000) process.kill(process.pid, 'SIGKILL');
  }).unref();`;
  await runCli(args(resumed), { files: { 'killer.cjs': killer }, nodeArgs: ['--require', './killer.cjs'] });
  expect(existsSync(resumed)).toBe(false);
  expect(JSON.parse(readFileSync(`${resumed}.meta.json`, 'utf8')).finished).toBe(false);
  appendFileSync(`${resumed}.journal`, '{"row":');
  expect((await undertone(args(resumed))).stderr).toContain('Resuming');
  await undertone(args(whole));
  expect(readFileSync(resumed, 'utf8')).toBe(readFileSync(whole, 'utf8'));
  expect([JSON.parse(readFileSync(`${resumed}.meta.json`, 'utf8')), existsSync(`${resumed}.journal`)]).toMatchObject([
    { finished: true, rows: 900 },
    false,
  ]);
});

it('draws a blind sample, and tells agreement from its opposite', async () => {
  const sample = join(scratchFolder(), 'sample.csv');
  const draw = () =>
    undertone(
      [
        'validate',
        'draw',
        'a.csv',
        '--column',
        'text',
        '--size',
        '22',
        '--emotions',
        'valence,annoyance',
        '-o',
        sample,
      ],
      { files },
    );
  await draw();
  const rows = parsed(readFileSync(sample, 'utf8'));
  expect([rows.length, Object.keys(rows[0]), rows[0].valence]).toEqual([
    22,
    ['row', 'text', 'valence', 'annoyance'],
    '',
  ]);
  writeFileSync(
    sample,
    Papa.unparse(
      rows.map(({ text }) => ({
        text,
        valence: /loved/.test(text) ? 5 : 1,
        annoyance: /loved/.test(text) ? 'yes' : 'no',
      })),
    ),
  );
  const { records } = await undertone(['validate', 'check', sample, '--format', 'jsonl']);
  expect(records).toMatchObject([
    { emotion: 'valence', measure: 'auc', rows: 22, value: 1 },
    { emotion: 'annoyance', value: 0 },
  ]);
  const summary = ['--emotions', 'valence', '--group-by', 'team'];
  expect((await analyze(...summary)).stdout).toContain('own coding of 22 of these answers, valence had an AUC of 1.00');
  expect((await analyze(...summary, '--context', 'off')).stdout).not.toContain('own coding');
  const other = await undertone(['analyze', 'a.csv', '--column', 'id', ...summary], { files });
  expect(other.stdout).toMatch(/^(?![^]*own coding)[^]*Methods/);
  expect((await draw()).stderr).toContain('may be your own work');
});
