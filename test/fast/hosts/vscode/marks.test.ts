import { expect, it } from 'vitest';
import manifest from '../../../../package.json';
import { LEVELS } from '../../../../src/emotion/quantiles';
import { bandShapes } from '../../../../src/hosts/vscode/hints/band-shapes';
import { marksOf, TINTS } from '../../../../src/hosts/vscode/hints/marks';

const step = { word: 'word', quantiles: LEVELS.map((level) => level - 0.5) };
const trajectory = { emotion: 'valence', steps: [step, step], score: 0.4, finished: true };
const rightEdge = (css) => [...css.matchAll(/100% calc\(.*? \* ([\d.]+)/g)].map((match) => Number(match[1]));

it('closes a finished lane on the score, and leaves an unfinished one open', () => {
  const lastEdge = (finished) => rightEdge(bandShapes({ ...trajectory, finished }, 'lane').at(-1)[0]);
  expect(lastEdge(true)).toEqual([0.278, 0.278]);
  expect(lastEdge(false)).toEqual([0.278, 0.722]);
});

/** A word's strip from the top: the percent of full colour in each row, negative for the low colour. */
function rowsOf(shapes) {
  return shapes
    .map((css) => /band(High|Low)\) (\d+)%.*margin-top: (\d)px/.exec(css))
    .sort((a, b) => a[3] - b[3])
    .map(([, side, percent]) => (side === 'Low' ? -percent : +percent));
}

function shapesBetween(low, high, emotion = 'valence', form = 'strip') {
  const quantiles = LEVELS.map((level) => low + ((high - low) * (level - 0.05)) / 0.9);
  return bandShapes({ emotion, steps: [{ word: 'word', quantiles }], score: 0, finished: false }, form)[0];
}

it.each([
  ['could go either way', 'valence', -0.7, 0.7, [100, 75, 0, -75, -100]],
  ['is committed to a positive end', 'valence', 0.55, 0.9, [100, 100, 100, 100, 100]],
  ['is committed to a negative end', 'valence', -0.9, -0.55, [-100, -100, -100, -100, -100]],
  ['is neutral', 'valence', -0.08, 0.08, [0, 0, 0, 0, 0]],
  ['may yet be anxious', 'anxiety', 0, 0.16, [45, 45, 0, 0, 0]],
  ['is no more intense than most', 'arousal', 0.1, 0.45, [0, 0, 0, 0, 0]],
  ['is intense', 'arousal', 0.92, 1, [100, 100, 100, 100, 100]],
])('colours the strip of a sentence that %s', (_, emotion, low, high, rows) => {
  expect(rowsOf(shapesBetween(low, high, emotion))).toEqual(rows);
});

it('closes a finished strip on the colour of the score', () => {
  expect(bandShapes(trajectory, 'strip').map(rowsOf)).toEqual([
    [75, 45, 0, -45, -75],
    [75, 75, 75, 75, 75],
  ]);
});

it('needs 35 decoration types for every strip there can be', () => {
  const scores = Array.from({ length: 41 }, (_, index) => index / 20 - 1);
  const shapes = scores.flatMap((low) => scores.flatMap((high) => (high < low ? [] : shapesBetween(low, high))));
  expect(new Set(shapes).size).toBe(35);
});

it.each([
  ['valence', 0.5, true],
  ['anxiety', 1, false],
])('gives the lane of %s a zero line, and a second colour only for a second side', (emotion, zero, twoSided) => {
  const shapes = shapesBetween(0.2, 0.8, emotion, 'lane');
  expect(rightEdge(shapes.find((css) => css.includes('zeroLine')))).toEqual([zero, zero]);
  expect(shapes.join().includes('bandLow')).toBe(twoSided);
});

it('draws bands in the contributed colours, and leaves none of them unused', () => {
  const css = ['strip', 'lane'].flatMap((form) => shapesBetween(-1, 1, 'valence', form)).join();
  const used = Array.from(css.matchAll(/--vscode-undertone-(\w+)/g), ([, id]) => `undertone.${id}`);
  const contributed = manifest.contributes.colors.map(({ id }) => id).filter((id) => !/Background|Border/.test(id));
  expect(new Set(used)).toEqual(new Set(contributed));
});

it.each(['\n', '\r\n', '\n  '])('draws no shape or tint across the line end %j', (wrap) => {
  const source = `We${wrap}won. We${wrap}lost.`;
  const won = source.indexOf('won.');
  const marks = marksOf({
    tinted: [{ start: won + 5, end: source.length, salience: -2, finished: true }],
    banded: [
      {
        start: 0,
        end: won + 4,
        words: [
          { start: 0, end: 2 },
          { start: won, end: won + 4 },
        ],
        trajectory,
      },
    ],
    told: [{ start: 0, end: won + 4 }],
    form: 'lane',
    sourceOf: ({ start, end }) => source.slice(start, end),
  });
  const texts = (spans) => spans.map(({ start, end }) => source.slice(start, end));
  expect(texts(marks.get('very low'))).toEqual(['We', 'lost.']);
  expect(texts(marks.get('told'))).toEqual(['We', 'won.']);
  expect(new Set(texts([...marks.values()].flat()))).toEqual(new Set(['We', 'won.', 'lost.']));
});

it('tells the tails apart without colour', () => {
  expect(TINTS.high.line).not.toBe(TINTS.low.line);
});
