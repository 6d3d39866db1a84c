import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renameChanges } from '../../../../src/documents/project/changes';
import { editProject, parseProject } from '../../../../src/documents/project/project-file';
import { readProse } from '../../../../src/documents/prose/prose';
import { BeliefProbes } from '../../../../src/features/beliefs/probe-files';
import { inquiriesOf } from '../../../../src/features/beliefs/questions';
import { rulesOf } from '../../../../src/features/beliefs/read-scene';
import { sceneSentences, suggestionsFor } from '../../../../src/features/beliefs/scene';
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

it('holds a correction until a later sentence changes it, and tells like sentences apart', () => {
  const cell = { sentence: 'Same.', statement: 'S', repeat: 1, stance: 'no' };
  expect(follow('small', '...T', 'yyyy', [{ ...cell, character: 'Ann' }])).toEqual(['---T', '-FFT', '....']);
  expect(follow('small', 'T...', 'yyyc', [cell])).toEqual(['TFFF', 'TTTF', '.!!.']);
  expect(follow('small', 'T.', 'yy', [{ ...cell, sentence: 'Gone.' }])).toEqual(['TT', 'TT', '..']);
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
  const sentences = [...Array(300).fill('One two three four five six seven eight nine ten.'), 'word '.repeat(2000)];
  const texts = inquiriesOf({ sentences, characters: ['Ann'], statements: ['S'] }, vocabulary, 'small').map(
    ([{ text }]) => text.length,
  );
  expect(Math.max(...texts)).toBeLessThanOrEqual(384);
  const read = texts.filter((length, at) => !(texts[at + 1] > length)).reduce((a, b) => a + b);
  expect(read).toBeLessThan(1.35 * 3256);
});

it('suggests the names and the plain statements of a scene', () => {
  const source =
    '# Tea\n\nRain fell on Monday. I met Mrs. Okoro and Ivo. "The gate is locked," said Ivo. The rain was cold, and he had gone.';
  const { characters, statements } = suggestionsFor(
    sceneSentences(readProse(source, 'markdown')).map(({ text }) => text),
  );
  expect(characters).toEqual(['I', 'Ivo', 'Mrs. Okoro']);
  expect(statements).toEqual(['The gate is locked.', 'The rain was cold.']);
});

it('keeps corrections in the project through a rename, and names a faulty one', () => {
  const entry = { file: 'a/one.md', sentence: 'X.', statement: 'S', stance: 'open' };
  const text = editProject('', [[['beliefs', -1], entry]]);
  const renamed = parseProject(editProject(text, renameChanges(parseProject(text), 'a', 'b')));
  expect(renamed.beliefs).toEqual([{ ...entry, file: 'b/one.md', repeat: 0 }]);
  expect(() => parseProject(text.replace('open', 'maybe'))).toThrow('"stance" of entry 1 of "beliefs" must be one of');
});
