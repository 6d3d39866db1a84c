import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scopeOf } from '../../../../src/emotion/intents';
import { align } from '../../../../src/features/book/alignment';
import { smoothedLine } from '../../../../src/presentation/charts/arc-sampling';
import { book } from '../../../support/book';

describe('chapters and scenes', () => {
  it.each([
    [{ 'a.md': '# Title\n\n## One\n\nA cat.\n\n---\n\nA dog.\n\n## Two\n\nA hen.' }, ['One', 'Two'], 3],
    [
      { 'a.tex': '\\chapter{One}\nA cat.\n\n\\section{Later}\nA dog.\n\\cleardoublepage\\chapter{Two}\nA hen.' },
      ['One', 'Two'],
      3,
    ],
    [{ '01.md': '# Dawn\n\nA cat.', 'dusk.txt': 'A dog.\n\n* * *\n\nA hen.' }, ['Dawn', 'dusk'], 3],
    [
      { 'a.txt': 'Prologue\n\nA cat.\n\nII\n\nA dog.\n\nIII\n\nThe Yard\n\nA hen.' },
      ['Prologue', 'II', 'III: The Yard'],
      3,
    ],
    [
      { 'a.txt': 'Part 1\n\nI\n\nA cat.\n\nII\n\nA dog.\n\nPart 2\n\nI\n\nA hen.\n\nII' },
      ['Part 1: I', 'Part 1: II', 'Part 2: I'],
      3,
    ],
  ])('of %j', (files, titles, scenes) => {
    const made = book(files);
    expect([made.chapters.map(({ title }) => title), made.scenes.length, made.sentences.length]).toEqual([
      titles,
      scenes,
      3,
    ]);
  });

  const off = (text) => `<!-- undertone: off -->\n\n${text}\n\n<!-- undertone: on -->`;
  it.each([
    ['a.md', ['# One', 'A cat.', off('### Spoiler\n\nTom.\n\n### Spoiler\n\nAnn.')], ['One']],
    ['a.md', ['# Chapter 1', off('## Spoiler'), 'A cat.', '# Chapter 2', 'A dog.'], ['Chapter 1', 'Chapter 2']],
    [
      'a.md',
      ['# One', 'A cat.', off('# Spoiler'), 'A dog.', '# Three', 'A hen.'],
      ['One', '(title switched off)', 'Three'],
    ],
    ['a.md', [off('# Part Spoiler'), '## I', 'A cat.', '## II', 'A dog.'], ['I', 'II']],
    ['a.tex', ['\\chapter{One}', 'A cat.', '% undertone: off', '\\section{Spoiler}', 'Tom.'], ['One']],
    ['a.fountain', ['[[undertone: off]]', 'INT. SPOILER - DAY', 'Tom waits.'], ['a']],
    [
      'a.md',
      ['# One', 'A cat.', off('# Spoiler\n\nA dog.'), '# Three', 'A hen.'],
      ['One', '(title switched off)', 'Three'],
    ],
  ])('take no title from what is switched off in %s: %j', (path, blocks, titles) => {
    const { chapters, scenes } = book({ [path]: blocks.join('\n\n') });
    expect(chapters.map(({ title }) => title)).toEqual(titles);
    expect(JSON.stringify(scenes)).not.toMatch(/spoiler/i);
  });

  it('have no character who is only in what is switched off', () => {
    const text = ['“Go,” said Ann.', off('“No,” said Tom.\n\n“Yes,” said Ann.')].join('\n\n');
    expect(book({ 'a.md': text }).characters.map(({ name }) => name)).toEqual(['Ann']);
  });
});

it('aligns each sentence with itself, however the scenes are shuffled', () => {
  const scenes = ['barn', 'quay', 'attic', 'lane', 'mill'].map(
    (place) => `They came to the ${place} at last. Nobody was in the ${place} that day. Yes.`,
  );
  const textOf = (some) => book({ 'a.md': some.join('\n\n---\n\n') });
  fc.assert(
    fc.property(fc.shuffledSubarray(scenes, { minLength: 1 }), (kept) => {
      const draft = textOf(kept);
      const expected = scenes.flatMap((scene) =>
        [0, 1, 2].map((at) => (kept.includes(scene) ? 3 * kept.indexOf(scene) + at : undefined)),
      );
      expect(align(textOf(scenes), draft)).toEqual(expected);
    }),
    { seed: 6, numRuns: 50 },
  );
});

it('smooths a slope without bending it at the ends', () => {
  const slope = Array.from({ length: 50 }, (_, index) => index / 100);
  const line = smoothedLine(slope, { first: 0, last: 49 }, 50, 12);
  expect(line).toHaveLength(50);
  for (const [index, level] of line) expect(level).toBeCloseTo(slope[index], 6);
});

it('finds an intent’s passage after its first words are reworded, and not once they are gone', () => {
  const intent = { emotion: 'joy', atMost: 90, from: 'The old ferry left the quay at six', to: 'and nobody waved.' };
  const scope = (first) =>
    scopeOf(
      intent,
      ['It rained.', first, 'It was dark, and nobody waved.', 'Dawn came.'].map((text) => ({ text })),
    );
  expect([scope('The old ferry left the quay at seven.'), scope('A bus came.')]).toEqual([[1, 2], undefined]);
});
