import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keepsAnchors } from '../../../../src/features/rewrite/anchors';
import { partsOf, excerptOf } from '../../../../src/features/rewrite/excerpt';
import { splice } from '../../../../src/features/rewrite/splice';

describe('splicing a rewrite into its source', () => {
  it.each([
    [
      '**Ana** cannot refund the £40 before 3 May.',
      'Sadly, Ana just cannot refund the £40 before 3 May.',
      'Sadly, **Ana** just cannot refund the £40 before 3 May.',
    ],
    [
      'Read [the guide](https://example.com/a) now.',
      'Please read the guide now!',
      'Please read [the guide](https://example.com/a) now!',
    ],
    [
      'She had never been so\r\nhappy to see rain.',
      'She had never been so glad to see rain.',
      'She had never been so\r\nglad to see rain.',
    ],
    ['It was **over.**', 'It was finally over.', 'It was finally **over.**'],
    [
      '“I don’t know,” he said.',
      `"I don't know," he said, "and I won't ask."`,
      '“I don’t know,” he said, “and I won’t ask.”',
    ],
    ['Run `kill_all` and wait.', 'Run and wait calmly.', 'Run `kill_all` and wait calmly.'],
    ['Tom &amp; Ann left.', 'Tom & Ann sadly left.', 'Tom &amp; Ann sadly left.'],
    ['“I was just—” he said.', '"I was only—" he said.', '“I was only—” he said.'],
    ['The old dog left.', 'The dog left.', 'The dog left.'],
  ])('%j as %j', (source, text, expected) => {
    expect(splice(excerptOf(source, 'markdown'), text)).toBe(expected);
  });

  it.each([
    ['an emphasis that began earlier', '**It was late. ', 'The dog left.**', '', 'The dog sadly left.**'],
    ['a wrapped quotation', '> It was late. ', 'The dog\n> left.', '', 'The dog\n> sadly left.'],
  ])('reads a passage within %s', (_, before, source, after, expected) => {
    const passage = excerptOf(source, 'markdown', { before, after });
    expect(passage.text).toBe('The dog left.');
    expect(splice(passage, 'The dog sadly left.')).toBe(expected);
  });

  it.each([
    ['It was late. The dog left.', 1],
    ['It was late.\n\nThe dog left.', 2],
    ['It was late.\n- The dog left.', 2],
  ])('takes %j in %i', (source, count) => {
    expect(partsOf(excerptOf(source, 'markdown'))).toHaveLength(count);
  });

  it("takes a table's cells one by one", () => {
    const passage = excerptOf('Late | Lost again', 'markdown', { before: '| a | b |\n| - | - |\n| ', after: ' |' });
    expect(partsOf(passage).map(({ text }) => text)).toEqual(['Late', 'Lost again']);
  });

  it('lets words into a sentence that is emphasised whole', () => {
    expect(keepsAnchors('*He had gone.*', '*He had really gone.*')).toBe(true);
  });

  it('refuses to drop a marked word', () => {
    expect(splice(excerptOf('It was a **very** long day.', 'markdown'), 'It was a long day.')).toBeUndefined();
  });

  it('reads as the rewrite and keeps all markup, or refuses', () => {
    const word = fc.constantFrom('rain', 'fell', 'on', 'the', 'roof', 'all', 'night', 'slowly');
    const marked = fc
      .tuple(word, fc.constantFrom('$', '$', '$', '**$**', '*$*', '[$](x)', '`c` $'))
      .map(([text, form]) => form.replace('$', text));
    const markupOf = (source) => source.replace(/\b(?:rain|fell|on|the|roof|all|night|slowly)\b|[\s.]/g, '');
    let accepted = 0;
    const holds = (words, at, removed, added) => {
      const passage = excerptOf(`${words.join(' ')}.`, 'markdown');
      const text = `${passage.text
        .slice(0, -1)
        .split(' ')
        .toSpliced(at, removed, ...added)
        .join(' ')}.`;
      const result = splice(passage, text);
      if (result === undefined) return;
      accepted++;
      expect(excerptOf(result, 'markdown').text).toBe(text);
      expect(markupOf(result)).toBe(markupOf(passage.source));
    };
    fc.assert(
      fc.property(
        fc.array(marked, { minLength: 3, maxLength: 8 }),
        fc.nat(6),
        fc.nat(2),
        fc.array(word, { maxLength: 2 }),
        holds,
      ),
      { seed: 1, numRuns: 300 },
    );
    expect(accepted).toBeGreaterThan(100);
  });
});

describe('anchors', () => {
  it.each([
    ['Read [the guide](https://example.com/a) now.', 'Read [the dull guide](https://example.com/a) now.', false],
    ['Read [the guide](https://example.com/a) now.', 'Do read [the guide](https://example.com/a) now.', true],
    ['Buses ran late (Vasquez, 2021).', 'Buses ran late (Vasquez, sadly, 2021).', false],
    ['She bought *The Long Year* today.', 'She bought *The Long Dull Year* today.', false],
    [
      '*I ought to have gone home before the rain came.*',
      '*I ought to have gone home before the vile rain came.*',
      true,
    ],
    ['He updated `a.yaml` on Monday.', 'He updated `a.yaml` it on Monday.', false],
    ['Mail ana@example.com by noon.', 'Please mail ana@example.com by noon.', true],
    ['It is due by 3 May.', 'It is due by 3 wretched May.', false],
    ['It stands at CHF 58,000.', 'It stands at CHF a mere 58,000.', false],
    ['It stands at CHF 58,000.', 'It stands at a mere CHF 58,000.', true],
  ])('%j as %j holds: %s', (source, rewritten, holds) => expect(keepsAnchors(source, rewritten)).toBe(holds));
});

it.each([
  ['He saw the **house**.', 'He saw the house, and ran.', 'He saw the **house**, and ran.'],
  ['"*Go* home."', '"Now Go home."', '"Now *Go* home."'],
])('puts words between the markup and the mark that it touches, in %j', (source, text, expected) => {
  expect(splice(excerptOf(source, 'markdown'), text)).toBe(expected);
});
