import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../../../src/base';
import { searchEdits } from '../../../../src/features/rewrite/edit-search';

const WORDS = ['He', 'shut', 'the', 'gate', '.', '\n', 'slammed', 'damn', 'and', 'left'];
const tokensOf = (text) => text.split(' ').map((word) => WORDS.indexOf(word));
const vocabulary = { decode: (tokens) => tokens.map((token) => WORDS[token]).join(' ') };

/** It mostly copies, and the end of the sentence is its likeliest place to stop copying. */
const AFTER = {
  undefined: { He: 1 },
  He: { shut: 0.85, slammed: 0.15 },
  shut: { the: 1 },
  slammed: { the: 1 },
  the: { gate: 0.9, damn: 0.1 },
  damn: { gate: 1 },
  gate: { '.': 0.75, and: 0.25 },
  and: { left: 1 },
  left: { '.': 1 },
  '.': { '\n': 1 },
};
const nextAfter = (token) =>
  new Map(Object.entries(AFTER[WORDS[token]]).map(([word, chance]) => [WORDS.indexOf(word), Math.log(chance)]));

async function search(seed, kept = 0, banned = '') {
  let passes = 0;
  const session = {
    read: async (texts) => (passes++, texts.map((tokens) => [undefined, ...tokens].map(nextAfter))),
  };
  const rules = {
    maxTokens: 20,
    isComplete: (text) => text.includes('\n'),
    shortlist: () => ({ most: 8, mass: 0.7, bonus: (token) => (WORDS[token] === banned ? -Infinity : 0) }),
  };
  const copy = tokensOf('He shut the gate . \n');
  const found = [];
  for await (const some of searchEdits({ session, vocabulary, rules, random: seededRandom(seed), copy }, kept, 8))
    found.push(...some);
  return { found, passes, texts: found.map(({ text }) => text.trim()).sort() };
}

it('changes the sentence inside as well as at its end, each way once, and never only copies it', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      expect((await search(seed)).texts).toEqual([
        'He shut the damn gate .',
        'He shut the gate and left .',
        'He slammed the gate .',
      ]);
    }),
    { seed: 1, numRuns: 30 },
  ));

it("gives a version's whole probability", async () => {
  const { logProbability } = (await search(0)).found.find(({ text }) => text.includes('damn'));
  expect(Math.exp(logProbability)).toBeCloseTo(0.85 * 0.1 * 0.75);
});

it('leaves the opening that is kept, and starts with no banned token', async () => {
  expect((await search(0, 2, 'and')).texts).toEqual(['He shut the damn gate .']);
});

it('reads ahead where a version goes back to copying', async () => {
  // The copy, and then "slammed the gate .", would take five passes a token at a time.
  expect((await search(0)).passes).toBeLessThan(5);
});
