import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { learnedPath } from '../../../../src/models/store/learned-emotions';
import { ModelStore } from '../../../../src/models/store/model-store';
import RELEASED from '../../../support/fixtures/nostalgic.emotion.json';
import { writeFiles } from '../../../support/git';
import { scratchFolder } from '../../../support/models';
import { environmentOf, IS_ROOT, NOBODY } from '../../../support/new-user';
import { DIST } from '../../../support/workers';
import { runTinyCli, TINY } from '../../tiny';

const asNobody = (args, options) =>
  spawnSync(process.execPath, args, { uid: NOBODY, gid: NOBODY, encoding: 'utf8', ...options });

/** The clone or Node may be in root's own folder. */
const canSwitchUser = IS_ROOT && asNobody([join(DIST, 'cli.js'), '--version']).status === 0;

it.runIf(canSwitchUser)("serves another user from a store that root prepared, but for root's text", async () => {
  const [store, home] = [scratchFolder(), writeFiles(scratchFolder(), { 'a.txt': 'We won. I wept.' })];
  for (const folder of [store, dirname(TINY.dist)]) chmodSync(folder, 0o755);
  chownSync(home, NOBODY, NOBODY);
  const env = { ...process.env, ...environmentOf(home), UNDERTONE_HOME: store };
  await runTinyCli(['models', 'import', TINY.backboneFolder], { env });
  await runTinyCli(['report', join(home, 'a.txt')], { env });
  await new ModelStore({ home: store }).emotions.install(RELEASED);
  const run = (...args) => asNobody([join(TINY.dist, 'cli.js'), ...args], { cwd: home, env });

  for (const command of ['analyze', 'report'])
    expect(run(command, 'a.txt', '--offline', '--format', 'csv')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('I wept.'),
    });
  expect(run('analyze', 'a.txt', '--emotions', 'nostalgic').stderr).toContain('private to another user');
  expect(statSync(join(store, 'scores', 'v2', 'recent')).mode & 0o077).toBe(0);
  chmodSync(learnedPath(store, 'nostalgic'), 0o644);
  expect(run('emotions').stdout).toContain('nostalgic\tlearned');
  // What this user learns cannot go into the store.
  expect(/^Data +(.*)/m.exec(run('models').stdout)[1]).toContain(home);
});

it.runIf(process.platform === 'linux')(
  'moves an emotion out of the cache once, when commands start together',
  async () => {
    const text = JSON.stringify(RELEASED);
    const home = writeFiles(scratchFolder(), { 'cache/undertone/emotions/nostalgic.emotion.json': text });
    const runs = await Promise.all([1, 2, 3].map(() => runTinyCli(['emotions'], { env: environmentOf(home) })));
    for (const { stdout } of runs) expect(stdout).toContain('nostalgic\tlearned');
    expect(runs.filter(({ stderr }) => stderr.includes('is now kept in'))).toHaveLength(1);
    expect(readFileSync(learnedPath(join(home, 'data', 'undertone'), 'nostalgic'), 'utf8')).toBe(text);
  },
);
