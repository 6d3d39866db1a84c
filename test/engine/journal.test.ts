import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Journal } from '../../src/models/journal';
import { scratchFolder } from '../support/models';

it('asks the model only from the first question that differs', async () => {
  const path = join(scratchFolder(), 'journal');
  const askedIn = async (texts, model = 'a') => {
    const asked = [];
    const read = async ([text]) => (
      asked.push(text),
      [{ joy: { score: text.length, quantiles: Float32Array.of(0.5) } }]
    );
    const journal = await Journal.open(path, { read }, model);
    for (const text of texts)
      expect(await journal.read([text], { emotions: ['joy'] })).toEqual([
        { joy: { score: text.length, quantiles: Float32Array.of(0.5) } },
      ]);
    return asked;
  };
  await askedIn(['one', 'three']);
  expect(await askedIn(['one', 'three', 'eleven'])).toEqual(['eleven']);
  expect(await askedIn(['one', 'four', 'eleven'])).toEqual(['four', 'eleven']);
  expect(await askedIn(['one'], 'b')).toEqual(['one']);
});
