import { beforeAll, expect, it } from 'vitest';
import { recordOf, writerAdapterPath } from '../../src/models/trained-files';
import { testEngine } from '../support/models';

const engine = testEngine();
let writer;
beforeAll(async () => {
  writer = await engine.openWriter('small');
});

async function distanceFrom(task, { tokens, nextTokens, nextProbabilities }) {
  const [[next]] = await (await writer.begin(task, tokens)).read([[]]);
  const chanceOf = (token) => Math.exp(next.get(token) ?? -Infinity);
  return nextTokens.reduce((sum, token, at) => sum + Math.abs(chanceOf(token) - nextProbabilities[at]), 0) / 2;
}

it("agrees with PyTorch on the next token's probabilities", async () => {
  for (const probe of engine.files.probes()) expect(await distanceFrom('continue', probe)).toBeLessThan(0.12);
});

it('agrees with it under the adapter too, which it wears only to rewrite', async () => {
  const probe = JSON.parse(recordOf(writerAdapterPath(engine.writerFolder, 'small'), {}).probe);
  expect(await distanceFrom('rewrite', probe)).toBeLessThan(0.06);
  expect(await distanceFrom('continue', probe)).toBeGreaterThan(0.12);
});

it('keeps continuations that share a cache apart', async () => {
  const { vocabulary } = writer;
  const encoded = (texts) => texts.map((text) => vocabulary.encode(text));
  const draft = await writer.begin('continue', vocabulary.encode('The capital of Spain is Madrid. The capital of'));
  const likeliestAfter = async (...texts) =>
    (await draft.read(encoded(texts))).map((read) => vocabulary.decode([...read.at(-1).keys()].slice(0, 1)));
  await draft.read(encoded([' France', ' Japan', ' Italy']));
  expect(await likeliestAfter(' Japan is', ' France is')).toEqual([' Tokyo', ' Paris']);

  // The new tokens take the slots that France and Japan had.
  draft.keepOnly(encoded([' Italy']));
  expect(await likeliestAfter(' Germany is', ' Japan is', ' Italy is')).toEqual([' Berlin', ' Tokyo', ' Rome']);
});

it('stops between two passes when it is cancelled, and works afterwards', async () => {
  const controller = new AbortController();
  const long = writer.vocabulary.encode('One more word. '.repeat(100));
  const begun = writer.begin('continue', long, controller.signal);
  setImmediate(() => controller.abort());
  await expect(begun).rejects.toThrow('aborted');
  expect(await distanceFrom('continue', engine.files.probes()[0])).toBeLessThan(0.12);
});
