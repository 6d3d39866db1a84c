import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { NotConvertedError } from '../../../src/base/errors';
import { TINY, tinyEngine, tinyStore } from '../tiny';

const withLastByteChanged = (bytes) => bytes.fill(bytes.at(-1) ^ 1, bytes.length - 1);

async function unconvertedStore() {
  const store = tinyStore();
  await store.import(TINY.backboneFolder);
  return store;
}

describe('the store', () => {
  it("has its graph made on first use, in place of an earlier release's, and again when it is damaged", async () => {
    const store = await unconvertedStore();
    const strict = tinyEngine(store, { mayConvert: false });
    await expect(strict.openScorer()).rejects.toThrow(NotConvertedError);
    const others = ['reader-int8-v1-0a', 'reader-int8-v99-0a', 'writer-int8-v1'].map((key) =>
      store.graphFolder('small', key),
    );
    for (const folder of others) mkdirSync(folder, { recursive: true });
    const weights = join(await tinyEngine(store).prepare('scorer', 'small'), 'weights.bin');
    expect(others.map((folder) => existsSync(folder))).toEqual([false, true, true]);
    const sound = readFileSync(weights);
    writeFileSync(weights, withLastByteChanged(Buffer.from(sound)));
    await expect(strict.openScorer()).rejects.toThrow(NotConvertedError);
    await tinyEngine(store).prepare('scorer', 'small');
    expect(readFileSync(weights).equals(sound)).toBe(true);
  });

  it('has a damaged tokenizer noticed, and removed for the next fetch', async () => {
    const store = await unconvertedStore();
    const path = join(store.backboneFolder('small'), 'tokenizer.json');
    writeFileSync(path, readFileSync(path).subarray(0, -1));
    appendFileSync(path, '!');
    await expect(tinyEngine(store).openScorer()).rejects.toThrow('was damaged');
    expect(await store.has('small')).toBe(false);
  });
});
