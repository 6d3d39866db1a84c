import { expect, it } from 'vitest';
import { LEVELS } from '../../../../src/emotion/quantiles';
import { salienceOf } from '../../../../src/emotion/reference';
import { describeTrajectory } from '../../../../src/features/hints/description';

const ramp = (low, high) => Array.from({ length: 101 }, (_, index) => low + ((high - low) * index) / 100);
const reference = {
  weak: ['grief'],
  percentiles: { fiction: { valence: ramp(-1, 1), anxiety: ramp(0, 1), grief: ramp(0, 0.01) } },
};
const step = (word, median) => ({ word, quantiles: LEVELS.map((level) => median + (level - 0.5) / 4.5) });
const steps = [step('Lovely', 0.3), step('room', 0.31), step('but', -0.1), step('filthy', -0.6), step('.', -0.8)];

it('gives the score, its rank and the words that moved it', () => {
  expect(describeTrajectory({ emotion: 'valence', steps, score: -0.81, finished: true }, reference, 'fiction')).toEqual(
    ['Valence −0.81: more negative than 90% of sentences in fiction.', 'Moved most by “filthy” −0.50, “but” −0.41.'],
  );
});

it('gives the band, and no score, while a sentence is open', () => {
  const [line] = describeTrajectory(
    { emotion: 'valence', steps: steps.slice(0, 1), score: 0.5, finished: false },
    reference,
    'fiction',
  );
  expect(line).toBe('Valence, still open: nine endings in ten fall between +0.20 and +0.40.');
});

it('warns of a weak emotion', () => {
  expect(
    describeTrajectory({ emotion: 'grief', steps, score: 0.3, finished: true }, reference, 'fiction').at(-1),
  ).toContain('weak on grief');
});

it('marks both tails of valence, the upper tail of an emotion, and no faint score', () => {
  const salience = (emotion) => (score) => salienceOf(reference, 'fiction', emotion, score);
  expect([-0.99, -0.85, 0.5, 0.85, 0.99].map(salience('valence'))).toEqual([-2, -1, 0, 1, 2]);
  expect([0, 0.92].map(salience('anxiety'))).toEqual([0, 1]);
  expect(salience('grief')(0.05)).toBe(0);
});
