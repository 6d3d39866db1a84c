import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keepsTheFacts } from '../../src/analysis/faithfulness';
import { passageOf } from '../../src/analysis/passage';
import { splice } from '../../src/analysis/splice';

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
    ['The old dog left.', 'The dog left.', 'The dog left.'],
  ])('%j as %j', (source, text, expected) => {
    expect(splice(passageOf(source, 'markdown'), text)).toBe(expected);
  });

  it('refuses to drop a marked word', () => {
    expect(splice(passageOf('It was a **very** long day.', 'markdown'), 'It was a long day.')).toBeUndefined();
  });

  it('reads as the rewrite and keeps all markup, or refuses', () => {
    const word = fc.constantFrom('rain', 'fell', 'on', 'the', 'roof', 'all', 'night', 'slowly');
    const marked = fc
      .tuple(word, fc.constantFrom('$', '$', '$', '**$**', '*$*', '[$](x)', '`c` $'))
      .map(([text, form]) => form.replace('$', text));
    const markupOf = (source) => source.replace(/\b(?:rain|fell|on|the|roof|all|night|slowly)\b|[\s.]/g, '');
    let accepted = 0;
    const holds = (words, at, removed, added) => {
      const passage = passageOf(`${words.join(' ')}.`, 'markdown');
      const text = `${passage.text
        .slice(0, -1)
        .split(' ')
        .toSpliced(at, removed, ...added)
        .join(' ')}.`;
      const result = splice(passage, text);
      if (result === undefined) return;
      accepted++;
      expect(passageOf(result, 'markdown').text).toBe(text);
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

describe('the check on facts', () => {
  const original = 'Ana cannot refund the £40 before 3 May.';

  it.each(['Sadly, Ana cannot refund the £40 before 3 May.', 'Ana simply can’t refund the £40 before 3 May!'])(
    'passes %j',
    (rewrite) => expect(keepsTheFacts(original, rewrite)).toBe(true),
  );

  it.each([
    'Ana can refund the £40 before 3 May.',
    'Ana cannot refund the £50 before 3 May.',
    'Ana cannot refund the $40 before 3 May.',
    'Ana cannot refund the £40 before 3 June.',
    'Emily, Ana cannot refund the £40 before 3 May.',
    'We cannot refund the £40 before 3 May.',
    'Ana and Tom cannot refund the £40 before 3 May.',
    'Ana cannot refund the £40 before 3 May, for two reasons.',
    '"Ana cannot refund the £40 before 3 May."',
  ])('refuses %j', (rewrite) => expect(keepsTheFacts(original, rewrite)).toBe(false));

  it('refuses another subject, or another person', () => {
    expect(keepsTheFacts('The printer is out of paper.', 'The weather is dreadful.')).toBe(false);
    expect(keepsTheFacts('She opened the gate.', 'He opened the gate.')).toBe(false);
  });
});
