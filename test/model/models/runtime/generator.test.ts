import { beforeAll, expect, it } from 'vitest';
import { generatorAdapterPath, recordOf } from '../../../../src/models/trained-files';
import { sharedGenerator, sharedModels } from '../../shared-models';

const { engine } = sharedModels;
let generator;
beforeAll(async () => {
  generator = await sharedGenerator();
});

async function distanceFrom(task, { tokens, nextTokens, nextProbabilities }) {
  const [[next]] = await (await generator.begin(task, tokens)).read([[]]);
  const chanceOf = (token) => Math.exp(next.get(token) ?? -Infinity);
  return nextTokens.reduce((sum, token, at) => sum + Math.abs(chanceOf(token) - nextProbabilities[at]), 0) / 2;
}

it("agrees with PyTorch on the next token's probabilities", async () => {
  for (const probe of engine.files.parityCases()) expect(await distanceFrom('continue', probe)).toBeLessThan(0.12);
});

it.each(['rewrite', 'show'])('agrees with it under the adapter that it wears only to %s', async (task) => {
  const probe = JSON.parse(recordOf(generatorAdapterPath(engine.generatorFolder, 'small', task), {}).probe);
  expect(await distanceFrom(task, probe)).toBeLessThan(0.1);
  expect(await distanceFrom('continue', probe)).toBeGreaterThan(0.12);
});

it('keeps continuations that share a cache apart', async () => {
  const { vocabulary } = generator;
  const encoded = (texts) => texts.map((text) => vocabulary.encode(text));
  const session = await generator.begin(
    'continue',
    vocabulary.encode('The capital of Spain is Madrid. The capital of'),
  );
  const likeliestAfter = async (...texts) =>
    (await session.read(encoded(texts))).map((read) => vocabulary.decode([...read.at(-1).keys()].slice(0, 1)));
  await session.read(encoded([' France', ' Japan', ' Italy']));
  expect(await likeliestAfter(' Japan is', ' France is')).toEqual([' Tokyo', ' Paris']);

  // The new tokens take the slots that France and Japan had.
  session.keepOnly(encoded([' Italy']));
  expect(await likeliestAfter(' Germany is', ' Japan is', ' Italy is')).toEqual([' Berlin', ' Tokyo', ' Rome']);
});

it('stops between two passes when it is cancelled, and works afterwards', async () => {
  const controller = new AbortController();
  const long = generator.vocabulary.encode('One more word. '.repeat(100));
  const begun = generator.begin('continue', long, controller.signal);
  setImmediate(() => controller.abort());
  await expect(begun).rejects.toThrow('aborted');
  expect(await distanceFrom('continue', engine.files.parityCases()[0])).toBeLessThan(0.12);
});
