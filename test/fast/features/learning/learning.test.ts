import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../../../src/base/random';
import { applied, learnedName } from '../../../../src/emotion/learned';
import { descend, Standard } from '../../../../src/features/learning/descent';
import { distinctExamples } from '../../../../src/features/learning/examples';
import { learnedText, parseLearned } from '../../../../src/models/store/learned-file';
import { EXAMPLES } from '../../../support/examples';

it('recovers a linear function from features of any scale', () => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 200 }, () => Float32Array.of(100 + 50 * random(), random()));
  const truth = [0.02, -3, 1];
  const standard = new Standard(rows);
  const slopeOf = (value, row) => value - applied(truth, rows[row]);
  const scaled = rows.map((row) => standard.apply(row.slice()));
  const weights = standard.fold(descend(scaled, slopeOf, { steps: 800, rate: 0.02, penalty: 0 }));
  expect(weights).toEqual(truth.map((weight) => expect.closeTo(weight, 2)));
});

it('counts a text once, however it is cased and stopped, and refuses too few', () => {
  const copies = EXAMPLES.map(({ text, label }) => ({ text: text.toUpperCase().replace('.', '!'), label }));
  expect(distinctExamples([...EXAMPLES, ...copies])).toEqual(EXAMPLES);
  expect(() => distinctExamples([...EXAMPLES.slice(0, 30), ...copies.slice(0, 30)])).toThrow(/30 different/);
  expect(() => distinctExamples(EXAMPLES.map(({ text }) => ({ text, label: 1 })))).toThrow(/same label/);
});

it('gives only names that are safe in a path, and none that is taken', () => {
  expect(learnedName(' Home Sick ')).toBe('home-sick');
  for (const name of ['joy', 'text', '../up', '__proto__', 'constructor']) expect(() => learnedName(name)).toThrow();
  const orRefused = (typed) => {
    try {
      return learnedName(typed);
    } catch (error) {
      return error.name.toLowerCase();
    }
  };
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (typed) => /^[a-z][a-z-]+$/.test(orRefused(typed))),
    { seed: 1 },
  );
});

it('opens a file of format 1, whole', () => {
  const text = readFileSync(new URL('../../../support/fixtures/nostalgic.emotion.json', import.meta.url), 'utf8');
  const { examples, fitted } = parseLearned(text, 'f');
  expect(examples).toEqual(EXAMPLES);
  const saved = learnedText(fitted);
  expect(saved.replace(/ {2}"fittedOn".*\n/, '')).toBe(text);
  expect(parseLearned(saved, 'f').fitted).toBeDefined();
  expect(parseLearned(saved.replace('"label":1', '"label":0'), 'f').fitted).toBeUndefined();
});
