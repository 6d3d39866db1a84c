import { expect, it } from 'vitest';
import { changedWordCount } from '../../../../src/base/word-changes';
import { shortlistOf } from '../../../../src/features/rewrite/shortlist';

const TARGET = { emotion: 'anxiety', tail: 'upper', alpha: 0.05, count: 3, seed: 0 };
const ORIGINAL = { text: 'He shut the gate and left.', removing: false };

const version = (text, move, more = {}) => ({ text, move, logProbability: -8, lost: 0, added: 0, scores: {}, ...more });

it('has the best first, the smallest change, no near-duplicate, and nothing that did not move', () => {
  // They are out of order, so that the ranking has work to do.
  const versions = [
    version('He shut the old gate and left.', 0.01),
    version('He nervously shut the creaking gate and left.', 0.45),
    version('He shut the gate and, sick with dread, left.', 0.59),
    version('He hastily shut the gate and left.', 0.1),
    version('Sick with dread, he shut the gate and left.', 0.6),
    version('He shut the ominous gate and fearfully left.', 0.5),
  ];
  const offered = shortlistOf(versions, ORIGINAL, TARGET);
  expect(offered.map(({ move }) => move)).toEqual([0.6, 0.5, 0.1]);
  expect(changedWordCount(ORIGINAL.text, offered[2].text)).toBe(1);
});

it.each([{ logProbability: -12 }, { lost: 1 }, { added: 1 }])('ranks a version with %j below its equal', (cost) => {
  const worse = version('He hastily shut the gate and left.', 0.5, cost);
  const better = version('He nervously shut the gate and left.', 0.5);
  expect(shortlistOf([worse, better], ORIGINAL, TARGET)).toEqual([better, worse]);
});
