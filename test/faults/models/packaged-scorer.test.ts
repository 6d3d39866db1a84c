import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { addPackagedScorer } from '../../../scripts/steps/scorer';
import { ModelMissingError } from '../../../src/base/errors';
import { ADAPTER_FILE, PackagedScorer, packagedFolderOf, RECORD_FILE } from '../../../src/models/store/packaged-scorer';
import { scratchFolder } from '../../support/models';
import { runCli, WITHOUT_NETWORK } from '../../support/run-cli';
import { TINY, tinyEngine, tinyHub, tinyStore } from '../tiny';

afterEach(() => vi.unstubAllEnvs());

/** A clone that packaging has left its scorer in. `change` alters the trained files after conversion. */
async function packedClone(change = () => {}) {
  const [root, temporary, store] = [scratchFolder(), scratchFolder(), tinyStore()];
  const scorerFolder = join(root, 'models', 'reader');
  cpSync(TINY.scorerFolder, scorerFolder, { recursive: true });
  change(scorerFolder);
  await store.import(TINY.backboneFolder);
  await addPackagedScorer(tinyEngine(store), scorerFolder);
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temporary);
  const open = async () => (await tinyEngine(tinyStore(), { scorerFolder, mayConvert: false }).openScorer()).close();
  return { root, temporary, store, scorerFolder, folder: packagedFolderOf(scorerFolder), open };
}

async function installed(change) {
  const clone = await packedClone(change);
  rmSync(join(clone.scorerFolder, ADAPTER_FILE));
  return clone;
}

const editJson = (path, edit) => writeFileSync(path, JSON.stringify(edit(JSON.parse(readFileSync(path, 'utf8')))));

const DAMAGES = {
  'one bit changed': (path) => {
    const bytes = readFileSync(path);
    bytes[bytes.length - 1] ^= 1;
    writeFileSync(path, bytes);
  },
  'cut short': (path) => truncateSync(path, 10),
  missing: (path) => rmSync(path),
};

describe('a packaged scorer', () => {
  it.each(Object.keys(DAMAGES))('asks to be installed again with any file %s, though it ran before', async (kind) => {
    const { scorerFolder, folder, open } = await installed();
    const paths = [scorerFolder, folder].flatMap((each) => readdirSync(each).map((name) => join(each, name)));
    expect(paths.length).toBeGreaterThan(8);
    for (const path of paths) {
      await open();
      const sound = readFileSync(path);
      DAMAGES[kind](path);
      await expect(open(), path).rejects.toThrow(/Install (it|Undertone) again/);
      writeFileSync(path, sound);
    }
  });

  it('is read in full once after the machine starts, and every time where that cannot be noted', async () => {
    const { scorerFolder, temporary } = await installed();
    const isRead = () => new PackagedScorer(scorerFolder).openChecked(async (isUntried) => isUntried);
    expect([await isRead(), await isRead()]).toEqual([true, false]);
    const beforeBoot = Date.now() / 1000 - uptime() - 60;
    utimesSync(join(temporary, readdirSync(temporary)[0]), beforeBoot, beforeBoot);
    expect([await isRead(), await isRead()]).toEqual([true, false]);
    rmSync(temporary, { recursive: true });
    expect([await isRead(), await isRead()]).toEqual([true, true]);
  });

  it('is refused by another version of the code', async () => {
    const { folder, open } = await installed();
    editJson(join(folder, RECORD_FILE), (record) => ({ ...record, key: record.key.replace(/-v\d+/, '-v0') }));
    await expect(open()).rejects.toThrow('made for another version. Install Undertone again');
  });

  it("is refused, at every start, on a CPU where it does not give PyTorch's scores", async () => {
    const shifted = (scores) => Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, score + 0.2]));
    const { open } = await installed((scorerFolder) =>
      editJson(join(scorerFolder, 'probes.json'), (all) => all.map((one) => ({ ...one, scores: shifted(one.scores) }))),
    );
    for (let start = 0; start < 2; start++) await expect(open()).rejects.toThrow('On this CPU');
  });

  it('is never used by the clone that it was left in', async () => {
    await expect((await packedClone()).open()).rejects.toThrow(ModelMissingError);
  });
});

describe('a packaged command line', () => {
  async function packagedCli(env) {
    const { root, store } = await installed();
    cpSync(TINY.dist, join(root, 'dist'), { recursive: true });
    return { store, run: (args, options) => runCli(args, { env, dist: join(root, 'dist'), ...options }) };
  }

  it("gives a clone's scores and provenance, offline, with a store that cannot be made", async () => {
    const { store, run } = await packagedCli({ UNDERTONE_HOME: join(TINY.backboneFolder, 'config.json', 'store') });
    const options = { ...WITHOUT_NETWORK, files: { ...WITHOUT_NETWORK.files, 'a.txt': 'We won. I wept.' } };
    const inClone = { ...options, dist: TINY.dist, env: { UNDERTONE_HOME: store.home } };
    for (const command of ['analyze', 'report']) {
      const args = [command, 'a.txt', '--format', 'csv'];
      const outcome = await run(args, options);
      expect(outcome).toMatchObject({ status: 0, stdout: expect.stringContaining('I wept.') });
      expect(outcome).toEqual(await runCli(args, inClone));
    }
    const [packaged, cloned] = [await run(['models']), await runCli(['models'], inClone)].map(({ stdout }) =>
      /^(Reader .*), (.*)/m.exec(stdout).slice(1),
    );
    expect([packaged, cloned[1]]).toEqual([[cloned[0], 'in this package'], 'made from the small model']);
  });

  it('fetches the small model as a writer, and scores on when that is removed', async () => {
    const [{ endpoint }, fetched] = [await tinyHub(), tinyStore()];
    const { run } = await packagedCli({ UNDERTONE_HOME: fetched.home, HF_ENDPOINT: endpoint });
    const writing = await run(['complete', 'It was', '--emotion', 'joy', '--offline']);
    expect(writing).toMatchObject({ status: 1, stderr: expect.stringContaining('undertone models fetch small') });
    expect(await run(['models', 'fetch'])).toMatchObject({ status: 0, stderr: expect.stringContaining('as a writer') });
    expect(existsSync(await tinyEngine(fetched, { mayConvert: false }).prepare('generator', 'small'))).toBe(true);
    await run(['models', 'remove', 'small']);
    const { records } = await run(['analyze', '-', '--offline', '--format', 'jsonl'], { input: 'Fine.' });
    expect([await fetched.has('small'), records.length]).toEqual([false, 1]);
  });
});
