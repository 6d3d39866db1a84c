import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
