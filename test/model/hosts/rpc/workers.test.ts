import { cpSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { NO_PROJECT } from '../../../../src/documents/project/project';
import { WorkerProcess } from '../../../../src/hosts/rpc/worker-process';
import { KEY_SCENE, KEY_STATEMENTS } from '../../../support/examples';
import { SCORER_FOLDER, scratchFolder, testEngine } from '../../../support/models';
import { DIST, settingsOf, startWorker } from '../../../support/workers';

it.each([
  ['book', 'open', { title: 'a', project: NO_PROJECT, paths: [], changed: [], notices: [] }],
  ['table', 'run', { bytes: Buffer.from('text\nHello.'), name: 'a.csv', column: 'text', emotions: ['joy'] }],
])('names the cause and the remedy when a damaged install opens a %s', async (name, method, request) => {
  const scorerFolder = scratchFolder();
  cpSync(SCORER_FOLDER, scorerFolder, { recursive: true });
  truncateSync(join(scorerFolder, 'adapter.safetensors'), 100);
  const worker = new WorkerProcess(name, { ...settingsOf(testEngine().store), scorerFolder }, { folder: DIST });
  onTestFinished(() => worker.dispose());
  await expect(worker.call(method, request)).rejects.toThrow(/model files cannot be read \(.+\)\. Install it again/);
});

it('lets a rewrite go ahead of a scene that is being read, which then ends as it would have', async () => {
  await testEngine().prepare('generator', 'small');
  const worker = await startWorker('generator');
  const sentences = `${KEY_SCENE} `
    .repeat(3)
    .trim()
    .split(/(?<=\.) /);
  const request = { writer: 'small', scene: { sentences, characters: ['Mara'], statements: [KEY_STATEMENTS[0]] } };
  const target = { emotion: 'joy', tail: 'upper', alpha: 0.05, count: 1, seed: 0 };
  const events = [];
  const onPartial = () => {
    if (events.push('read') === 1)
      void worker
        .call('propose', { kind: 'complete', source: 'It was', target, writer: 'small' })
        .then(() => events.push('written'));
  };
  const interrupted = await worker.call('beliefs', request, { onPartial });
  expect([events.includes('written'), events.at(-1)]).toEqual([true, 'read']);
  const numbersOf = ({ evidence }) => evidence.flatMap(({ says, aware }) => [...says, ...aware].flat());
  const [resumed, whole] = [numbersOf(interrupted), numbersOf(await worker.call('beliefs', request))];
  // The scene is read again in other passes, and the generator's rounding depends on them.
  const gaps = whole.map((chance, at) => Math.abs(chance - resumed[at]));
  expect(resumed).toHaveLength(whole.length);
  expect(Math.max(...gaps)).toBeLessThan(0.15);
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(0.01);
});
