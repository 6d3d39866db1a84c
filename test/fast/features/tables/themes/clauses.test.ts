import fc from 'fast-check';
import { expect, it } from 'vitest';
import { clausesOf, clauseTextsOf } from '../../../../../src/features/tables/themes/clauses';
import { nounsIn } from '../../../../../src/features/tables/themes/nouns';

it.each([
  'Great food|slow service',
  'The pay is poor|my team is wonderful.',
  'The food, service and view were superb.',
  'It cost 1,200 dollars to fix.',
])('splits a sentence as %s', (expected) => {
  for (const joint of [', ', ' but ', '; however, ', ' — ', ' and '])
    expect(clauseTextsOf(expected.replace('|', joint)).join('|')).toBe(expected);
});

it('covers any text with clauses of a bounded length', () => {
  const pieces = fc.constantFrom('word', 'nice staff', ' ', ', ', ' and ', ' but ', '...', '😀', 'x'.repeat(300));
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (all) => {
      const text = all.join('');
      const clauses = clausesOf(text).map(({ start, end }) => text.slice(start, end));
      expect(clauses.join('')).toBe(text);
      for (const clause of clauses) expect([...clause].length).toBeLessThanOrEqual(241);
    }),
    { seed: 1 },
  );
});

it.each([
  ['Rude staff wrote from john.smith@example.com about late fees', 'john.smith@example.com'],
  ['Rude staff rang 07700 - 900123 about late fees', '07700 - 900123'],
  [`${'slow '.repeat(46)}07700 900 123 rang twice`, '07700 900 123'],
])('ends no clause within a contact (%#)', (sentence, contact) => {
  expect(clauseTextsOf(sentence)).toContainEqual(expect.stringContaining(contact));
});

it('finds nouns by where they stand, with their plurals and compounds', () => {
  const clauses = [
    'the front desk was slow',
    'a rude front desk',
    'our front desk is slow',
    'the towel was damp',
    'fluffy towels',
    'it was a slow day',
    'what a day',
  ];
  expect(nounsIn(clauses).map(({ text }) => text)).toEqual(['front desk', 'towel']);
});
