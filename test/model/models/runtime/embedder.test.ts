import { expect, it } from 'vitest';
import { dot } from '../../../../src/features/tables/themes/vectors';
import { sharedModels } from '../../shared-models';

const TEXTS = ['The soup was cold.', 'Our dinner came lukewarm', 'parking', 'I can’t log in to the café’s Wi-Fi!'];
/** Of each text with those before it, in PyTorch. */
const COSINES = [0.337, -0.049, 0.052, 0.065, 0.125, 0.137];

it('agrees with the published model', async () => {
  const vectors = await (await sharedModels.openEmbedder()).embed(TEXTS);
  const cosines = vectors.flatMap((vector, at) => vectors.slice(0, at).map((other) => dot(vector, other)));
  cosines.forEach((cosine, at) => expect(Math.abs(cosine - COSINES[at])).toBeLessThan(0.02));
});

it('gives a text the same vector in any batch, and takes empty and endless ones', async () => {
  const embedder = await sharedModels.openEmbedder();
  const [alone] = await embedder.embed([TEXTS[0]]);
  const vectors = await embedder.embed(['The rent was high.', TEXTS[0], '', 'word '.repeat(2000)]);
  expect(vectors[1]).toEqual(alone);
  for (const vector of vectors) expect(dot(vector, vector)).toBeCloseTo(1, 4);
});
