import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ModelMissingError } from '../../../src/base/errors';
import { ModelStore } from '../../../src/models/store/model-store';
import { SCORER_FOLDER, scratchFolder, testEngine } from '../../support/models';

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

it('never fills the store', () =>
  expect(testEngine({ store: new ModelStore({ home: scratchFolder() }) }).openScorer()).rejects.toThrow(
    ModelMissingError,
  ));
