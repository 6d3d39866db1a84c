import { expect, it } from 'vitest';
import { intentFindings } from '../../../../../src/features/book/findings/intent';
import { sentences, VIEW, wordedBook } from '../../../../support/worded-book';

const project = { intents: [{ emotion: 'anger', atMost: 90 }] };
const found = async (...parts) =>
  intentFindings((await wordedBook({ 'a.md': parts.flat().join('\n\n') }, { project })).study, VIEW);

it('is the passage that breaks an intent most, with a count of the rest', async () => {
  const row = ['Ivo swore.', 'Mara swore back.', 'It rained.', 'He swore again.'];
  expect(await found('# Inn', 'A man swore.', sentences('sat', 0, 9), row, sentences('sat', 10, 9))).toEqual([
    {
      kind: 'intent',
      text: expect.stringMatching(
        /^In “Inn”, 3 of 4 sentences break your intent of no anger above the 90th percentile, as does one elsewhere\. “Ivo swore\.” is more angry than 9\d% of fiction\.$/,
      ),
      first: 10,
      count: 4,
      emotion: 'anger',
    },
  ]);
});

it('stays in one scene, and is nothing where the intent is kept', async () => {
  expect(await found('Ivo swore.', '---', 'Mara swore.', 'He swore again.')).toMatchObject([{ first: 1, count: 2 }]);
  expect(await found(sentences('sat', 0, 9))).toEqual([]);
});
