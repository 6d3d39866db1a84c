import { mkdir, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { ModelStore } from '../../../../src/models/store/model-store';
import { temporaryFolder } from './fake-hub';

const DATA = 'weights/data';

async function setUp() {
  const store = new ModelStore({ home: await temporaryFolder() });
  const build = vi.fn(async (folder: string) => {
    await mkdir(join(folder, 'weights'));
    await writeFile(join(folder, DATA), 'weights');
  });
  return { store, build, folder: store.graphFolder('small', 'key') };
}

describe('a converted graph', () => {
  it('is built once, however many ask', async () => {
    const { store, build, folder } = await setUp();
    const ask = (): Promise<string> => store.ensureGraph('small', 'key', build);
    expect([...(await Promise.all([ask(), ask(), ask()])), await ask()]).toEqual(Array(4).fill(folder));
    expect(build).toHaveBeenCalledTimes(1);
  });

  it('follows the umask, so that other users of the store can read it', async () => {
    const { store, build, folder } = await setUp();
    await store.ensureGraph('small', 'key', build);
    expect((await stat(folder)).mode).toBe((await stat(dirname(folder))).mode);
  });

  it.each<[string, (folder: string, store: ModelStore) => Promise<void>]>([
    ['truncated', (folder) => truncate(join(folder, DATA), 3)],
    ['corrupt', (folder) => writeFile(join(folder, DATA), 'weighty')],
    ['missing a file', (folder) => rm(join(folder, DATA))],
    ['missing its inventory', (folder) => rm(join(folder, '.inventory.json'))],
    ['left with half an inventory', (folder) => truncate(join(folder, '.inventory.json'), 9)],
    ['discarded', (_, store) => store.discardGraphs('small', (key) => key === 'key')],
  ])('is rebuilt when %s', async (_, damage) => {
    const { store, build, folder } = await setUp();
    await store.ensureGraph('small', 'key', build);
    await damage(folder, store);
    await store.ensureGraph('small', 'key', build);
    expect(build).toHaveBeenCalledTimes(2);
    expect(await readFile(join(folder, DATA), 'utf8')).toBe('weights');
  });

  it('leaves nothing when its build fails or is cancelled', async () => {
    const { store, build, folder } = await setUp();
    const reason = new Error('stopped');
    const controller = new AbortController();
    const fail = (temporary: string) => build(temporary).then(() => Promise.reject(reason));
    const cancel = (temporary: string) => build(temporary).then(() => controller.abort(reason));
    await expect(store.ensureGraph('small', 'key', fail)).rejects.toBe(reason);
    await expect(store.ensureGraph('small', 'key', cancel, { signal: controller.signal })).rejects.toBe(reason);
    expect(await readdir(dirname(folder))).toEqual([]);
  });

  it('clears what a killed build left', async () => {
    const { store, build, folder } = await setUp();
    await store.ensureGraph('small', 'other', build);
    await mkdir(build.mock.calls[0][0], { recursive: true });
    await store.ensureGraph('small', 'key', build);
    expect((await readdir(dirname(folder))).sort()).toEqual(['key', 'other']);
  });

  it.each(['', '..', 'a/b', '.building'])('cannot have the key "%s"', async (key) => {
    const { store } = await setUp();
    expect(() => store.graphFolder('small', key)).toThrow(RangeError);
  });
});
