import { expect, it } from 'vitest';
import { directionOf, EMOTIONS } from '../../../../src/emotion/emotions';
import { matchingDirections } from '../../../../src/hosts/vscode/rewrite/matching-directions';

const listFor = (typed) =>
  matchingDirections([...EMOTIONS, 'home-sick'], typed).map(({ emotion, tail }) => directionOf(emotion, tail));

it.each([
  ['anx', ['more anxious', 'less anxious']],
  ['Sad', ['more sad', 'less sad']],
  ['angry', ['more angry', 'less angry']],
  ['happy', ['more joyful', 'less joyful']],
  ['afraid', ['more fearful', 'less fearful']],
  ['dread', ['more anxious', 'less anxious']],
  ['less happy', ['less joyful']],
  ['polite', ['less harsh']],
  ['home-s', ['more home-sick', 'less home-sick']],
])('puts first for "%s"', (typed, first) => expect(listFor(typed).slice(0, 2)).toEqual(first));

it('has everything before anything is typed, and nothing for a word that is no feeling', () => {
  expect(listFor('')).toHaveLength(2 * EMOTIONS.length + 2);
  expect(listFor('table')).toEqual([]);
});
