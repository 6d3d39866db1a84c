import { expect, it } from 'vitest';
import { editProject, parseProject } from '../../../../src/documents/project/project-file';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';
import { correctCell, placeCorrections } from '../../../../src/features/beliefs/corrections';
import { sceneAt } from '../../../../src/features/beliefs/scene';

const HIDING = 'Ines hid the letter. She nodded. Tomas went to bed.';
const BURNING = 'Tomas burnt the letter. She nodded. They sat until dawn.';
const ASKED = { statement: 'S', character: 'Ines' };

const fileOf = (...scenes) => scenes.join('\n\n* * *\n\n');
const around = (source, start, end = start) =>
  sceneAt(new ProseDocument(source, 'markdown'), { start, end }).surroundings;
const startOf = (scenes, index) => fileOf(...scenes.slice(0, index), '').length;

/** By way of the project file. */
function correct(stored, surroundings, at, stance) {
  const { removed, added } = correctCell(stored, surroundings, { ...ASKED, at, stance });
  const all = [...stored.filter((each) => !removed.includes(each)), ...added];
  return parseProject(
    editProject(
      '',
      all.map((each) => [['beliefs', -1], { file: 'a.md', ...each }]),
    ),
  ).beliefs;
}

const correctIn = (scenes, index, at, stance, stored = []) =>
  correct(stored, around(fileOf(...scenes), startOf(scenes, index)), at, stance);
const spelt = (stored, surroundings) =>
  placeCorrections(stored, surroundings)
    .map(({ at, stance }) => `${at} ${stance}`)
    .join();
const shownIn = (scenes, stored) =>
  scenes.map((_, index) => spelt(stored, around(fileOf(...scenes), startOf(scenes, index))));

it('sets, changes and clears the same sentence of two scenes apart', () => {
  const scenes = [HIDING, BURNING];
  const one = correctIn(scenes, 0, 1, 'no');
  expect(shownIn(scenes, one)).toEqual(['1 no', '']);
  const both = correctIn(scenes, 1, 1, 'yes', one);
  expect(shownIn(scenes, both)).toEqual(['1 no', '1 yes']);
  expect(shownIn(scenes, correctIn(scenes, 0, 1, 'open', both))).toEqual(['1 open', '1 yes']);
  expect(shownIn(scenes, correctIn(scenes, 0, 1, undefined, both))).toEqual(['', '1 yes']);
});

it.each([
  ['the scenes change places', [BURNING, HIDING], ['', '1 no']],
  ['a scene with the sentence is added', ['She nodded.', HIDING, BURNING], ['', '1 no', '']],
  ['its opening is rewritten', ['It was late. Ines sat. She nodded. Tomas went to bed.', BURNING], ['2 no', '']],
  ['its scene is split', ['Ines hid the letter.', 'She nodded. Tomas went to bed.', BURNING], ['', '0 no', '']],
  ['its scene is copied', [HIDING, BURNING, HIDING], ['1 no', '', '']],
  ['its sentence is reworded', [HIDING.replace('nodded', 'agreed'), BURNING], ['', '']],
  ['its scene is deleted', [BURNING], ['']],
])('reaches no other scene when %s', (_, edited, expected) => {
  expect(shownIn(edited, correctIn([HIDING, BURNING], 0, 1, 'no'))).toEqual(expected);
});

it('stays on a sentence that no other scene has, though all around it is rewritten', () => {
  expect(shownIn(['All is new. She nodded.'], correctIn([HIDING], 0, 1, 'no'))).toEqual(['1 no']);
});

it('tells identical scenes apart', () => {
  const scenes = [HIDING, HIDING, HIDING];
  expect(shownIn(scenes, correctIn(scenes, 1, 1, 'no'))).toEqual(['', '1 no', '']);
});

it('is on one sentence, whether a part of its scene is read or the whole file', () => {
  const source = fileOf(BURNING, `${HIDING} She nodded.`);
  const stored = correct([], around(source, source.indexOf('Tomas went'), source.length), 1, 'no');
  expect(spelt(stored, around(source, source.length))).toBe('3 no');
  expect(spelt(stored, around(source, 0, source.length))).toBe('6 no');
});

it('applies one that names no scene everywhere, and keeps it for the others when one scene changes it', () => {
  const entry = { file: 'a.md', sentence: 'She nodded.', ...ASKED, stance: 'no' };
  const { beliefs } = parseProject(JSON.stringify({ version: 1, beliefs: [entry] }));
  const scenes = [HIDING, BURNING];
  expect(shownIn(scenes, beliefs)).toEqual(['1 no', '1 no']);
  expect(shownIn(scenes, correctIn(scenes, 1, 1, 'yes', beliefs))).toEqual(['1 no', '1 yes']);
  expect(shownIn(scenes, correctIn(scenes, 1, 1, undefined, beliefs))).toEqual(['1 no', '']);
  expect(shownIn([`${HIDING} She nodded.`], [{ ...entry, repeat: 1 }])).toEqual(['3 no']);
});
