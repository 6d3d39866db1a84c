/** What npm itself makes of the repository. It needs the registry, and rebuilds dist/, so it runs alone. */
import { exec, execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { ModelStore } from '../../src/models/store/model-store';
import { writeFiles } from '../support/git';
import { hubOf } from '../support/hub';
import { ROOT, scratchFolder } from '../support/models';

const PROGRAM = `
  import { createUndertone } from 'undertone';
  const [row] = await createUndertone().score(['I dread the morning.']);
  console.log(row.scores.valence);
`;

const shell = async (command, options) => (await promisify(exec)(command, options)).stdout.trim();

/** Installs into a new project, and scores there with an empty store. Gives the files that were asked of the hub. */
async function downloadsAfterInstalling(spec) {
  const cwd = writeFiles(scratchFolder(), { 'package.json': '{}', 'a.txt': 'We won at last!', 'a.mjs': PROGRAM });
  await shell(`npm install --no-audit --no-fund "${spec}"`, { cwd });
  const { endpoint, requests } = await hubOf(new ModelStore().backboneFolder('small'));
  const options = { cwd, env: { ...process.env, UNDERTONE_HOME: scratchFolder(), HF_ENDPOINT: endpoint } };
  const record = JSON.parse(await shell('npx --no undertone analyze a.txt --format jsonl', options));
  expect(record.scores.valence).toBeGreaterThan(0.3);
  expect(Number((await promisify(execFile)(process.execPath, ['a.mjs'], options)).stdout)).toBeLessThan(-0.3);
  return requests;
}

it('scores from the tarball with no download', async () => {
  const folder = scratchFolder();
  await shell(`npm pack --pack-destination "${folder}"`, { cwd: ROOT });
  expect(existsSync(join(ROOT, 'models', 'converted'))).toBe(false);
  expect(await downloadsAfterInstalling(join(folder, readdirSync(folder)[0]))).toEqual([]);
});

it('fetches, converts and scores from the Git URL of the last commit', async () => {
  const commit = await shell('git rev-parse HEAD', { cwd: ROOT });
  expect(await downloadsAfterInstalling(`git+${pathToFileURL(ROOT).href}#${commit}`)).toContain('model.safetensors');
});
