import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesUnder } from '../../../src/models/store/disk';
import { isGraphIntact } from '../../../src/models/store/graph-cache';
import { ModelStore } from '../../../src/models/store/model-store';
import { runCli } from '../../support/run-cli';
import { hubOfRealModel } from '../../support/hub';
import { scratchFolder } from '../../support/models';
import { DIST, VIEW, rain, startWorker } from '../../support/workers';

const TEXT = 'We won at last! I dread the morning.';
const FILES = ['config.json', 'model.safetensors', 'tokenizer.json'];

it('serves two windows and the command line that start on it empty, with one download', async () => {
  const { endpoint, requests } = await hubOfRealModel();
  const home = scratchFolder();
  const window = async () => {
    const store = new ModelStore({ home, endpoint });
    await store.fetch('small');
    await (await startWorker('task', store)).call('prepare', { role: 'scorer', size: 'small' });
    const reading = await startWorker('scorer', store);
    await reading.call('load', {});
    await reading.call('open', { uri: 'a', version: 1, format: 'text', text: TEXT });
    return (await reading.call('arc', { uri: 'a', version: 1, ...VIEW })).scores;
  };
  const [one, other, { records }] = await Promise.all([
    window(),
    window(),
    runCli(['analyze', '-', '--format', 'jsonl'], {
      input: TEXT,
      env: { UNDERTONE_HOME: home, HF_ENDPOINT: endpoint },
    }),
  ]);
  expect(one).toEqual(other);
  expect(one).toEqual(records.map(({ scores }) => expect.closeTo(scores.valence, 3)));
  expect(requests.sort()).toEqual(FILES);
  expect(await filesUnder(join(home, 'locks'))).toEqual([]);
});

it('gives the same results after each of its files is corrupted', async () => {
  const { endpoint } = await hubOfRealModel();
  const home = scratchFolder();
  const run = async (text) => {
    const options = { files: { 'a.txt': text }, env: { UNDERTONE_HOME: home, HF_ENDPOINT: endpoint } };
    const { status, records } = await runCli(['report', 'a.txt', '--format', 'jsonl'], options);
    return { status, records: records.slice(0, 2) };
  };
  const sound = await run(TEXT);
  expect(sound.records).toHaveLength(2);
  const names = (await filesUnder(home)).map(({ name }) => name);
  expect(names.map((name) => basename(name))).toEqual(
    expect.arrayContaining([...FILES, 'model.onnx', 'weights.bin', 'embeddings.bin', 'recent', 'layout-version']),
  );
  const corrupt = (name) => {
    const bytes = readFileSync(join(home, name));
    const start = name.endsWith('recent') ? 20 : bytes.length >> 1;
    writeFileSync(join(home, name), bytes.fill(0xa5, start, start + Math.ceil(bytes.length / 100)));
  };
  // Each of these costs a conversion, so they are mended together. A graph's are first seen to be noticed one by one.
  const costly = names.filter((name) => /^(?:graphs|models)/.test(name));
  for (const name of costly.filter((each) => each.startsWith('graphs'))) {
    const [path, kept] = [join(home, name), readFileSync(join(home, name))];
    expect(await isGraphIntact(dirname(path)), name).toBe(true);
    corrupt(name);
    expect(await isGraphIntact(dirname(path)), name).toBe(false);
    writeFileSync(path, kept);
  }
  const groups = [costly, ...names.filter((name) => !costly.includes(name)).map((name) => [name])];
  for (const [index, group] of groups.entries()) {
    group.forEach(corrupt);
    // With a sentence that is new, the cache is not enough.
    expect(await run(`${TEXT} It was day ${index}.`), group.join()).toEqual(sound);
  }
  expect(await new ModelStore({ home }).verify('small')).toBe(true);
}, 400_000);

const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', DIST]).status === 0;

describe.runIf(canMount)('on a disk that fills', () => {
  /** Runs the command line with a disk of `size` at `disk`, and again once the disk has grown. */
  function beforeAndAfter(size, args, env) {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'a.txt'), rain(200));
    const script = `mkdir disk && mount -t tmpfs -o size=${size} none disk
      "$@"; echo "status $?"; mount -o remount,size=600m disk
      "$@"; echo "status $?"; cat disk/*.jsonl | wc -l`;
    const { stdout, stderr } = spawnSync(
      'unshare',
      ['-rm', 'sh', '-c', script, '-', process.execPath, join(DIST, 'cli.js'), ...args],
      {
        cwd,
        env: { ...process.env, ...env },
        encoding: 'utf8',
      },
    );
    expect(readdirSync(cwd).sort()).toEqual(['a.txt', 'disk']);
    return { stdout, stderr };
  }

  it.each([
    ['copying', '100m'],
    ['task', '300m'],
  ])('says so while %s the model, and goes on once there is room', (_, size) => {
    const args = ['models', 'import', new ModelStore().backboneFolder('small')];
    const { stdout, stderr } = beforeAndAfter(size, args, { UNDERTONE_HOME: 'disk' });
    expect(stdout).toMatch(/^status 1\nstatus 0\n/);
    expect(stderr).toMatch(/undertone: The disk that holds .*disk is full[^]*is ready/);
  });

  it('says so while writing results, and loses or doubles none', () => {
    const { stdout, stderr } = beforeAndAfter('200k', ['analyze', 'a.txt', '--prefixes', '-o', 'disk/a.jsonl']);
    expect(stdout).toMatch(/^status 1\nstatus 0\n *200\n$/);
    expect(stderr).toMatch(/undertone: .*no space left/);
  });
});
