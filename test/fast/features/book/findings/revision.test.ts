import { describe, expect, it } from 'vitest';
import { dismissChanges } from '../../../../../src/documents/project/changes';
import { NO_PROJECT } from '../../../../../src/documents/project/project';
import { editProject, parseProject } from '../../../../../src/documents/project/project-file';
import { listFindings } from '../../../../../src/features/book/findings/listing';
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
      change: { from: expect.any(String), rose: [], fell: ['valence'] },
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

describe('a dismissed revision', () => {
  const withTwo = (verb, from = 200) => ({ quay: QUAY.toSpliced(10, 0, ...sentences(verb, from, 2)) });
  const [plain, sad] = [{ quay: QUAY }, withTwo('wept')];
  const storm = { ...plain, storm: sentences('screamed', 200, 6) };

  async function listed([then, now], project = {}, view = VIEW) {
    const { study } = await wordedBook(filesOf(now), { earlier: filesOf(then), project });
    return listFindings(study, revisionFindings(study, view));
  }
  async function countsAfter(dismissedOne, next, view = VIEW) {
    const [{ dismissals }] = (await listed(dismissedOne)).findings;
    const project = parseProject(editProject('', dismissChanges(NO_PROJECT, dismissals)));
    const { findings, dismissed } = await listed(next, project, view);
    return [findings.length, dismissed.length];
  }

  it.each([
    ['it is undone', [plain, sad], [sad, plain]],
    ['it is turned round', [plain, sad], [plain, withTwo('laughed')]],
    [
      'the next draft goes further',
      [plain, sad],
      [sad, { quay: sad.quay.toSpliced(12, 0, ...sentences('wept', 300, 2)) }],
    ],
    ['a cut scene is put back', [storm, plain], [plain, storm]],
  ])('leaves the finding that comes when %s', async (_, first, next) => {
    expect(await countsAfter(first, next)).toEqual([1, 0]);
  });

  it('holds while the edit is reworded, and whatever is drawn', async () => {
    const view = { ...VIEW, emotions: ['anger'] };
    expect(await countsAfter([plain, sad], [plain, withTwo('wept', 300)], view)).toEqual([0, 1]);
    expect(await countsAfter([plain, storm], [plain, storm], view)).toEqual([0, 1]);
    expect(await countsAfter([storm, plain], [storm, plain], view)).toEqual([0, 1]);
  });
});
