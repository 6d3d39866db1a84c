import { existsSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { filesUnder } from '../../../../src/models/store/disk';
import { scratchFolder, storeOfItsOwn, testEngine } from '../../../support/models';
import { startWorker, VIEW } from '../../../support/workers';

const SECRET = 'Quillfeather';
const TEXT = `${SECRET} opened the door.`;

/** Notes that it was loaded, every way out that is tried, and all that is printed. */
const SPY = `
  const note = (line) => require('node:fs').appendFileSync(__dirname + '/seen', line + '\\n');
  if (require('node:worker_threads').isMainThread) note('watching');
  const refuse = (name) => () => { note(name); throw new Error(name); };
  globalThis.fetch = refuse('fetch');
  require('node:net').Socket.prototype.connect = refuse('connect');
  require('node:dgram').createSocket = refuse('datagram');
  require('node:dns').lookup = refuse('lookup');
  process.stdout.write = process.stderr.write = (text) => note('printed ' + text);`;

/** A socket that native code opens would pass the spy. */
function networkSocketsOf(pid) {
  if (process.platform !== 'linux') return [];
  const tables = ['tcp', 'tcp6', 'udp', 'udp6'].map((name) => `/proc/${pid}/net/${name}`).filter(existsSync);
  const inodes = tables.flatMap((path) =>
    readFileSync(path, 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/\s+/)[9]),
  );
  return readdirSync(`/proc/${pid}/fd`)
    .map((name) => readlinkSync(`/proc/${pid}/fd/${name}`))
    .filter((target) => inodes.some((inode) => target === `socket:[${inode}]`));
}

it('scores and rewrites with no connection, nothing printed, and no text on disk', async () => {
  await testEngine().prepare('generator', 'small');
  await testEngine().prepare('scorer', 'small');
  const [store, spy, elsewhere] = [storeOfItsOwn(), scratchFolder(), scratchFolder()];
  writeFileSync(join(spy, 'spy.cjs'), SPY);
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(join(spy, 'spy.cjs'))}`);
  for (const name of ['HOME', 'XDG_CACHE_HOME', 'TMPDIR']) vi.stubEnv(name, elsewhere);
  const [reading, writing] = [await startWorker('scorer', store), await startWorker('generator', store)];

  const document = { uri: 'a', version: 1, ...VIEW };
  await reading.call('load', {});
  await reading.call('open', { ...document, format: 'text', text: TEXT });
  expect(await reading.call('sentenceAt', { ...document, offset: 3 })).toMatchObject([{ view: { text: TEXT } }]);
  expect(await reading.call('arc', document)).toMatchObject({ waiting: 0 });
  const target = { emotion: 'anxiety', tail: 'upper', alpha: 0.05, count: 2, seed: 0 };
  const request = { kind: 'rewrite', source: TEXT, format: 'text', options: {}, target, writer: 'small' };
  expect((await writing.call('propose', request)).candidates[0].text).toContain(SECRET);

  expect(readFileSync(join(spy, 'seen'), 'utf8')).toBe('watching\nwatching\n');
  expect([reading, writing].flatMap(({ pid }) => networkSocketsOf(pid))).toEqual([]);
  expect(readdirSync(elsewhere)).toEqual([]);
  const kept = (await filesUnder(store.home)).filter(({ bytes }) => bytes > 0);
  expect(kept.map(({ name }) => name)).toEqual(['scores/v2/recent']);
  expect(readFileSync(join(store.home, 'scores', 'v2', 'recent')).includes(SECRET)).toBe(false);
});
