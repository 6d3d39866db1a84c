import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ModelStore } from '../../../src/models/store/model-store';
import { roomAt } from '../../../src/models/store/writer-costs';

it.each([
  ['~/models', join(homedir(), 'models')],
  ['~', homedir()],
  ['~drafts', resolve('~drafts')],
])('takes the store %s to be %s', (home, folder) => {
  expect(new ModelStore({ home }).home).toBe(folder);
});

it.skipIf(process.platform === 'darwin')("counts what is left of a container's memory, and not its limit", async () => {
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(8e9);
  vi.spyOn(process, 'availableMemory').mockReturnValue(1e6);
  expect((await roomAt(tmpdir())).memory).toBe(1e6);
});
