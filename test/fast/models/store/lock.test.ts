import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { withLock } from '../../../../src/models/store/lock';
import { temporaryFolder } from './fake-hub';

async function lockHeldByBlockedProcess() {
  const folder = await temporaryFolder();
  const holder = spawn(process.execPath, ['--import', 'tsx', join(import.meta.dirname, 'lock-holder.ts'), folder]);
  onTestFinished(() => void holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');
  return { folder, holder };
}

describe('the lock', () => {
  it('admits one at a time, and is released after a failure', async () => {
    const folder = await temporaryFolder();
    const crowds: number[] = [];
    let inside = 0;
    const work = async (): Promise<never> => {
      crowds.push(++inside);
      await setTimeout(20);
      inside--;
      throw new Error('failed');
    };
    await Promise.allSettled(Array.from({ length: 6 }, () => withLock(folder, work)));
    expect(crowds).toEqual([1, 1, 1, 1, 1, 1]);
    expect(await readdir(folder)).toEqual([]);
  });

  it('stays with a holder whose event loop is blocked for longer than the silence allowed', async () => {
    const { folder } = await lockHeldByBlockedProcess();
    const claim = join(folder, (await readdir(folder))[0]);
    const { mtimeMs } = await stat(claim);
    await vi.waitUntil(async () => (await stat(claim)).mtimeMs !== mtimeMs, { timeout: 60_000 });
    const controller = new AbortController();
    const reason = new Error('waited long enough');
    let looks = 0;
    const onWait = (): void => {
      if (++looks > 25) controller.abort(reason);
    };
    const attempt = withLock(folder, async () => 'stolen', { signal: controller.signal, onWait, silenceMs: 2000 });
    await expect(attempt).rejects.toBe(reason);
  });

  it('passes on without a wait when its holder has been killed', async () => {
    const { folder, holder } = await lockHeldByBlockedProcess();
    holder.kill('SIGKILL');
    await once(holder, 'exit');
    const onWait = vi.fn();
    expect(await withLock(folder, async () => 'taken', { onWait })).toBe('taken');
    expect(onWait).not.toHaveBeenCalled();
  });

  it('waits out a silent claim from another machine, and ignores stray files', async () => {
    const folder = await temporaryFolder();
    await writeFile(join(folder, 'abc-1-claim'), '');
    await writeFile(join(folder, '.DS_Store'), '');
    const onWait = vi.fn();
    const onHeld = vi.fn();
    await withLock(folder, async () => undefined, { onWait, onHeld, silenceMs: 300 });
    expect(onHeld).not.toHaveBeenCalled();
    expect(onWait).toHaveBeenCalled();
    expect(await readdir(folder)).toEqual(['.DS_Store']);
  });
});
