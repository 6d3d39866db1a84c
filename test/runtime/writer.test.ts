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
  const countries = await draft.extend(
    [' France', ' Japan', ' Italy'].map((name) => ({ branch: draft.root, token: vocabulary.encode(name)[0] })),
  );
  const [is] = vocabulary.encode(' is');
  const ends = await draft.extend(countries.toReversed().map((branch) => ({ branch, token: is })));
  expect(ends.map(likeliest)).toEqual([' Rome', ' Tokyo', ' Paris']);
});
