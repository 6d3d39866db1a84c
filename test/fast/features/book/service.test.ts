import { expect, it } from 'vitest';
import { NO_PROJECT } from '../../../../src/documents/project/project';
import { ScoreCache } from '../../../../src/emotion/cache/score-cache';
import { EMOTIONS } from '../../../../src/emotion/emotions';
import { GENRES } from '../../../../src/emotion/reference';
import { Manuscript } from '../../../../src/features/book/service';
import { scratchFolder } from '../../../support/models';

const VIEW = { emotions: ['valence'], reach: 2, split: 'none', points: 20, genre: 'fiction' };
const DAYS = Array.from({ length: 30 }, (_, day) => `It rained on day ${day} too.`);

/** Its scorer finds a sentence sad if a death came before it. */
function fakeModels(folder, learned = []) {
  const read = [];
  const readingOf = ({ context, text }, emotions) => {
    read.push(text);
    const score = context.includes('He died.') ? -0.8 : 0;
    return Object.fromEntries(
      emotions.map((each) => [each, { score: each === 'valence' ? score : 0.5, quantiles: new Float32Array() }]),
    );
  };
  const models = {
    emotions: [...EMOTIONS, ...learned],
    reference: () => ({ weak: [], percentiles: Object.fromEntries(GENRES.map((genre) => [genre, {}])) }),
    provenance: (emotions) => ({ learned: learned.filter((name) => emotions.includes(name)).join() }),
    openCache: () => new ScoreCache(folder, 'test'),
    openScorer: async () => ({
      read: async (passages, { emotions }) => passages.map((each) => readingOf(each, emotions)),
    }),
  };
  return { models, read };
}

async function readBook(models, chapters, earlier?) {
  const filesOf = (texts) => texts.map((content, at) => ({ path: `${at + 1}.md`, content }));
  const manuscript = new Manuscript(models);
  const revision = earlier && { name: 'HEAD', files: filesOf(earlier) };
  manuscript.open({ title: 'Book', project: NO_PROJECT, notices: [], files: filesOf(chapters), revision });
  while (manuscript.waiting > 0) await manuscript.advance(100);
  return manuscript;
}

it('carries nothing from one file into the next', async () => {
  const book = await readBook(fakeModels(scratchFolder()).models, ['He died. She ate.', 'She ate.']);
  expect([1, 2].map((at) => book.sentence(at, ['valence']).row.scores.valence)).toEqual([-0.8, 0]);
});

it('names the file and line of a comment that is never closed', async () => {
  const book = await readBook(fakeModels(scratchFolder()).models, ['She ate.', 'He ate.\n\n<!-- later\n\nHe died.']);
  expect(book.study.notices).toEqual([expect.stringContaining('2.md, line 3: “<!--” is never closed')]);
  expect(book.study.book.sentences.at(-1).text).toBe('He died.');
});

it('scores again only an edited sentence and the eight after it', async () => {
  const { models, read } = fakeModels(scratchFolder());
  await readBook(models, [DAYS.join(' ')]);
  read.length = 0;
  await readBook(models, [DAYS.with(10, 'It snowed.').join(' ')]);
  expect(read).toEqual(['It snowed.', ...DAYS.slice(11, 19)]);
});

it('keeps its scores when an emotion is learned, and reads again only to show that one', async () => {
  const folder = scratchFolder();
  await readBook(fakeModels(folder).models, ['She ate. It rained.']);
  const { models, read } = fakeModels(folder, ['nostalgic']);
  const book = await readBook(models, ['She ate. It rained.']);
  expect(read).toEqual([]);
  expect(book.report({ ...VIEW, emotions: ['nostalgic'] }).waiting).toBe(2);
  await book.advance(100);
  expect(book.sentence(0, ['nostalgic']).row.scores).toEqual({ nostalgic: 0.5 });
});

it('lists a scene whose feeling has changed with the order of its sentences, and no other', async () => {
  const [now, then] = [
    ['He died. She ate. It rained.', 'We left. We sang.'],
    ['She ate. It rained. He died.', 'We sang. We left.'],
  ];
  const book = await readBook(fakeModels(scratchFolder()).models, now, then);
  const { rows } = book.report(VIEW).tables.find(({ id }) => id === 'changes');
  expect(rows.map(([scene, feeling]) => [scene.text, feeling.text])).toEqual([
    ['1', 'more negative, by its order alone'],
  ]);
});

it('leaves passages that are switched off out of its CSV', async () => {
  const text = 'Shown.\n\n<!-- undertone: off -->\nSecret.\n<!-- undertone: on -->\n\nShown too.';
  const manuscript = await readBook(fakeModels(scratchFolder()).models, [text]);
  const csv = manuscript.exportable(manuscript.report(VIEW)).render.csv();
  expect(csv.match(/Shown|Secret/g)).toEqual(['Shown', 'Shown']);
});

it("takes an interview's speakers from its turns, and not from what they quote", async () => {
  const text = '[00:00:04] Interviewer: How was it?\n[00:00:09] P3: “Go home,” said Mara. I was ashamed.\n';
  const { book } = (await readBook(fakeModels(scratchFolder()).models, [text])).study;
  expect(book.sentences.map(({ speaker }) => speaker)).toEqual(['Interviewer', 'P3', 'P3']);
  expect(book.characters.map(({ name }) => name)).toEqual(['P3', 'Interviewer']);
});
