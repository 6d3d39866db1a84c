import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { learnedPath } from '../../../../src/models/store/learned-emotions';
import { EXAMPLES, EXAMPLES_CSV, PLAIN, WISTFUL } from '../../../support/examples';
import RELEASED from '../../../support/fixtures/nostalgic.emotion.json';
import { writeFiles } from '../../../support/git';
import { scratchFolder, storeOfItsOwn } from '../../../support/models';
import { undertone } from '../../shared-models';
import { shortenCorpus } from '../../short-corpus';

const LEARN = ['learn', 'a.csv', '--label', 'mood'];
const files = { 'a.csv': EXAMPLES_CSV, 'a.md': `${WISTFUL} ${PLAIN}\n` };

it('learns an emotion that then works in bands, reports and rewrites', async () => {
  shortenCorpus();
  const run = (store, ...args) => undertone(args, { files, env: { UNDERTONE_HOME: store.home } });
  const [first, second] = [storeOfItsOwn(), storeOfItsOwn()];
  const file = join(scratchFolder(), 'n.emotion.json');
  const { stdout } = await run(first, ...LEARN, '--positive', 'nostalgic', '-o', file);
  expect(stdout).toMatch(/^AUC (1\.00|0\.9\d) .* on 60 examples\. Chance is 0\.50/);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ format: 1, name: 'nostalgic', examples: EXAMPLES });

  expect((await run(second, 'learn', file)).status).toBe(0);
  const asked = ['a.md', '--emotions', 'nostalgic', '--format', 'jsonl'];
  const { records } = await run(second, 'analyze', ...asked, '--prefixes');
  const [wistful, plain] = records.map(({ scores }) => scores.nostalgic);
  expect(wistful).toBeGreaterThan(plain + 0.3);
  expect(records[0].prefixes[0].quantiles.nostalgic).toHaveLength(10);
  expect((await run(second, 'report', ...asked)).records[0].scores.nostalgic).toBeCloseTo(wistful, 3);
  const [{ scores, candidates }] = (
    await run(second, 'complete', 'We sat and', '--emotion', 'nostalgic', '--writer', 'small', '--format', 'jsonl')
  ).records;
  expect(candidates[0].scores.nostalgic).toBeGreaterThan(scores.nostalgic);

  expect((await run(second, 'learn', file, '-o', '-')).stdout).toBe(readFileSync(file, 'utf8'));
  const path = learnedPath(second.home, 'nostalgic');
  const other = JSON.stringify({ format: 1, name: 'nostalgic', examples: EXAMPLES.slice(1) });
  writeFileSync(path, other);
  expect(await run(second, 'learn', file)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(path, 'utf8')).toBe(other);
  expect((await run(second, 'learn', file, '--force')).status).toBe(0);

  expect((await run(second, 'emotions')).stdout).toMatch(/^nostalgic\tlearned: AUC/m);
  await run(second, 'emotions', 'remove', 'nostalgic');
  expect((await run(second, 'analyze', ...asked)).stderr).toMatch(/no emotion "nostalgic"/);
});

it('fits a released emotion again unasked, and lets it keep a name that is now built in', async () => {
  const name = 'tension';
  shortenCorpus();
  const { home } = storeOfItsOwn();
  const released = { ...RELEASED, name };
  writeFiles(home, { [`emotions/${name}.emotion.json`]: JSON.stringify(released) });
  const run = (...args) => undertone(args, { files, env: { UNDERTONE_HOME: home } });
  const installed = () => JSON.parse(readFileSync(learnedPath(home, name), 'utf8'));
  await run('analyze', 'a.md');
  expect(installed()).toEqual(released);

  const [wistful, plain] = (await run('analyze', 'a.md', '--emotions', name, '--format', 'jsonl')).records;
  expect(wistful.scores[name]).toBeGreaterThan(plain.scores[name] + 0.3);
  expect(installed().readerHash).not.toBe(released.readerHash);
  expect(installed().examples).toEqual(released.examples);
  expect((await run('emotions')).stdout.match(/^tension.{9}/gm)).toEqual(['tension\tlearned:']);
});
