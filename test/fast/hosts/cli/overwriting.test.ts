import { existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkOutputs } from '../../../../src/hosts/cli/overwriting';
import { callCli } from '../../../support/call-cli';
import { scratchFolder } from '../../../support/models';
import { folderWith } from '../../../support/run-cli';

const files = { 'a.md': 'Fine.', 'rows.csv': 'answer,team\nIt was lovely.,A\n' };
const undertone = (...args) => callCli(args, { files, env: { UNDERTONE_HOME: scratchFolder() } });
const RELEASED_RECORD = JSON.stringify({ format: 1, version: '0.1.0', finished: true, settings: {} });
const SUMMARY = ['analyze', 'rows.csv', '--column', 'answer', '--offline'];

it.each([
  [['--report', 'nowhere/a.html'], 'its folder does not exist'],
  [['--report', `${'a'.repeat(300)}.html`], 'cannot be written'],
  [['-o', '.'], 'it is a folder'],
  [['-o', 'results/'], 'it is a folder'],
  [['-o', 'a.csv', '--report', './a.csv'], 'named twice'],
  [['-o', '-', '--group-by', 'team'], '--report'],
])('refuses %j before any model is looked for', async (flags, cause) => {
  expect(await undertone(...SUMMARY, ...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

it.runIf(existsSync('/dev/null'))('never puts a file in the place of a device', async () => {
  await expect(checkOutputs(['/dev/null'], [], { force: true })).rejects.toThrow('-o -');
});

it("takes a released record's word, unless the file was saved again later", async () => {
  const path = join(folderWith({ 'a.csv': 'row\n1\n', 'a.csv.meta.json': RELEASED_RECORD }), 'a.csv');
  const now = new Date();
  utimesSync(`${path}.meta.json`, now, now);
  await checkOutputs([path], [], {});
  utimesSync(path, now, new Date(Number(now) + 60_000));
  await expect(checkOutputs([path], [], {})).rejects.toThrow('has changed since');
});

it.each([{ 'a.csv': 'mine' }, {}])(
  "neither trusts nor replaces another program's .meta.json, beside %j",
  async (own) => {
    const folder = folderWith({ ...own, 'a.csv.meta.json': '{"format": 1, "finished": true}' });
    const before = readdirSync(folder);
    await expect(checkOutputs([join(folder, 'a.csv')], [], {})).rejects.toThrow('may be your own work');
    expect(readdirSync(folder)).toEqual(before);
  },
);

it('draws a sample over another only by force, or to standard output', async () => {
  const path = join(folderWith({ 'sample.csv': 'my codes' }), 'sample.csv');
  const draw = (...flags) => undertone('validate', 'draw', 'rows.csv', '--column', 'answer', '-o', ...flags);
  expect([(await draw(path)).status, readFileSync(path, 'utf8')]).toEqual([2, 'my codes']);
  expect((await draw(path, '--force')).status).toBe(0);
  expect((await draw(path)).status).toBe(2);
  expect(`\uFEFF${(await draw('-')).stdout}`).toBe(readFileSync(path, 'utf8'));
});
