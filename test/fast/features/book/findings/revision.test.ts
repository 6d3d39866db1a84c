import { expect, it } from 'vitest';
import { revisionFindings } from '../../../../../src/features/book/findings/revision';
import { sentences, VIEW, wordedBook } from '../../../../support/worded-book';

const filesOf = (chapters) =>
  Object.fromEntries(Object.entries(chapters).map(([name, all]) => [`${name}.md`, all.join(' ')]));
const found = async (now, then) =>
  revisionFindings((await wordedBook(filesOf(now), { earlier: filesOf(then) })).study, VIEW);
const [QUAY, MILL] = [sentences('sat', 0, 40), sentences('sat', 100, 40)];

it('points at the edited sentences of a long scene, and measures those', async () => {
  const quay = QUAY.toSpliced(10, 1, ...sentences('wept', 200, 2));
  expect(await found({ mill: MILL, quay }, { mill: MILL, quay: QUAY })).toEqual([
    {
      kind: 'revision',
      text: 'Since HEAD, “quay” has become more negative. Its valence is −0.80 in 2 new sentences, against 0.00 in the 1 sentence taken out.',
      first: 50,
      count: 2,
    },
  ]);
});

it('points at the gap where sentences were cut', async () => {
  const [finding] = await found({ quay: QUAY }, { quay: QUAY.toSpliced(20, 0, ...sentences('screamed', 200, 3)) });
  expect(finding).toMatchObject({ first: 20, text: expect.stringMatching(/less tense.* 3 sentences taken out/) });
});

it('tells of a new or cut scene only if it differs from the rest', async () => {
  const [plain, more] = [{ quay: QUAY }, { quay: QUAY, storm: sentences('screamed', 200, 6) }];
  expect(await found(more, plain)).toMatchObject([
    { first: 40, count: 6, text: expect.stringMatching(/“storm” is new.*more negative/) },
  ]);
  expect(await found(plain, more)).toMatchObject([{ first: 39, text: expect.stringMatching(/“storm” has been cut/) }]);
  expect(await found({ quay: QUAY, mill: MILL }, plain)).toEqual([]);
});

it('says nothing of edits that leave the feeling alone', async () => {
  expect(await found({ quay: QUAY.with(3, 'It rained.') }, { quay: QUAY })).toEqual([]);
});
