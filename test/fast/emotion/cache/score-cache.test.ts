import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ScoreCache } from '../../../../src/emotion/cache/score-cache';
import { SUMMARY_LENGTH } from '../../../../src/emotion/sentence-summary';
import { scratchFolder } from '../../../support/models';

const summary = (value) => new Int16Array(SUMMARY_LENGTH).fill(value);
const pathsIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

it('is shared between processes, by model, and holds no text', () => {
  const folder = scratchFolder();
  const [one, other] = [new ScoreCache(folder, 'a'), new ScoreCache(folder, 'a')];
  expect(other.get(['A secret.'])).toEqual([undefined]);
  one.put([['A secret.', summary(7)]]);
  expect(other.get(['A secret.', 'Another.'])).toEqual([summary(7), undefined]);
  expect(new ScoreCache(folder, 'b').get(['A secret.'])).toEqual([undefined]);
  expect(pathsIn(folder).map((path) => readFileSync(path).includes('secret'))).toEqual([false]);
});

it('loses only the record that a crash cut short', () => {
  const folder = scratchFolder();
  new ScoreCache(folder, 'a').put([['One.', summary(1)]]);
  appendFileSync(pathsIn(folder)[0], Buffer.alloc(33, 5));
  new ScoreCache(folder, 'a').put([['Two.', summary(2)]]);
  expect(new ScoreCache(folder, 'a').get(['One.', 'Two.'])).toEqual([summary(1), summary(2)]);
});

it('stays within its bound, and keeps what is still in use', () => {
  const [folder, most] = [scratchFolder(), 20_000];
  const cache = new ScoreCache(folder, 'a', most);
  cache.put([
    ['Kept.', summary(1)],
    ['Dropped.', summary(2)],
  ]);
  for (let count = 0; count < 400; count++) {
    cache.put([[`Filler ${count}.`, summary(3)]]);
    cache.get(['Kept.']);
  }
  expect(new ScoreCache(folder, 'a', most).get(['Kept.', 'Dropped.'])).toEqual([summary(1), undefined]);
  expect(pathsIn(folder).reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThan(1.05 * most);
});

it('works from memory where it cannot write', () => {
  const file = join(scratchFolder(), 'file');
  appendFileSync(file, '');
  const cache = new ScoreCache(join(file, 'scores'), 'a');
  cache.put([['One.', summary(1)]]);
  expect(cache.get(['One.'])).toEqual([summary(1)]);
});
