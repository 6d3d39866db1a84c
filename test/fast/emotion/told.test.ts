import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { feelingsNamedIn, toldIn } from '../../../src/emotion';

const marked = (text: string) =>
  toldIn(text).reduceRight(
    (all, { start, end }) => `${all.slice(0, start)}[${all.slice(start, end)}]${all.slice(end)}`,
    text,
  );

describe('the words that name a feeling', () => {
  it.each([
    '“Go on,” she said [sadly].',
    'She was [furious], and a little [ashamed].',
    'He had never been [happier].',
    '[Joy] flooded through her.',
    '[Fear] closed around her throat.',
    'I AM SO [ANGRY].',
    'She was not [afraid].',
    'I’m [afraid] of the dark.',
    'I’m [afraid].',
    'She sat under the tree, perfectly [content].',
    'Mara was [lonely] that winter.',
    'The new recruit was [confused] by the orders.',
    'Everyone at the camp was [miserable].',
    'He gave her a [bitter] smile.',
    '“No,” he said [bitterly].',
    'Idris was deeply [moved].',
    'He felt very [small].',
    'She felt [sorry] for him.',
    'The boy looked up, full of [wonder].',
    'To her [surprise], the door opened.',
    'That [upset] me.',
    'Stefan [lost his temper].',
    'He was [taken aback], and then [fed up].',
    'She [loved] him.',
  ])('are marked in: %s', (expected) => {
    expect(marked(expected.replace(/[[\]]/g, ''))).toBe(expected);
  });

  it.each([
    'She set two cups on the table, and then put one back.',
    'We found a happy medium.',
    'I’m afraid we’re closed.',
    'The content of the letter was short.',
    'I would love a tea.',
    'Sit down, love.',
    'Joy opened the door, and Hope came in.',
    'He wrote to Joy and to Mrs. Merry.',
    'I’m sorry, we have no rooms.',
    'Pleased to meet you.',
    'Hopefully it will rain.',
    'They crossed a lonely moor.',
    'The moor was lonely.',
    'The coffee was bitter.',
    'It was bitterly cold.',
    'He was moved to another ward.',
    'The room felt like a small box.',
    'No wonder the alarm went off.',
    'In spite of the rain, the relief crew came.',
    'The jury found him guilty.',
    'What a pity that you missed it.',
    'She upset the milk.',
    'The town was devastated by the flood.',
    'He was badly hurt in the fall.',
    'The constructor had a prototype.',
  ])('are not found in: %s', (text) => {
    expect(marked(text)).toBe(text);
  });

  it('come with the nearest emotion', () => {
    const emotions = feelingsNamedIn('She was livid, then ashamed, then relieved.').map(({ emotion }) => emotion);
    expect(emotions).toEqual(['anger', 'embarrassment', 'relief']);
  });

  it('are in order, disjoint and in bounds', () => {
    const word = fc.constantFrom(
      ...'she was felt so lost her temper broke heart broken sad fed up of İ 😀 , “ ’s'.split(' '),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 40 }), (words) => {
        const text = words.join(' ');
        const edges = [0, ...toldIn(text).flatMap(({ start, end }) => [start, end]), text.length];
        expect(edges).toEqual([...edges].sort((a, b) => a - b));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
