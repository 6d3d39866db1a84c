import { expect, it } from 'vitest';
import { readProse, skipReasonOf } from '../../../../src/documents/prose/prose';

it.each([
  'Я очень устала. Мы пошли домой.',
  '今日は悲しい。雨が降っている。',
  'Es war schon spät, als sie nach Hause kam. Niemand wartete. Ich bin so traurig.',
  'Je suis très triste ce soir. Elle ne reviendra pas.',
  'El hotel estaba sucio y el personal fue muy grosero con nosotros.',
  'Ik ben niet blij met het eten, want het was koud.',
  'Kemarin kami pergi ke pasar untuk membeli sayuran segar, tetapi hujan turun sangat deras sehingga semua orang pulang lebih awal.',
])('skips each sentence of %s', (paragraph) => {
  expect(skipReasonOf(paragraph)).toBe('not English');
  const [first, ...rest] = readProse(`We left.\n\n${paragraph}`, 'text');
  expect(first).not.toHaveProperty('skipped');
  expect(new Set(rest.map(({ skipped }) => skipped))).toEqual(new Set(['not English']));
});

it.each([
  'I am so sad today.',
  'No leaks, no delays, no complaints.',
  'Die, die, die, old man!',
  'Ah dinnae ken whit ye mean, ma wee lassie.',
  'Dey ain’t gwine ter fin’ us, honey, no suh.',
  'José, Zoë, René, Søren arrived.',
  'She ordered crème brûlée at the café.',
  'He said привет and left.',
  'terrible service rude staff cold food dirty tables slow kitchen awful music never again total waste money avoid place',
  '😡',
])('scores %s', (text) => {
  expect(skipReasonOf(text)).toBeUndefined();
});

it('names what else cannot be scored', () => {
  expect(['', ' \n', '?!', '12.5'].map(skipReasonOf)).toEqual(['empty', 'empty', 'no words', 'no words']);
});
