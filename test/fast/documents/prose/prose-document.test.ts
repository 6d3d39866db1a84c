import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { touches } from '../../../../src/base/span';
import { wordsOf } from '../../../../src/base/words';
import { TEXT_FORMATS } from '../../../../src/documents/kinds';
import { readProse, wordSpans } from '../../../../src/documents/prose/prose';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';

// prettier-ignore
const FRAGMENTS = [
  'She ran', 'he wept', 'Dr.', '. ', '?” ', '“', ' ', '\t', '    ', '\n', '\n', '\n\n', '\r', '\r\n', '---', '+++', '===', 'a: b',
  '```', '$$', '<!--', '-->', '<i>', '</i>', '<p>', '<pre>', '> ', '- ', '1. ', '# ', '*', '**', '_', '`', '[', ']', '](x)', '![', '[^1]',
  '[a]: b', '|', '|-|', '&amp;', '&#10;', '&shy;', '\\', '😡', '\uD83D', '\uFDD1', '\uFDD2', '\0', 'http://a.b', 'Я', 'Chapter 1',
  '\\emph{', '{', '}', '%', '$', '~', '``', "''", "\\'e", '\\ss ', '\\ldots', '\\section{', '\\footnote{', '\\enquote{', '\\cite[', '\\item ',
  '\\begin{figure}', '\\end{figure}', '\n\nMARA\n', 'INT. ', '/*', '*/', '[[', ']]', '(low)', '\n% undertone: off\n', '\n[undertone: on]\n',
  '%%', '{--', '--}', '{~~', '~>', '~~}', '{++', '++}', '==', '~~', '\n~~~\n', '\n::: ', '[!a]', '[@a', '^[', '^a', '{.a}', ' #a', '{{', '}}', '{%', '%}',
  '\nimport {', '<A', '>', '\\replaced{', '}{', '\\todo{', '\\iffalse ', '\\ifx ', '\\fi ', '\\[', '\\]', '\n<<>>=\n', '\n@', '\\DIFaddend ', 'Est. ',
];
const markup = (maxLength: number) =>
  fc.array(fc.constantFrom(...FRAGMENTS), { maxLength, size: 'max' }).map((parts) => parts.join(''));
const RUNS = { seed: 1, numRuns: 400 };

describe.each(TEXT_FORMATS)('in %s', (format) => {
  it('gives sorted, disjoint, trimmed spans, with words in order inside them', () => {
    const property = fc.property(markup(50), (source) => {
      let reached = 0;
      for (const sentence of readProse(source, format)) {
        const slice = source.slice(sentence.start, sentence.end);
        expect(slice).toBe(slice.trim());
        expect(sentence.text).not.toMatch(/^\s|\s$|\s\s|[\uFDD0-\uFDD3]/);
        expect(sentence.start).toBeGreaterThanOrEqual(reached);
        reached = sentence.start;
        const words = wordsOf(sentence.text);
        wordSpans(sentence).forEach(({ start, end }, index) => {
          expect(start).toBeGreaterThanOrEqual(reached);
          expect(end).toBeGreaterThan(start);
          expect([
            sentence.text[words[index]?.start ?? -1],
            '&',
            '\\',
            ...(format === 'latex' ? "`'-}" : ''),
          ]).toContain(source[start]);
          reached = end;
        });
        expect(sentence.end).toBeGreaterThanOrEqual(reached);
        reached = sentence.end;
      }
      expect(reached).toBeLessThanOrEqual(source.length);
    });
    fc.assert(property, RUNS);
  });

  it('equals a fresh reading after any edits', () => {
    const step = fc.tuple(fc.nat(), fc.nat(6), markup(3), fc.nat());
    const property = fc.property(markup(50), fc.array(step, { maxLength: 6 }), (initial, steps) => {
      let source = initial;
      const document = new ProseDocument(source, format);
      for (const [at, removed, text, look] of steps) {
        const view = { start: look % (source.length + 1), end: (look % (source.length + 1)) + 20 };
        expect(document.sentencesIn(view)).toEqual(readProse(source, format).filter((one) => touches(one, view)));
        const start = at % (source.length + 1);
        const end = Math.min(source.length, start + removed);
        document.edit({ start, end, text });
        source = source.slice(0, start) + text + source.slice(end);
      }
      expect(document.source).toBe(source);
      expect([...document.sentences()]).toEqual(readProse(source, format));
      expect(document.notices()).toEqual(new ProseDocument(source, format).notices());
      for (const { start, end } of document.notices()) expect(source.slice(start, end)).toHaveLength(end - start);
    });
    fc.assert(property, RUNS);
  });

  it('finds the sentence at the cursor', () => {
    const document = new ProseDocument('She ran.  He hid  \n\nOh.', format);
    const found = [0, 8, 9, 10, 16, 18, 19, 23].map((offset) => document.sentenceAt(offset)?.text);
    expect(found).toEqual(['She ran.', 'She ran.', undefined, 'He hid', 'He hid', 'He hid', undefined, 'Oh.']);
  });

  it('reaches the end of 150,000 words', () => {
    const document = new ProseDocument(`${'They walked on in silence.\n\n'.repeat(30_000)}She screamed.`, format);
    expect(document.sentenceAt(document.length)?.text).toBe('She screamed.');
  });
});

it('follows an edit that changes text far from it', () => {
  const document = new ProseDocument('---\ntitle: Grief\n\nWe wept.\n\n--\nWe laughed.', 'markdown');
  expect(document.sentenceAt(5)?.text).toBe('title: Grief');
  const start = document.source.lastIndexOf('--');
  document.edit({ start, end: start, text: '-' });
  expect(Array.from(document.sentences(), ({ text }) => text)).toEqual(['We laughed.']);
  document.edit({ start: 0, end: 0, text: '```\n' });
  expect(document.sentenceAt(document.length)).toBeUndefined();
});

it('refuses an edit outside the text', () => {
  expect(() => {
    new ProseDocument('Hi.', 'text').edit({ start: 2, end: 9, text: '' });
  }).toThrow(RangeError);
});

it('opens an indented line of 15 million characters', () => {
  const document = new ProseDocument(`    She ran. The ${'’a '.repeat(5_000_000)}`, 'markdown');
  expect(document.sentenceAt(5)?.text).toBe('She ran.');
});
