import { expect, it } from 'vitest';
import { LEVELS } from '../../../../src/emotion/quantiles';
import { bandShapes } from '../../../../src/hosts/vscode/hints/band-shapes';
import { marksOf, TINTS } from '../../../../src/hosts/vscode/hints/marks';

const step = { word: 'word', quantiles: LEVELS.map((level) => level - 0.5) };
const trajectory = { emotion: 'valence', steps: [step, step], score: 0.4, finished: true };
const rightEdge = (css) => [...css.matchAll(/100% calc\(.*? \* ([\d.]+)/g)].map((match) => Number(match[1]));

it('closes a finished band on the score, and leaves an unfinished one open', () => {
  const lastEdge = (finished) => rightEdge(bandShapes({ ...trajectory, finished }, 'ribbon').at(-1)[0]);
  expect(lastEdge(true)).toEqual([0.278, 0.278]);
  expect(lastEdge(false)).toEqual([0.278, 0.722]);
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
    form: 'lane',
    sourceOf: ({ start, end }) => source.slice(start, end),
  });
  const texts = (spans) => spans.map(({ start, end }) => source.slice(start, end));
  expect(texts(marks.get('very low'))).toEqual(['We', 'lost.']);
  expect(new Set(texts([...marks.values()].flat()))).toEqual(new Set(['We', 'won.', 'lost.']));
});

it('tells the tails apart without colour', () => {
  expect(TINTS.high.line).not.toBe(TINTS.low.line);
});
