import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatOfPath } from '../../../../src/documents/kinds';
import { NO_PROJECT } from '../../../../src/documents/project/project';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';
import { scopeOf } from '../../../../src/emotion/intents';
import { align } from '../../../../src/features/book/alignment';
import { bookOf } from '../../../../src/features/book/book';
import { smoothedLine } from '../../../../src/presentation/charts/arc-sampling';

function book(files, project = {}) {
  const parsed = Object.entries(files).map(([path, source]) => {
    const format = formatOfPath(path);
    return { path, format, source, paragraphs: [...new ProseDocument(source, format).paragraphs()] };
  });
  return bookOf(parsed, { ...NO_PROJECT, ...project });
}
const speakers = (paragraphs, project?) =>
  book({ 'a.md': paragraphs.join('\n\n') }, project)
    .sentences.map(({ speaker }) => speaker ?? '-')
    .join();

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
});

describe('speakers', () => {
  it('come from tags, and then from turns', () => {
    expect(
      speakers(['“Come in,” said Mara.', '“No,” Ivo said.', '“Why not?”', '“It is late.”', 'The door shut.']),
    ).toBe('Mara,Ivo,Mara,Ivo,-');
  });

  it('come from a pronoun that fits only one of those present', () => {
    expect(
      speakers([
        'Mrs. Lund sat down.',
        'Mr. Oke stood up.',
        '“Tea?” asked Mrs. Lund.',
        '“Yes,” said Mr. Oke.',
        'It was hot.',
        '“Sugar?” she asked.',
      ]),
    ).toMatch(/-,Mrs\. Lund$/);
  });

  it('keep a title with its name, and a relation as the tag has it', () => {
    expect(
      speakers(['“Yes,” said Mr O’Connor.', '“No,” said Mr Henchy.', '“Hush,” said my aunt.', '“Go,” said his wife.']),
    ).toBe('Mr O’Connor,Mr Henchy,my aunt,unknown');
  });

  it('are unknown where nothing says, and a title in quotation marks is no speech', () => {
    expect(speakers(['“Who is there?”', 'She read “The Tempest” twice.'])).toBe('unknown,-');
  });

  it('follow the writer’s aliases', () => {
    const paragraphs = ['“Yes,” said Lizzy.', '“No,” said Elizabeth.', '“Oh,” said the maid.'];
    const characters = new Map([
      ['Elizabeth', ['Lizzy']],
      ['unknown', ['the maid']],
    ]);
    expect([speakers(paragraphs), speakers(paragraphs, { characters })]).toEqual([
      'Lizzy,Elizabeth,the maid',
      'Elizabeth,Elizabeth,unknown',
    ]);
  });

  it('come from a script’s cues', () => {
    const { sentences } = book({
      'a.fountain':
        '\nTitle: Rain\n\nINT. HALL - DAY\n\nRain falls.\n\nMARA (V.O.)\n(softly) Come in.\n\nCUT TO BLACK.\n',
    });
    expect(sentences.map(({ speaker, text }) => [speaker, text])).toEqual([
      [undefined, 'Rain falls.'],
      ['MARA', 'Come in.'],
    ]);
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
