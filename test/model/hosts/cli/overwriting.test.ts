import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../support/run-cli';
import { undertone } from '../../shared-models';

const MINE = 'A chapter that took a year.\n';
const INPUTS = { 'two.md': 'She laughed. He wept.\n', 'rows.csv': 'answer\nLovely.\nAwful.\n' };

it.each([
  ['one.md', ['analyze', 'two.md', '-o']],
  ['index.html', ['report', 'two.md', '-o']],
  ['cover.svg', ['report', 'two.md', '-o']],
  ['coded.csv', ['analyze', 'rows.csv', '--column', 'answer', '-o']],
  ['notes.html', ['analyze', 'rows.csv', '--column', 'answer', '--report']],
])("leaves the user's %s alone unless forced, and replaces its own", async (name, args) => {
  const path = join(folderWith({}), name);
  const run = (...more) => undertone([...args, path, ...more], { files: INPUTS });
  writeFileSync(path, MINE);
  expect(await run()).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(path, 'utf8')).toBe(MINE);
  expect((await run('--force')).status).toBe(0);
  expect(readFileSync(path, 'utf8')).not.toBe(MINE);
  expect((await run()).status).toBe(0);
});

it.each(['analyze', 'report'])('leaves a file of %s alone once the user has edited it', async (command) => {
  const path = join(folderWith({}), 'scores.csv');
  const run = () => undertone([command, 'two.md', '-o', path], { files: INPUTS });
  await run();
  appendFileSync(path, 'my note\n');
  expect(await run()).toMatchObject({ status: 2, stderr: expect.stringContaining('has changed since') });
  expect(readFileSync(path, 'utf8')).toContain('my note');
  expect(readdirSync(dirname(path))).toEqual(['scores.csv', 'scores.csv.meta.json']);
});

it.each([['analyze two.md --format jsonl'], ['analyze rows.csv --column answer --format csv'], ['report two.md']])(
  'takes -o - for standard output: %s',
  async (line) => {
    const run = (...more) => undertone([...line.split(' '), ...more], { files: INPUTS });
    const { status, stdout } = await run('-o', '-');
    expect([status, stdout]).toEqual([0, (await run()).stdout]);
    expect(stdout).toMatch(/wept|Lovely|Whole book/);
  },
);

it('gives -o - the rows alone, when the summary has a file', async () => {
  const page = join(folderWith({}), 'summary.html');
  const args = ['analyze', 'rows.csv', '--column', 'answer', '--format', 'jsonl', '-o', '-', '--report', page];
  expect((await undertone(args, { files: INPUTS })).records.map(({ row }) => row)).toEqual([1, 2]);
  expect(readFileSync(page, 'utf8')).toContain('<table');
});
