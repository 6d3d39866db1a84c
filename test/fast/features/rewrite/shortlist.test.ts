import { expect, it } from 'vitest';
import { shortlistOf } from '../../../../src/features/rewrite/shortlist';
import { traitsOf } from '../../../../src/features/rewrite/traits';

const TARGET = { emotion: 'anxiety', tail: 'upper', alpha: 0.05, count: 3, seed: 0 };
const ORIGINAL = {
  ...{ text: 'He shut the gate and left her there.', neighbours: '', removing: false },
  ...{ charged: new Set(), rare: new Set() },
};

function version(text, move = 0.2) {
  return { text, move, traits: traitsOf(ORIGINAL, TARGET, { text, scores: {}, move, surprise: 0 }) };
}
const offered = (versions, target = {}) =>
  shortlistOf(versions, ORIGINAL, { ...TARGET, ...target }).map(({ text }) => text);

it.each([
  [
    'only names the feeling',
    'Anxious, he shut the gate and left her there.',
    'Listening, he shut the gate and left her there.',
  ],
  ['adds an adverb', 'He shut the gate hastily and left her there.', 'He shut the gate fast and left her there.'],
  [
    'adds a stock gesture',
    'Heart racing, he shut the gate and left her there.',
    'Still listening, he shut the gate and left her there.',
  ],
  ['changes who does what', 'She shut the gate and he left her there.', 'He shut the gate and he left her there.'],
])('sinks a version that %s', (_, worse, better) => {
  expect(offered([version(worse), version(better)])).toEqual([better, worse]);
});

it('leaves out a version that resembles a better one, and keeps one that the scorer cannot see move', () => {
  const texts = [
    'He bolted the gate and left her there.',
    'He bolted the gate, and left her there.',
    'He shut the gate and ran, and left her there.',
  ];
  const versions = [version(texts[0], 0.4), version(texts[1], 0.1), version(texts[2], 0)];
  expect(offered(versions).sort()).toEqual([texts[0], texts[2]]);
});

it('puts the smaller move first at a gentle α, and the larger at a strong one', () => {
  const versions = [
    version('He bolted the gate and left her there.', 0.6),
    version('He latched the gate and left her there.', 0.2),
  ];
  expect([offered(versions)[0], offered(versions, { alpha: 1 })[0]]).toEqual(versions.map(({ text }) => text));
});
