import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { heaviestRuns } from '../../../../../src/features/book/findings/runs';
import { sentences, VIEW, wordedBook } from '../../../../support/worded-book';

/** A book of chapters, each given as its sentences. */
async function findings(kind: string, chapters: string[][]) {
  const text = chapters.map((own, at) => `# Chapter ${at + 1}\n\n${own.join('\n\n')}`).join('\n\n');
  return (await wordedBook({ 'a.md': text })).report(VIEW).findings.filter((each) => each.kind === kind);
}
const doing = (name: string, verb: string, count: number) =>
  Array.from({ length: count }, (_, at) => `${name} looked at door ${at} of the house and ${verb}.`);
const times = (count: number, of: (at: number) => string[]) => Array.from({ length: count }, (_, at) => of(at));
const swinging = (at: number) => (at % 2 ? 'wept' : 'laughed');

describe('a character who drops out', () => {
  const chapters = (last: string[] = []) =>
    times(10, (at) => [
      ...doing('Anna', swinging(at), 12),
      ...(at < 4 ? doing('Peter', 'sat', 6) : []),
      ...(at === 4 ? last : []),
    ]);

  it('is named, with the last scene that he has', async () => {
    expect(await findings('dropout', chapters())).toMatchObject([
      {
        character: 'Peter',
        text: 'Peter drops out of the story after chapter 4, with 24 sentences up to there and none in the remaining 51% of the book.',
        count: 6,
      },
    ]);
  });

  it('is not one who dies', async () => {
    expect(await findings('dropout', chapters(['Anna heard that Peter had drowned.']))).toEqual([]);
  });

  it('is found whatever is switched off, and nobody drops out because of that', async () => {
    const notes = ['<!-- undertone: off -->', 'Peter died in an earlier draft.', ...doing('Zelda', 'sat', 120)];
    const book = [...chapters().slice(0, -1), [...doing('Anna', 'wept', 12), ...notes]];
    expect(await findings('dropout', book)).toEqual(await findings('dropout', chapters()));
    const { characters } = (await wordedBook({ 'a.md': book.flat().join('\n\n') })).report(VIEW);
    expect(characters.map(({ name }) => name)).toEqual(['Anna', 'Peter']);
  });

  it('is nobody in interviews', async () => {
    const talk = (name) =>
      times(12, (at) => [`Interviewer: What is ${at}?`, `${name}: It is hard to say.`])
        .flat()
        .join('\n\n');
    const manuscript = await wordedBook(
      Object.fromEntries(times(8, (at) => [`${at}.txt`, talk(at < 3 ? 'Ann' : 'Bob')])),
    );
    const { findings: found, characters } = manuscript.report(VIEW);
    expect([characters.map(({ name }) => name), found]).toEqual([['Interviewer', 'Bob', 'Ann'], []]);
  });

  it('is nobody in a book of separate stories', async () => {
    const names = ['Anna', 'Peter', 'Clara'];
    expect(
      await findings(
        'dropout',
        times(9, (at) => doing(names[Math.floor(at / 3)], 'sat', 12)),
      ),
    ).toEqual([]);
  });
});

it('finds the character who never changes, beside one who does', async () => {
  const chapters = times(8, (at) => [...doing('Anna', swinging(at), 12), ...doing('Peter', 'laughed', 12)]);
  const found = await findings('unchanged', chapters);
  expect(found.map(({ character, text }) => [character, text.includes('between +0.80 and +0.80')])).toEqual([
    ['Peter', true],
  ]);
});

it('finds five dark scenes in a row, and not when one lets up', async () => {
  const chapters = (verbs: string) => verbs.split(' ').map((verb, at) => sentences(verb, 100 * at, 60));
  const [found] = await findings('one-mood', chapters('laughed wept wept wept wept wept laughed'));
  expect(found.text).toMatch(
    /^From chapter 2 to chapter 6, 5 scenes in a row are dark .* valence is −0.80, against \+0.80/,
  );
  expect(await findings('one-mood', chapters('wept wept wept laughed wept wept wept'))).toEqual([]);
});

describe('a passage that names its feelings', () => {
  const feelings = ['furious', 'ashamed', 'terrified', 'delighted', 'jealous', 'miserable', 'lonely', 'embarrassed'];

  it('is found in narration and in dialogue tags, with its words', async () => {
    const told = [...feelings.map((word) => `She was ${word}.`), '“Go,” she said angrily.'];
    expect(await findings('telling', [[...sentences('stood', 0, 20), ...told]])).toMatchObject([
      { first: 20, count: 9, text: expect.stringContaining('9 times in about 28 words: “furious”, “ashamed”') },
    ]);
  });

  it.each([
    ['Notes from the Cellar', 1],
    ['Preface', 0],
  ])('under the heading %s is found %i times', async (title, count) => {
    const told = feelings.map((word) => `"Go. I'm so bored," he said, and was ${word}.`);
    const manuscript = await wordedBook({ 'a.md': `# ${title}\n\n${told.join('\n\n')}\n\n# The End\n\nIt rained.` });
    const found = manuscript.report(VIEW).findings.filter(({ kind }) => kind === 'telling');
    expect(found.map(({ text }) => / 8 times .*“furious”/.test(text))).toEqual(Array(count).fill(true));
  });

  it('is not what the characters say of themselves', async () => {
    const said = feelings.map((word) => `I was ${word}.`);
    expect(await findings('telling', [[`“${said.join(' ')}”`, ...said.map((line) => `“${line}”`)]])).toEqual([]);
  });
});

it('says where a scene’s speech and narration pull apart', async () => {
  const [said, narrated] = [sentences('laughed', 0, 4).map((line) => `“${line}”`), sentences('wept', 10, 4)];
  const manuscript = await wordedBook({
    'a.md': `# One\n\n${[...said, ...narrated].join('\n\n')}\n\n# Two\n\n${narrated.join(' ')}`,
  });
  const { rows, note } = manuscript.report(VIEW).tables.find(({ id }) => id === 'chapters');
  expect(rows.map(([{ text }]) => text)).toEqual(['One (unsure)', 'Two', 'Whole book']);
  expect(note).toContain('pull opposite ways');
});

it('gives disjoint runs within their divisions, and the heaviest that there is', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -5, max: 5 }), { maxLength: 30 }), (weights) => {
      const half = weights.length >> 1;
      const divisions = [
        { first: 0, count: half },
        { first: half, count: weights.length - half },
      ];
      const sumOf = (from, to) => weights.slice(from, to).reduce((a, b) => a + b, 0);
      const runs = heaviestRuns(divisions, (index) => weights[index], Infinity);
      const sums = weights.flatMap((_, from) =>
        weights.map((__, to) => (from < half === to < half ? sumOf(from, to + 1) : 0)),
      );
      expect(runs[0]?.weight ?? 0).toBe(Math.max(0, ...sums));
      for (const { first, count, weight } of runs) expect(sumOf(first, first + count)).toBe(weight);
      const covered = runs.flatMap(({ first, count }) => Array.from({ length: count }, (_, at) => first + at));
      expect(new Set(covered).size).toBe(covered.length);
    }),
    { seed: 19 },
  );
});
