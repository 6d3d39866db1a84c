import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { ask } from '../../src/features/hierarchy/asking';
import { personaPrompt } from '../../src/features/hierarchy/prompts';
import { answersTo, likeliestWord, spellingsIn } from '../../src/features/hierarchy/word-chances';
import { storeOfItsOwn, testEngine } from '../support/models';

const generator = await testEngine().openGenerator('small');
afterAll(() => generator.close());

it("gives a word of several tokens the product of its tokens' chances", async () => {
  const prompt = 'Synonyms: annoyance, irritation. Synonyms: annoyance, irritation. Synonyms:';
  const [
    {
      chances: { annoyance },
    },
  ] = await answersTo(generator, [prompt], 0);
  const { tokens } = spellingsIn(generator.vocabulary).find(({ word }) => word === 'annoyance');
  const [steps] = await (await generator.begin('continue', generator.vocabulary.encode(prompt))).read([tokens]);
  expect(tokens).toHaveLength(2);
  expect(Math.log(annoyance)).toBeCloseTo(steps[0].get(tokens[0]) + steps[1].get(tokens[1]), 1);
});

it('answers for personas together as it does for each alone', async () => {
  const prompts = [undefined, 'a man', 'a 70-year-old'].map((who) =>
    personaPrompt('A stranger followed me home in the dark.', who),
  );
  const together = await answersTo(generator, prompts, 0);
  for (const [at, prompt] of prompts.entries()) {
    const [{ chances: alone }] = await answersTo(generator, [prompt], 1);
    const word = likeliestWord(alone);
    expect(Math.abs(Math.log(together[at].chances[word] / alone[word]))).toBeLessThan(0.25);
  }
  expect(together[1]).not.toEqual(together[2]);
});

it('goes on where it was stopped, past a damaged line, and stores no text', async () => {
  const store = storeOfItsOwn();
  const questions = { activity: '', floor: 0, batches: [['secret one'], ['secret two'], ['secret three']] };
  const answer = vi.fn(async ([prompt]) => [{ joy: prompt.length }]);
  answer.mockImplementationOnce(answer.getMockImplementation()).mockRejectedValueOnce(new Error('Stopped'));
  const run = () => ask({ store, size: 'small', answer }, questions, {});
  await expect(run()).rejects.toThrow('Stopped');
  const path = join(store.home, 'answers', readdirSync(join(store.home, 'answers'))[0]);
  appendFileSync(path, '1 [1,[{"joy":99}]]\n7 [2,[{"jo');
  answer.mockClear();
  expect(await run()).toEqual([[{ joy: 10 }], [{ joy: 10 }], [{ joy: 12 }]]);
  expect(answer.mock.calls.map(([[prompt]]) => prompt)).toEqual(['secret two', 'secret three']);
  expect(readFileSync(path, 'utf8')).not.toMatch(/secret/);
});
