import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesUnder } from '../../../src/models/store/disk';
import { isGraphIntact } from '../../../src/models/store/graph-cache';
import { scratchFolder } from '../../support/models';
import { DIST, rain, VIEW } from '../../support/workers';
import { runTinyCli, startTinyWorker, TINY, tinyHub, tinyStore } from '../tiny';

const TEXT = 'We won at last! I dread the morning.';
const FILES = ['config.json', 'model.safetensors', 'tokenizer.json'];

it('serves two windows and the command line that start on it empty, with one download', async () => {
  // The command line asks first, and is answered once both windows wait for its download.
  const waiting = new Set();
  let answer;
  const { server, endpoint, requests } = await tinyHub(new Promise((resolve) => (answer = resolve)));
  const home = scratchFolder();
  const asked = once(server, 'request');
  const window = async () => {
    const store = tinyStore({ home, endpoint });
    const [task, reading] = [startTinyWorker('task', store), startTinyWorker('scorer', store)];
    await asked;
    await store.fetch('small', { onProgress: () => waiting.add(store).size === 2 && answer() });
    await task.call('prepare', { role: 'scorer', size: 'small' });
    await reading.call('load', {});
    await reading.call('open', { uri: 'a', version: 1, format: 'text', text: TEXT });
    return (await reading.call('arc', { uri: 'a', version: 1, ...VIEW })).scores;
  };
  const [one, other, { records }] = await Promise.all([
    window(),
    window(),
    runTinyCli(['analyze', '-', '--format', 'jsonl'], {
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
  const { endpoint } = await tinyHub();
  const home = scratchFolder();
  const run = async (text) => {
    const options = { files: { 'a.txt': text }, env: { UNDERTONE_HOME: home, HF_ENDPOINT: endpoint } };
    const { status, records } = await runTinyCli(['report', 'a.txt', '--format', 'jsonl'], options);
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
  // A damaged backbone is noticed only when a graph has to be made, so these are corrupted together.
  const modelFiles = names.filter((name) => /^(?:graphs|models)/.test(name));
  for (const name of modelFiles.filter((each) => each.startsWith('graphs'))) {
    const [path, kept] = [join(home, name), readFileSync(join(home, name))];
    expect(await isGraphIntact(dirname(path)), name).toBe(true);
    corrupt(name);
    expect(await isGraphIntact(dirname(path)), name).toBe(false);
    writeFileSync(path, kept);
  }
  const groups = [modelFiles, ...names.filter((name) => !modelFiles.includes(name)).map((name) => [name])];
  for (const [index, group] of groups.entries()) {
    group.forEach(corrupt);
    // With a sentence that is new, the cache is not enough.
    expect(await run(`${TEXT} It was day ${index}.`), group.join()).toEqual(sound);
  }
  expect(await tinyStore({ home }).verify('small')).toBe(true);
});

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
      ['-rm', 'sh', '-c', script, '-', process.execPath, join(TINY.dist, 'cli.js'), ...args],
      {
        cwd,
        env: { ...process.env, ...env },
        encoding: 'utf8',
      },
    );
    expect(readdirSync(cwd).sort()).toEqual(['a.txt', 'disk']);
    return { stdout, stderr };
  }

  const backboneBytes = TINY.manifest.small.files.reduce((sum, { bytes }) => sum + bytes, 0);

  it.each([
    ['copying', Math.round(backboneBytes / 2)],
    ['converting', Math.round(backboneBytes * 1.3)],
  ])('says so while %s the model, and goes on once there is room', (stage, size) => {
    const args = ['models', 'import', TINY.backboneFolder];
    const { stdout, stderr } = beforeAndAfter(size, args, { UNDERTONE_HOME: 'disk' });
    expect(stdout).toMatch(/^status 1\nstatus 0\n/);
    expect(stderr).toMatch(/undertone: The disk that holds .*disk is full[^]*is ready/);
    // The copy is checked once it is whole, just before the conversion.
    expect(/Checking[^]*is full/.test(stderr)).toBe(stage === 'converting');
  });

  it('says so while writing results, and loses or doubles none', async () => {
    const store = tinyStore();
    await store.import(TINY.backboneFolder);
    const args = ['analyze', 'a.txt', '--prefixes', '-o', 'disk/a.jsonl'];
    const { stdout, stderr } = beforeAndAfter('200k', args, { UNDERTONE_HOME: store.home });
    expect(stdout).toMatch(/^status 1\nstatus 0\n *200\n$/);
    expect(stderr).toMatch(/undertone: disk\/a\.jsonl could not be written: the disk is full\..* resumes[^]*Resuming/);
  });

  it.each([
    ['report', 'a.html'],
    ['analyze', 'a.jsonl'],
  ])('keeps what an earlier %s wrote', async (command, name) => {
    const store = tinyStore();
    await store.import(TINY.backboneFolder);
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'a.txt'), rain(200));
    // A little room is left, so the writing starts and is cut short.
    const script = `mkdir disk && mount -t tmpfs -o size=2m none disk && "$@" && cp -r disk before
      head -c 16k /dev/zero > disk/room; cat /dev/zero > disk/filler; rm disk/room
      "$@"; echo "status $?"; rm -f disk/filler disk/*.journal; diff -r before disk`;
    const args = [process.execPath, join(TINY.dist, 'cli.js'), command, 'a.txt', '-o', `disk/${name}`];
    const env = { ...process.env, UNDERTONE_HOME: store.home };
    const { stdout, stderr } = spawnSync('unshare', ['-rm', 'sh', '-c', script, '-', ...args], { cwd, env });
    expect(String(stdout)).toBe('status 1\n');
    expect(String(stderr)).toContain(`disk/${name} could not be written: the disk is full.`);
  });
});
