import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renameChanges } from '../../../../src/documents/project/changes';
import { editProject, parseProject } from '../../../../src/documents/project/project-file';
import { joined, partsOf } from '../../../../src/features/beliefs/long-sentences';
import { BeliefProbes } from '../../../../src/features/beliefs/probe-files';
import { inquiriesOf } from '../../../../src/features/beliefs/questions';
import { rulesOf } from '../../../../src/features/beliefs/read-scene';
import { timelinesOf } from '../../../../src/features/beliefs/timelines';
import { MODEL_SIZES } from '../../../../src/models/sizes';
import { testEngine } from '../../../support/models';

const rulesFor = (size) => rulesOf(new BeliefProbes(testEngine(), size).tensors);
const oneHot = (marks, mark) => [...marks].map((each) => Number(each === mark));

/** A mark for what each sentence says, and one for whether Ann takes it in. */
function follow(size, says, aware, corrections = []) {
  const scene = { sentences: [...says].map(() => 'Same.'), characters: ['Ann'], statements: ['S'] };
  const evidence = [...says].map((mark, at) => ({ says: [oneHot('TFtf.', mark)], aware: [oneHot('nyc', aware[at])] }));
  const [{ story, characters }] = timelinesOf(scene, { evidence, rules: rulesFor(size) }, corrections);
  const spelt = (cells) =>
    cells.map(({ verdict }) => ({ yes: 'T', no: 'F', open: '-', unsure: '?' })[verdict]).join('');
  return [spelt(story), spelt(characters[0]), characters[0].map(({ isIrony }) => (isIrony ? '!' : '.')).join('')];
}

it.each(MODEL_SIZES)('moves a belief only by what is taken in, under the rules of %s', (size) => {
  expect(follow(size, '.T.F..', 'yynnyc')).toEqual(['-TTFFF', '-TTTTF', '...!!.']);
  expect(follow(size, 'TF', 'yy')).toEqual(['TF', 'TF', '..']);
  expect(follow(size, 'Tf', 'ny')).toEqual(['TT', '-F', '!!']);
});

it('holds a correction until a later sentence changes it', () => {
  const cell = { at: 1, statement: 'S', stance: 'no' };
  expect(follow('small', '...T', 'yyyy', [{ ...cell, character: 'Ann' }])).toEqual(['---T', '-FFT', '....']);
  expect(follow('small', 'T...', 'yyyc', [cell])).toEqual(['TFFF', 'TTTF', '.!!.']);
});

it('keeps every cell a distribution, whatever the evidence', () => {
  const chances = (length) =>
    fc
      .array(fc.integer({ min: 1, max: 99 }), { minLength: length, maxLength: length })
      .map((all) => [all.map((each) => each / all.reduce((a, b) => a + b))]);
  const rules = rulesFor('small');
  fc.assert(
    fc.property(fc.array(fc.record({ says: chances(5), aware: chances(3) }), { maxLength: 40 }), (evidence) => {
      const [{ story, characters }] = timelinesOf(
        { sentences: [], characters: ['A'], statements: ['S'] },
        { evidence, rules },
      );
      for (const { yes, no, open, verdict } of [...story, ...characters[0]]) {
        expect(yes + no + open).toBeCloseTo(1, 4);
        expect(Math.min(yes, no, open)).toBeGreaterThanOrEqual(0);
        expect(verdict === 'unsure').toBe(Math.max(yes, no, open) < rules.sureFrom);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

it('reads a long scene in bounded windows, with little of it twice', () => {
  const vocabulary = { encode: (text) => text.match(/\S+|\n/g).map(({ length }) => length) };
  const sentences = Array(300).fill('One two three four five six seven eight nine ten.');
  const texts = inquiriesOf({ sentences, characters: ['Ann'], statements: ['S'] }, vocabulary, 'small').map(
    ([{ text }]) => text.length,
  );
  expect(Math.max(...texts)).toBeLessThanOrEqual(384);
  const read = texts.filter((length, at) => !(texts[at + 1] > length)).reduce((a, b) => a + b);
  expect(read).toBeLessThan(1.35 * 3000);
});

it('asks about the whole of a long sentence, and starts a new window after it', () => {
  const vocabulary = { encode: (text) => text.match(/\S+|\n/g).map(({ length }) => length) };
  const sentences = ['It began.', `${'a '.repeat(450)}finally.`, 'It ended.'];
  const [, [long], [next]] = inquiriesOf({ sentences, characters: ['Ann'], statements: ['S'] }, vocabulary, 'small');
  expect([long.text.length, long.text.at(-1), long.hidden.end, next.text.length]).toEqual([453, 8, 2, 2]);
});

it('cuts a sentence that no context holds, and joins what its parts say', () => {
  const vocabulary = { encode: (text) => [...Buffer.from(text)] };
  const sentence = `${'雨'.repeat(900)}😀.`;
  const parts = partsOf(sentence, vocabulary);
  expect(parts.join('')).toBe(sentence);
  expect(Math.max(...parts.map((part) => vocabulary.encode(part).length))).toBeLessThanOrEqual(1024);
  const saidBy = (marks) => joined([...marks].map((mark) => ({ says: [oneHot('TFtf.', mark)], aware: [[0, 1, 0]] })));
  for (const [marks, mark] of [
    ['T.', 'T'],
    ['.F', 'F'],
    ['TF.', 'F'],
    ['..', '.'],
  ])
    expect(saidBy(marks)).toEqual(saidBy(mark));
  expect(saidBy('T')).toEqual({ says: [[1, 0, 0, 0, 0]], aware: [[0, 1, 0]] });
});

it('keeps corrections in the project through a rename, and names a faulty one', () => {
  const entry = { file: 'a/one.md', sentence: 'X.', statement: 'S', stance: 'open' };
  const text = editProject('', [[['beliefs', -1], entry]]);
  const renamed = parseProject(editProject(text, renameChanges(parseProject(text), 'a', 'b')));
  expect(renamed.beliefs).toEqual([{ ...entry, file: 'b/one.md', repeat: 0 }]);
  expect(() => parseProject(text.replace('open', 'maybe'))).toThrow('"stance" of entry 1 of "beliefs" must be one of');
});
