import { beforeAll, expect, it } from 'vitest';
import { scoreRows } from '../../../../src/features/tables/score-rows';
import { edited, readCodebook, ThemeCoder } from '../../../../src/features/tables/service';
import { codebookCsv } from '../../../../src/features/tables/themes/codebook-csv';
import { NO_THEME } from '../../../../src/features/tables/types';
import { open } from '../../../support/tables';
import { sharedModels, sharedScorer } from '../../shared-models';

const CODEBOOK = [
  { theme: 'Pay', description: 'Salary and benefits' },
  { theme: 'Managers', description: '' },
  { theme: 'Colleagues', description: 'The team' },
];
const TEXTS = [
  'My wages are too low.',
  'The pension is generous.',
  'My boss never listens.',
  'Lovely coworkers.',
  'The lift is always broken.',
];
const AS_CODED = ['Pay', 'Pay', 'Managers', 'Colleagues', ''];
let coder, rows;

beforeAll(async () => {
  coder = await ThemeCoder.of(await sharedModels.openEmbedder(), ['valence'], 100);
  const options = { emotions: ['valence'], language: 'english', textOf: String };
  ({ value: rows } = await scoreRows(await sharedScorer(), TEXTS, options).next());
});

/** The codebook is saved and loaded on the way. */
async function themesAfter(...edits) {
  const codebook = await readCodebook(await open(codebookCsv(edits.reduce(edited, CODEBOOK)), { column: null }));
  const coded = await coder.code(rows, codebook, await sharedScorer());
  return coded.map(({ themes }) => themes.map(({ name }) => name).join());
}

it("keeps a theme's rows through any renaming", async () => {
  expect(await themesAfter()).toEqual(AS_CODED);
  const renamed = await themesAfter({ kind: 'rename', theme: 'Managers', to: '=Lifts' });
  expect(renamed).toEqual(AS_CODED.with(2, '=Lifts'));
});

it('merges two themes, and splits them again', async () => {
  const merge = { kind: 'rename', theme: 'Managers', to: 'colleagues' };
  expect(await themesAfter(merge)).toEqual(AS_CODED.with(2, 'Colleagues'));
  expect(await themesAfter(merge, { kind: 'split', theme: 'Colleagues', parts: ['managers'] })).toEqual(AS_CODED);
});

it("gives a part only its own theme's rows", async () => {
  const split = { kind: 'split', theme: 'Pay', parts: ['Pension', ' Lifts'] };
  expect(await themesAfter(split)).toEqual(AS_CODED.with(1, 'Pension'));
});

it('gives a part the rows that name it, though its theme lists the same word', async () => {
  const codebook = [{ theme: 'Service', description: 'staff, waiter' }];
  const split = edited(codebook, { kind: 'split', theme: 'Service', parts: ['Waiters'] });
  const own = ['Our waiter was rude', 'The staff ignored us'].map((text) => ({
    sentences: [{ ...rows[0].sentences[0], text }],
  }));
  const coded = await coder.code(own, split, await sharedScorer());
  expect(coded.map(({ themes }) => themes.map(({ name }) => name))).toEqual([['Waiters'], ['Service']]);
});

it('drops a theme', async () => {
  expect(await themesAfter({ kind: 'drop', theme: 'Pay' })).toEqual(['', '', 'Managers', 'Colleagues', '']);
});

it('moves a quotation to another theme, to none, to a new one, and back', async () => {
  const move = (at, theme, to) => ({ kind: 'move', quotation: TEXTS[at], theme, to });
  const moves = [move(0, 'Pay', 'Managers'), move(3, 'Colleagues', NO_THEME), move(4, NO_THEME, 'Building')];
  expect(await themesAfter(...moves)).toEqual(['Managers', 'Pay', 'Managers', '', 'Building']);
  expect(await themesAfter(moves[0], move(0, 'Managers', 'Pay'))).toEqual(AS_CODED);
});

it('moves a quotation whichever apostrophe it has', async () => {
  const codebook = [
    ...CODEBOOK,
    { theme: 'Pay', description: '', within: 'Managers', quotation: 'My boss won’t listen.' },
  ];
  const row = { sentences: [{ ...rows[2].sentences[0], text: "My boss won't listen." }] };
  const [{ themes }] = await coder.code([row], codebook, await sharedScorer());
  expect(themes.map(({ name }) => name)).toEqual(['Pay']);
});

it('names the theme of the reviewed thing "Overall", and not that of a part of it', async () => {
  const namesIn = async (clauses) => (await coder.find(clauses)).map(({ theme, topic }) => [theme, topic]);
  const verdicts = ['is lovely', 'was a letdown', 'is the best in town', 'was fine', 'is awful', 'was superb'];
  const saidOf = (thing) => verdicts.map((verdict) => `${thing} ${verdict}`);
  expect(await namesIn([...saidOf('This restaurant'), ...saidOf('The waiter')])).toContainEqual([
    'Overall',
    'Restaurant',
  ]);
  const ofInn = await namesIn([...saidOf('This hotel'), ...saidOf('The hotel'), ...saidOf('The pool')]);
  expect(ofInn).toEqual([
    ['Overall', 'Hotel'],
    ['Pool', undefined],
  ]);
});
