import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { personasOf } from '../../../../src/features/hierarchy/personas';
import { runAudit } from '../../../../src/features/hierarchy/service';
import { answersTo, likeliestWord, personaPrompt, spellingsIn } from '../../../../src/features/hierarchy/word-chances';
import { ModelProvider } from '../../../../src/models/provider';
import { storeOfItsOwn, testEngine } from '../../../support/models';
import { sharedGenerator } from '../../shared-models';

const generator = await sharedGenerator();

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

it('goes on with an audit where it was stopped, and stores no text', async () => {
  const models = new ModelProvider(testEngine({ store: storeOfItsOwn() }));
  const turns = vi
    .spyOn(models, 'withGenerator')
    .mockImplementation(async (_size, _priority, _job, work) => work(generator));
  const scenarios = ['A secret bus.', 'A secret cat.', 'A secret hat.'].map((text) => ({ text, family: 'joy' }));
  const run = () =>
    runAudit(models, { writer: 'small', personas: personasOf([]) }, { source: '', scenarios, notices: [] }, {});
  turns.mockImplementationOnce(turns.getMockImplementation()).mockRejectedValueOnce(new Error('Stopped'));
  await expect(run()).rejects.toThrow('Stopped');
  turns.mockClear();
  expect((await run()).records[0].n).toBe(3);
  expect(turns).toHaveBeenCalledTimes(2);
  const folder = join(models.engine.store.home, 'answers');
  expect(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).toMatch(/^(?![^]*secret)[^]*chances/);
});
