import { beforeAll, expect, it } from 'vitest';
import { testEngine } from '../support/models';

const engine = testEngine();
let writer;
beforeAll(async () => {
  writer = await engine.openWriter('small');
});

function probabilities(logits, tokens) {
  const best = logits.reduce((a, b) => Math.max(a, b));
  const total = logits.reduce((sum, logit) => sum + Math.exp(logit - best), 0);
  return tokens.map((token) => Math.exp(logits[token] - best) / total);
}

const distance = (a, b) => a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / 2;

it("agrees with PyTorch on the next token's probabilities", async () => {
  for (const { tokens, nextTokens, nextProbabilities } of engine.files.probes()) {
    const { root } = await writer.begin([], tokens);
    expect(distance(probabilities(root.logits, nextTokens), nextProbabilities)).toBeLessThan(0.12);
  }
});

it('keeps branches that share a cache apart', async () => {
  const { vocabulary } = writer;
  const likeliest = ({ logits }) => vocabulary.decode([logits.indexOf(logits.reduce((a, b) => Math.max(a, b)))]);
  const draft = await writer.begin(
    vocabulary.encode('The capital of Spain is Madrid.'),
    vocabulary.encode(' The capital of'),
  );
  const after = async (branches, texts) =>
    (await draft.extend(texts.map((text, at) => ({ branch: branches[at], tokens: vocabulary.encode(text) })))).map(
      (read) => read.at(-1),
    );
  const [france, japan, italy] = await after(Array(3).fill(draft.root), [' France', ' Japan', ' Italy']);
  expect((await after([italy, japan, france], [' is', ' is', ' is'])).map(likeliest)).toEqual([
    ' Rome',
    ' Tokyo',
    ' Paris',
  ]);

  // The new tokens take the slots that France and Japan had.
  draft.keepOnly([italy]);
  const ends = await after([draft.root, draft.root, italy], [' Germany is', ' Russia is', ' is']);
  expect(ends.map(likeliest)).toEqual([' Berlin', ' Moscow', ' Rome']);
});
