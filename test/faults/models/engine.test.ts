import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ModelMissingError, NotConvertedError } from '../../../src/base/errors';
import { checkParity } from '../../../src/models/parity-check';
import { ModelStore } from '../../../src/models/store/model-store';
import { SCORER_FOLDER, scratchFolder, testEngine, unconvertedStore } from '../../support/models';

function scorerWith(part, change) {
  const scorerFolder = scratchFolder();
  cpSync(SCORER_FOLDER, scorerFolder, { recursive: true });
  const path = join(scorerFolder, `${part}.safetensors`);
  writeFileSync(path, change(readFileSync(path)));
  return async () => testEngine({ scorerFolder }).openScorer();
}

const withLastByteChanged = (bytes) => bytes.fill(bytes.at(-1) ^ 1, bytes.length - 1);

describe('heads', () => {
  it('refuse another adapter', () =>
    expect(scorerWith('adapter', withLastByteChanged)).rejects.toThrow(
      'scorer.safetensors was made for another adapter',
    ));

  it('refuse another scorer', () =>
    expect(scorerWith('scorer', withLastByteChanged)).rejects.toThrow('bands.safetensors was made for another scorer'));

  it('refuse another backbone', () => {
    const { sha256 } = new ModelStore().describe('small').files.find(({ name }) => name === 'model.safetensors');
    const open = scorerWith('scorer', (bytes) => bytes.fill('0', bytes.indexOf(sha256), bytes.indexOf(sha256) + 8));
    return expect(open).rejects.toThrow('another backbone');
  });
});

describe('the store', () => {
  it('is never filled by the engine', () =>
    expect(testEngine({ store: new ModelStore({ home: scratchFolder() }) }).openScorer()).rejects.toThrow(
      ModelMissingError,
    ));

  it("has its graph made on first use, in place of an earlier release's, and again when it is damaged", async () => {
    const store = unconvertedStore();
    const strict = testEngine({ store, mayConvert: false });
    await expect(strict.openScorer()).rejects.toThrow(NotConvertedError);
    const others = ['reader-int8-v1-0a', 'reader-int8-v99-0a', 'writer-int8-v1'].map((key) =>
      store.graphFolder('small', key),
    );
    for (const folder of others) mkdirSync(folder, { recursive: true });
    const weights = join(await testEngine({ store }).prepare('scorer', 'small'), 'weights.bin');
    expect(others.map((folder) => existsSync(folder))).toEqual([false, true, true]);
    const sound = readFileSync(weights);
    writeFileSync(weights, withLastByteChanged(Buffer.from(sound)));
    await expect(strict.openScorer()).rejects.toThrow(NotConvertedError);
    await testEngine({ store }).prepare('scorer', 'small');
    expect(readFileSync(weights).equals(sound)).toBe(true);
  });

  it('has a damaged tokenizer noticed, and removed for the next fetch', async () => {
    const store = unconvertedStore();
    const path = join(store.backboneFolder('small'), 'tokenizer.json');
    writeFileSync(path, readFileSync(path).subarray(0, -1));
    appendFileSync(path, '!');
    await expect(testEngine({ store }).openScorer()).rejects.toThrow('was damaged');
    expect(await store.has('small')).toBe(false);
  });
});

it("refuses a converted reader that does not give PyTorch's scores", async () => {
  const engine = testEngine();
  const parityCases = engine.files.parityCases();
  const shuffled = parityCases.map((probe, index) => ({ ...probe, scores: parityCases.at(index - 1).scores }));
  await expect(checkParity(await engine.openScoringParts(), shuffled)).rejects.toThrow('On this CPU');
});
