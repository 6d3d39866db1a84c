import { describe, expect, it } from 'vitest';
import { dismissChanges, restoreChanges } from '../../../../../src/documents/project/changes';
import { NO_PROJECT } from '../../../../../src/documents/project/project';
import { editProject, parseProject } from '../../../../../src/documents/project/project-file';
import { listFindings } from '../../../../../src/features/book/findings/listing';
import { sentences, wordedBook } from '../../../../support/worded-book';

const TEXT = sentences('sat', 0, 100);
const at = (first, count, more = {}) => ({ kind: 'slack', text: `From ${first}.`, first, count, ...more });

async function listed(all, found, dismissed = [], path = 'a.md') {
  return listFindings((await wordedBook({ [path]: all.join('\n\n') }, { project: { dismissed } })).study, found);
}
const dismissalsOf = async (finding, all = TEXT) => (await listed(all, [finding])).findings[0].dismissals;

it('lists the first seven that stand, and all that were dismissed', async () => {
  const found = Array.from({ length: 10 }, (_, index) => at(10 * index, 5, { kind: 'intent' }));
  const gone = [...(await dismissalsOf(found[1])), ...(await dismissalsOf(found[9]))];
  const { findings, dismissed } = await listed(TEXT, found, gone);
  expect([findings, dismissed].map((list) => list.map(({ first }) => first))).toEqual([
    [0, 20, 30, 40, 50, 60, 70],
    [10, 90],
  ]);
});

it('leaves room for other kinds, and lists the next of a kind when one is dismissed', async () => {
  const found = [...Array.from({ length: 8 }, (_, index) => at(10 * index, 5)), at(90, 5, { kind: 'intent' })];
  const firstsOf = async (gone) => (await listed(TEXT, found, gone)).findings.map(({ first }) => first);
  expect(await firstsOf([])).toEqual([0, 10, 20, 30, 90]);
  expect(await firstsOf(await dismissalsOf(found[0]))).toEqual([10, 20, 30, 40, 90]);
});

it('gives a passage’s place, and its start and end', async () => {
  const [short, long] = (await listed(TEXT, [at(1, 2), at(10, 40)])).findings;
  expect(short).toMatchObject({ scene: 'a', lines: 'lines 3–5', excerpts: [`${TEXT[1]} ${TEXT[2]}`] });
  expect(TEXT.join('\n\n').slice(short.range.start, short.range.end)).toBe(`${TEXT[1]}\n\n${TEXT[2]}`);
  expect(long.excerpts).toEqual([expect.stringMatching(/^The guest10 .*…$/), expect.stringMatching(/^….*day49\.$/)]);
});

it('quotes nothing that is switched off', async () => {
  const text = [TEXT[0], '<!-- undertone: off -->', 'The secret is here.', '<!-- undertone: on -->', TEXT[1]];
  expect(JSON.stringify(await listed(text, [at(0, 3)]))).not.toContain('secret');
});

describe('a dismissal', () => {
  const reworded = TEXT.map((text) => text.replace('near', 'beside'));
  it.each([
    ['text is added above', [...sentences('sat', 200, 30), ...TEXT], at(70, 20)],
    ['its first and last sentences are cut', TEXT.toSpliced(57, 3).toSpliced(40, 3), at(40, 14)],
    ['half of it is rewritten', TEXT.toSpliced(45, 10, ...sentences('sat', 200, 10)), at(40, 20)],
    ['a word changes in every sentence', reworded, at(40, 20)],
    ['the finding grows', TEXT, at(10, 80)],
    ['the finding shrinks', TEXT, at(48, 6)],
  ])('holds in a renamed file when %s', async (_, all, finding) => {
    const { findings, dismissed } = await listed(all, [finding], await dismissalsOf(at(40, 20)), 'moved/b.md');
    expect([findings.length, dismissed.length]).toEqual([0, 1]);
  });

  it('holds when its one sentence is rewritten', async () => {
    const { findings } = await listed(TEXT.with(40, 'It snowed.'), [at(40, 1)], await dismissalsOf(at(40, 1)));
    expect(findings).toEqual([]);
  });

  it('leaves the next passage, another kind and another emotion', async () => {
    const others = [at(60, 20), at(20, 20), at(40, 20, { kind: 'intent' }), at(40, 20, { emotion: 'fear' })];
    expect((await listed(TEXT, others, await dismissalsOf(at(40, 20)))).dismissed).toEqual([]);
  });

  it('of a finding on a character holds wherever it points', async () => {
    const dismissals = await dismissalsOf(at(0, 5, { character: 'Mara' }));
    const found = ['Mara', 'Ivo'].map((character) => at(50, 5, { character }));
    expect((await listed(TEXT, found, dismissals)).findings).toMatchObject([{ character: 'Ivo' }]);
  });

  it('is kept once in the project file, and taken out again', async () => {
    const [one, other] = [await dismissalsOf(at(0, 9)), await dismissalsOf(at(50, 9))];
    const change = (text, changesOf, dismissals) => editProject(text, changesOf(parseProject(text), dismissals));
    const both = [one, other, one].reduce((text, each) => change(text, dismissChanges, each), '// Mine.\n');
    expect(parseProject(both).dismissed).toEqual([...one, ...other]);
    const rest = change(both, restoreChanges, one);
    expect([parseProject(rest).dismissed, rest.startsWith('// Mine.')]).toEqual([other, true]);
    expect(parseProject(change(rest, restoreChanges, other))).toMatchObject(NO_PROJECT);
  });
});
