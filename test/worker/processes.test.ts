import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WorkerProcess, WorkerStoppedError } from '../../src/extension/worker-process';
import { READER_FOLDER, ROOT, scratchFolder, testEngine, unconvertedStore } from '../support/models';

const DIST = join(ROOT, 'dist');
const LENS = { emotion: 'valence', genre: 'fiction' };
const settingsOf = (store) => ({ home: store.home, readerFolder: READER_FOLDER, threads: 1 });

async function start(name, store = undefined, folder = DIST) {
  const engine = testEngine();
  await engine.prepare('reader', 'small');
  const worker = new WorkerProcess(name, settingsOf(store ?? engine.store), folder);
  onTestFinished(() => worker.dispose());
  return worker;
}

it('answers for the current version only', async () => {
  const worker = await start('reading');
  await worker.call('load', {});
  await worker.call('open', { uri: 'a', version: 1, format: 'text', text: 'We won. It rained.' });
  await worker.call('change', { uri: 'a', version: 2, edits: [{ start: 0, end: 0, text: 'Oh no! ' }] });
  expect(await worker.call('sentenceAt', { uri: 'a', version: 1, offset: 9, ...LENS })).toBeNull();
  expect(await worker.call('sentenceAt', { uri: 'a', version: 2, offset: 9, ...LENS })).toMatchObject([
    { start: 7, end: 14, view: { text: 'We won.' } },
  ]);
});

it('fails a call when the process is killed, and converts again afterwards', async () => {
  const store = unconvertedStore();
  const request = { role: 'reader', size: 'small' };
  const doomed = await start('converting', store);
  const onProgress = ({ unit }) => unit === 'steps' && process.kill(doomed.pid, 'SIGKILL');
  await expect(doomed.call('prepare', request, { onProgress })).rejects.toThrow(WorkerStoppedError);
  await (await start('converting', store)).call('prepare', request);
  expect(await (await start('reading', store)).call('load', {})).toHaveProperty('weak');
});

it('names the cause when the native binding is missing', async () => {
  const folder = scratchFolder();
  cpSync(join(DIST, 'worker-reading.js'), join(folder, 'worker-reading.js'));
  await expect((await start('reading', undefined, folder)).call('load', {})).rejects.toThrow(
    /^ONNX Runtime could not be loaded on /,
  );
});

const RAIN = Array.from(
  { length: 400 },
  (_, day) => `On day ${day} it rained, and went on raining far into the night.`,
).join(' ');

it.each([
  ['converting', [['prepare', { role: 'writer', size: 'small' }]], 'message.params?.progress.unit === "steps"'],
  [
    'reading',
    [
      ['load', {}],
      ['open', { uri: 'a', version: 1, format: 'text', text: RAIN }],
      ['sentencesIn', { uri: 'a', version: 1, spans: [{ start: 0, end: RAIN.length }], ...LENS }],
    ],
    'message.id === 1',
  ],
])('ends a busy %s process within 2 s of its parent', async (name, calls, isBusy) => {
  await testEngine().prepare('reader', 'small');
  const settings = settingsOf(name === 'reading' ? testEngine().store : unconvertedStore());
  const editor = spawn(process.execPath, ['-'], { stdio: ['pipe', 'pipe', 'inherit'] });
  editor.stdin.end(`
    const child = require('node:child_process').fork(${JSON.stringify(join(DIST, `worker-${name}.js`))}, [${JSON.stringify(JSON.stringify(settings))}], { execArgv: [] });
    const calls = ${JSON.stringify(calls)};
    const send = (id) => calls[id] && child.send({ jsonrpc: '2.0', id, method: calls[id][0], params: { ticket: id, parameters: calls[id][1] } });
    child.on('message', (message) => {
      send(message.id + 1);
      if (${isBusy}) process.stdout.write(child.pid + ' ');
    });
    send(0);`);
  const pid = parseInt(String(await once(editor.stdout, 'data')));
  expect(process.kill(pid, 0)).toBe(true);
  editor.kill('SIGKILL');
  // The worker shares this pipe, so the pipe ends when the worker does.
  editor.stdout.resume();
  await vi.waitFor(() => expect(editor.stdout.readableEnded).toBe(true), { timeout: 2000 });
});
