import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { NoAnswerError } from '../../../../src/base/errors';
import { WorkerStoppedError } from '../../../../src/hosts/rpc/worker-process';
import { scratchFolder, storeOfItsOwn, testEngine, unconvertedStore } from '../../../support/models';
import { DIST, rain, settingsOf, startWorker, VIEW } from '../../../support/workers';

it('answers for the current version only', async () => {
  const worker = await startWorker('scorer');
  await worker.call('load', {});
  await worker.call('open', { uri: 'a', version: 1, format: 'text', text: 'We won. It rained.' });
  await worker.call('change', { uri: 'a', version: 2, edits: [{ start: 0, end: 0, text: 'Oh no! ' }] });
  await expect(worker.call('sentenceAt', { uri: 'a', version: 1, offset: 9, ...VIEW })).rejects.toThrow(NoAnswerError);
  expect(await worker.call('sentenceAt', { uri: 'a', version: 2, offset: 9, ...VIEW })).toMatchObject([
    { start: 7, end: 14, view: { text: 'We won.' } },
  ]);
});

// This is the tier's one whole conversion of the real backbone: the tiny one would be done before it was killed.
it('fails a call when the process is killed, and converts again afterwards', async () => {
  const store = unconvertedStore();
  const request = { role: 'scorer', size: 'small' };
  const doomed = await startWorker('task', store);
  const onProgress = ({ unit }) => unit === 'steps' && process.kill(doomed.pid, 'SIGKILL');
  await expect(doomed.call('prepare', request, { onProgress })).rejects.toThrow(WorkerStoppedError);
  await (await startWorker('task', store)).call('prepare', request);
  expect(await (await startWorker('scorer', store)).call('load', {})).toHaveProperty('weak');
});

it('names the cause when the native binding is missing', async () => {
  const folder = scratchFolder();
  cpSync(join(DIST, 'worker-scorer.js'), join(folder, 'worker-scorer.js'));
  await expect((await startWorker('scorer', undefined, folder)).call('load', {})).rejects.toThrow(
    /^ONNX Runtime could not be loaded on /,
  );
});

const RAIN = rain(400);
const hasBegun = 'message.id === 0';

it.each([
  ['task', [['prepare', { role: 'generator', size: 'small' }]], 'message.params?.progress?.unit === "steps"'],
  [
    'scorer',
    [
      ['load', {}],
      ['open', { uri: 'a', version: 1, format: 'text', text: RAIN }],
      ['sentencesIn', { uri: 'a', version: 1, spans: [{ start: 0, end: RAIN.length }], ...VIEW }],
    ],
    'message.id === 1',
  ],
  [
    'generator',
    [
      ['load', { writer: 'small' }],
      [
        'beliefs',
        {
          writer: 'small',
          scene: { sentences: RAIN.split(/(?<=\.) /), characters: ['Ann'], statements: ['It is dry.'] },
        },
      ],
    ],
    hasBegun,
  ],
  [
    'table',
    [
      [
        'run',
        {
          bytes: [...Buffer.from(`text\n"${RAIN.repeat(9).replaceAll('. ', '."\n"')}"`)],
          name: 'a.csv',
          column: 'text',
          emotions: ['valence'],
        },
      ],
    ],
    'message.method === "started"',
  ],
  [
    'api',
    [
      ['call', { name: 'provenance', options: {} }],
      ['call', { name: 'analyze', given: RAIN, options: {} }],
    ],
    hasBegun,
  ],
])('ends a busy %s process within 2 s of its parent', async (name, calls, isBusy) => {
  await testEngine().prepare('scorer', 'small');
  if (name === 'generator') await testEngine().prepare('generator', 'small');
  const settings = settingsOf(name === 'task' ? unconvertedStore() : storeOfItsOwn());
  const editor = spawn(process.execPath, ['-'], { stdio: ['pipe', 'pipe', 'inherit'] });
  editor.stdin.end(`
    const child = require('node:child_process').fork(${JSON.stringify(join(DIST, `worker-${name}.js`))}, [${JSON.stringify(JSON.stringify(settings))}], { execArgv: [] });
    const calls = ${JSON.stringify(calls)};
    const send = (id) => calls[id] && child.send({ jsonrpc: '2.0', id, method: calls[id][0], params: { ticket: id, parameters: calls[id][1] } });
    child.on('message', (message) => {
      if (message.error) throw new Error(message.error.message);
      send(message.id + 1);
      if (${isBusy}) process.stdout.write(child.pid + ' ');
    });
    send(0);`);
  const pid = parseInt(String(await once(editor.stdout, 'data')));
  await setTimeout(200);
  expect([process.kill(pid, 0), editor.exitCode]).toEqual([true, null]);
  editor.kill('SIGKILL');
  // The worker shares this pipe, so the pipe ends when the worker does.
  editor.stdout.resume();
  await vi.waitFor(() => expect(editor.stdout.readableEnded).toBe(true), { timeout: 2000 });
});
