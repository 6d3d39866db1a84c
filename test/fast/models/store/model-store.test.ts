import { existsSync } from 'node:fs';
import { cp, readFile, rm, symlink, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../src/base/errors';
import { MODEL_SIZES, type ModelSize } from '../../../../src/models/sizes';
import { MANIFEST } from '../../../../src/models/store/manifest';
import { expectInstalled, FILES, SMALL_WEIGHTS, storeWithHub, temporaryFolder, WEIGHTS } from './fake-hub';

const buildGraph = (folder: string): Promise<void> => writeFile(join(folder, 'graph'), '12345');

async function folderHolding(size: ModelSize): Promise<string> {
  const folder = await temporaryFolder();
  for (const [name, content] of Object.entries(FILES[size])) await writeFile(join(folder, name), content);
  return folder;
}

describe('importing', () => {
  it.each(MODEL_SIZES)('recognises the %s model, with no request', async (size) => {
    const { store, hub } = await storeWithHub();
    expect(await store.import(await folderHolding(size))).toBe(size);
    await expectInstalled(store, size);
    expect(hub.requests).toBe(0);
  });

  it("finds the snapshot in a model's folder of Hugging Face's cache", async () => {
    const [{ store }, folder] = [await storeWithHub(), await temporaryFolder()];
    await cp(await folderHolding('medium'), join(folder, 'snapshots', 'abc123'), { recursive: true });
    expect(await store.import(folder)).toBe('medium');
  });

  // Windows lets only administrators make links.
  it.skipIf(process.platform === 'win32')('copies what links point to', async () => {
    const { store } = await storeWithHub();
    const [blobs, snapshot] = [await folderHolding('small'), await temporaryFolder()];
    for (const name of Object.keys(FILES.small)) await symlink(join(blobs, name), join(snapshot, name));
    await store.import(snapshot);
    await rm(blobs, { recursive: true });
    await expectInstalled(store);
  });

  it.each<[string, (folder: string) => Promise<void>, RegExp]>([
    ['no folder', (folder) => rm(folder, { recursive: true }), /is not a folder/],
    ['a missing file', (folder) => rm(join(folder, 'tokenizer.json')), /has no tokenizer\.json\.$/],
    ['half a file', (folder) => truncate(join(folder, WEIGHTS), 10), /safetensors has 10 bytes.*tiny\/small.*200000/],
    [
      'other weights',
      (folder) => writeFile(join(folder, WEIGHTS), Buffer.alloc(200_000)),
      /safetensors has the wrong checksum/,
    ],
  ])('names %s, and leaves the installed model alone', async (_, damage, cause) => {
    const { store } = await storeWithHub();
    const folder = await folderHolding('small');
    await store.import(folder);
    await damage(folder);
    const attempt = store.import(folder);
    await expect(attempt).rejects.toThrow(InputError);
    await expect(attempt).rejects.toThrow(cause);
    await expectInstalled(store);
    expect((await store.list(MODEL_SIZES))[0].bytesOnDisk).toBe(store.describe('small').bytes);
  });
});

describe('the store', () => {
  it('lists and removes one size, with its graphs', async () => {
    const { store } = await storeWithHub();
    await Promise.all([store.fetch('small'), store.fetch('medium'), store.ensureGraph('small', 'key', buildGraph)]);
    expect((await store.list(MODEL_SIZES)).map((model) => model.installed)).toEqual([true, true, false]);
    expect((await store.list(MODEL_SIZES))[0].bytesOnDisk).toBeGreaterThan(store.describe('small').bytes);
    await store.remove('small');
    expect((await store.list(MODEL_SIZES))[0]).toMatchObject({ installed: false, partial: false, bytesOnDisk: 0 });
    await expectInstalled(store, 'medium');
  });

  it('writes nothing when it is only asked', async () => {
    const { store } = await storeWithHub();
    expect([await store.has('small'), await store.verify('small')]).toEqual([false, false]);
    await store.list(MODEL_SIZES);
    expect(existsSync(store.home)).toBe(false);
  });

  it('drops a damaged file and its graphs, so that a fetch mends only that file', async () => {
    const { store, hub, weights } = await storeWithHub();
    await store.fetch('small');
    await store.ensureGraph('small', 'key', buildGraph);
    expect(await store.verify('small')).toBe(true);
    await writeFile(weights, Buffer.from(SMALL_WEIGHTS).reverse());
    expect(await store.verify('small')).toBe(false);
    expect(existsSync(store.graphFolder('small', 'key'))).toBe(false);
    hub.requests = 0;
    await store.fetch('small');
    expect(hub.requests).toBe(1);
    await expectInstalled(store);
  });

  it('fetches a truncated file again', async () => {
    const { store, weights } = await storeWithHub();
    await store.fetch('small');
    await truncate(weights, 5);
    await store.fetch('small');
    await expectInstalled(store);
  });

  it('records its layout, and will not write to a newer one', async () => {
    const { store } = await storeWithHub();
    await store.fetch('small');
    const record = join(store.home, 'layout-version');
    await writeFile(record, String(Number(await readFile(record, 'utf8')) + 1));
    await expect(store.remove('small')).rejects.toThrow(/newer Undertone/);
    await expectInstalled(store);
  });
});

it('the manifest pins every model to a commit, and all but the embedder share one tokenizer', () => {
  const tokenizers = new Set<string>();
  for (const { revision, files } of Object.values(MANIFEST)) {
    expect(revision).toMatch(/^[0-9a-f]{40}$/);
    expect(files.map((file) => file.name)).toEqual(['config.json', 'tokenizer.json', WEIGHTS]);
    for (const file of files) expect(file.sha256).toMatch(/^[0-9a-f]{64}$/);
    tokenizers.add(files[1].sha256);
  }
  expect(tokenizers.size).toBe(2);
});
