import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../../support/run-cli';
import { rain } from '../../../support/workers';
import { runTinyCli, TINY, tinyHub, tinyStore } from '../../tiny';

/** Kills its own process once some of the run is in the journal. */
const KILLER = `const { statSync } = require('node:fs');
  setInterval(() => statSync(process.env.JOURNAL, { throwIfNoEntry: false })?.size > 1000 && process.kill(process.pid, 'SIGKILL')).unref();`;

async function storeWithModel() {
  const store = tinyStore();
  await store.import(TINY.backboneFolder);
  return { UNDERTONE_HOME: store.home };
}

it('refuses a second run on an output that is being written', async () => {
  // The first run waits for its model until the second has had its answer.
  let answer;
  const { server, endpoint } = await tinyHub(new Promise((resolve) => (answer = resolve)));
  const folder = folderWith({ 'a.txt': rain(3) });
  const env = { UNDERTONE_HOME: tinyStore().home, HF_ENDPOINT: endpoint };
  const analyze = (emotion) =>
    runTinyCli(['analyze', join(folder, 'a.txt'), '--emotions', emotion, '-o', join(folder, 'a.csv')], { env });
  const first = analyze('joy');
  await once(server, 'request');
  expect(await analyze('fear')).toMatchObject({ status: 2, stderr: expect.stringContaining('Another run is writing') });
  answer();
  expect((await first).status).toBe(0);
  expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toMatch(/^file,start,end,line,text,joy,.*\n(?:.*rained.*\n){3}$/);
  expect(readdirSync(folder)).toEqual(['a.csv', 'a.csv.meta.json', 'a.txt']);
});

it('keeps the earlier result and its record through a killed run, and then resumes', async () => {
  const folder = folderWith({ 'a.txt': rain(3), 'b.txt': rain(1500) });
  const output = join(folder, 'out.jsonl');
  const env = { ...(await storeWithModel()), JOURNAL: `${output}.journal` };
  const analyze = (name, options) => runTinyCli(['analyze', join(folder, name), '-o', output], { env, ...options });
  const written = () => [output, `${output}.meta.json`].map((path) => readFileSync(path, 'utf8'));
  await analyze('a.txt');
  const earlier = written();
  const killed = await analyze('b.txt', { files: { 'killer.cjs': KILLER }, nodeArgs: ['--require', './killer.cjs'] });
  expect(killed.status).not.toBe(0);
  expect(written()).toEqual(earlier);
  expect((await analyze('b.txt')).stderr).toContain('Resuming');
  const [rows, record] = written();
  expect([rows.match(/\n/g).length, JSON.parse(record)]).toMatchObject([1500, { finished: true, rows: 1500 }]);
  expect(readdirSync(folder)).toEqual(['a.txt', 'b.txt', 'out.jsonl', 'out.jsonl.meta.json']);
});

it('finishes its file when nobody reads its summary or its messages, as after head', async () => {
  const cwd = folderWith({ 'a.csv': 'answer,team\nIt was lovely.,A\nIt was awful.,B\n' });
  const args = ['analyze', 'a.csv', '--column', 'answer', '--group-by', 'team', '-o', 'out.csv'];
  const env = { ...process.env, ...(await storeWithModel()) };
  const child = spawn(process.execPath, [join(TINY.dist, 'cli.js'), ...args], { cwd, env });
  onTestFinished(() => void child.kill());
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  expect((await once(child, 'exit'))[0]).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, 'out.csv.meta.json'), 'utf8'))).toMatchObject({ finished: true, rows: 2 });
  expect(readdirSync(cwd)).toEqual(['a.csv', 'out.csv', 'out.csv.meta.json']);
});

it('writes its report when nobody reads its rows', async () => {
  const cwd = folderWith({ 'a.csv': 'answer\nIt was lovely.\nIt was awful.\n' });
  const args = ['analyze', 'a.csv', '--column', 'answer', '-o', '-', '--report', 'out.html'];
  const env = { ...process.env, ...(await storeWithModel()) };
  const child = spawn(process.execPath, [join(TINY.dist, 'cli.js'), ...args], { cwd, env });
  onTestFinished(() => void child.kill());
  child.stdout.destroy();
  expect((await once(child, 'exit'))[0]).toBe(0);
  expect(readdirSync(cwd)).toContain('out.html');
});
