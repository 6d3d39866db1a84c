import { appendFileSync, chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, it } from 'vitest';
import { ResumeLog } from '../../../../src/models/store/resume-log';
import { scratchFolder } from '../../../support/models';
import { IS_ROOT, NOBODY } from '../../../support/new-user';

const answerTo = (step) => [{ joy: { score: step.length, quantiles: Float32Array.of(0, 0.1, 0.7).subarray(1) } }];

/** The steps that had to be worked out. */
async function run(path, steps) {
  const [log, worked] = [await ResumeLog.open(path), []];
  for (const step of steps)
    expect(await log.answer(step, async () => (worked.push(step), answerTo(step)))).toEqual(answerTo(step));
  await log.close();
  return worked;
}

it('works out only the steps that it lacks', async () => {
  const path = join(scratchFolder(), 'log');
  expect(await run(path, ['one', 'three'])).toEqual(['one', 'three']);
  expect(await run(path, ['one', 'four', 'three'])).toEqual(['four']);
  expect(await run(path, ['four', 'one'])).toEqual([]);
});

it('works out again a line that is damaged or cut short, and no other', async () => {
  const path = join(scratchFolder(), 'log');
  await run(path, ['one', 'three', 'eleven']);
  writeFileSync(path, readFileSync(path, 'utf8').replace('"score":5', '"score":9'));
  appendFileSync(path, '7 ["four",[{"jo');
  expect(await run(path, ['one', 'three', 'eleven', 'four'])).toEqual(['three', 'four']);
  expect(await run(path, ['three', 'four'])).toEqual([]);
});

it("reads the lines of a released store's answers", async () => {
  const path = join(scratchFolder(), 'log');
  const json = '[0,[{"chances":{"joy":0.5},"hundredth":0.001}]]';
  writeFileSync(path, `\n${crc32(json)} ${json}\n`);
  const log = await ResumeLog.open(path);
  expect(await log.answer(0, async () => [])).toEqual([{ chances: { joy: 0.5 }, hundredth: 0.001 }]);
  await log.close();
});

it.skipIf(process.platform === 'win32')('is done without in a store that the user cannot write to', async () => {
  const home = scratchFolder();
  chmodSync(home, 0o555);
  if (IS_ROOT) process.seteuid(NOBODY);
  expect(await ResumeLog.inStore(home, 'run').finally(() => IS_ROOT && process.seteuid(0))).toBeUndefined();
});
