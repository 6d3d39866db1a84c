import { expect, it } from 'vitest';
import { checkParity } from '../../../src/models/parity-check';
import { sharedModels } from '../shared-models';

it("refuses a converted scorer that does not give PyTorch's scores", async () => {
  const { engine } = sharedModels;
  const parityCases = engine.files.parityCases();
  const shuffled = parityCases.map((probe, index) => ({ ...probe, scores: parityCases.at(index - 1).scores }));
  await expect(checkParity(await engine.openReader(), shuffled)).rejects.toThrow('On this CPU');
});
