import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { FOR_NODE } from '../../../scripts/steps/bundles';
import { CancelledError, InputError } from '../../../src/base/errors';
import { WorkerHost } from '../../../src/hosts/rpc/worker-host';

const folder = mkdtempSync(join(tmpdir(), 'undertone-'));
const WORKER = `
  import { serve } from '../../../src/hosts/rpc/serve';
  serve({ pid: () => process.pid, hang: () => new Promise(() => {}), fail: ({ text }) => JSON.parse(text), exit: () => process.exit(3) });`;

beforeAll(() =>
  build({
    ...FOR_NODE,
    stdin: { contents: WORKER, resolveDir: import.meta.dirname },
    outfile: join(folder, 'worker-task.js'),
  }),
);
afterAll(() => rmSync(folder, { recursive: true }));

function hostOf(policy, name = 'task') {
  const [onCrash, errors] = [vi.fn(), []];
  const log = { info() {}, error: (line) => errors.push(line) };
  const host = new WorkerHost(name, policy, { settings: () => ({}), folder, log, onCrash });
  onTestFinished(() => host.dispose());
  return { host, onCrash, errors };
}

const ends = (pid) => vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), { timeout: 20_000 });

it('keeps its process after a request that throws or cannot be sent', async () => {
  const { host, errors } = hostOf('resident');
  const pid = await host.call('pid', {});
  await expect(host.call('fail', { text: 'secret' })).rejects.toMatchObject({ name: 'SyntaxError' });
  await expect(host.call('pid', { callback() {} })).rejects.toThrow(InputError);
  expect(await host.call('pid', {})).toBe(pid);
  expect(errors[0]).toMatch(/^The request "fail" to the task process failed: SyntaxError\n[^]*worker-task\.js/);
  expect(errors.join()).not.toContain('secret');
});

it('cancels quietly when it is stopped, and starts again until it is disposed of', async () => {
  const { host, onCrash, errors } = hostOf('resident');
  const first = await host.call('pid', {});
  const hanging = host.call('hang', {});
  host.stop();
  await expect(hanging).rejects.toThrow(CancelledError);
  const second = await host.call('pid', {});
  host.dispose();
  await expect(host.call('pid', {})).rejects.toThrow(CancelledError);
  await Promise.all([ends(first), ends(second)]);
  expect([first === second, host.pid, onCrash.mock.calls, errors]).toEqual([false, undefined, [], []]);
});

it('reports a crash, and starts again', async () => {
  const { host, onCrash, errors } = hostOf('resident');
  await expect(host.call('exit', {})).rejects.toThrow('The task process stopped with code 3.');
  expect(await host.call('pid', {})).toBe(host.pid);
  expect([onCrash.mock.calls.length, errors.length]).toEqual([1, 1]);
});

it('ends a process for one job with that job, also when it is aborted', async () => {
  const { host } = hostOf('once');
  await ends(await host.call('pid', {}));
  const controller = new AbortController();
  const [hanging, { pid }] = [host.call('hang', {}, { signal: controller.signal }), host];
  controller.abort(new Error('Enough'));
  await expect(hanging).rejects.toThrow('Enough');
  await ends(pid);
});

it('ends an idle process after three minutes', async () => {
  const { host } = hostOf('idle');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const pid = await host.call('pid', {});
  vi.advanceTimersByTime(179_000);
  expect(host.pid).toBe(pid);
  vi.advanceTimersByTime(1000);
  expect(host.pid).toBeUndefined();
});

it('names the remedy when its script is missing', async () => {
  await expect(hostOf('once', 'book').host.call('report', {})).rejects.toThrow(
    /worker-book\.js is missing or damaged\. Install Undertone again/,
  );
});
