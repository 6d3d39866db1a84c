import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readProse } from '../../../src/documents/prose/prose';
import { sourceOf } from '../../../src/documents/source';
import { docx, heading, paragraph, prose, run } from '../../support/docx';

const textOf = (...paragraphs) => sourceOf(docx(...paragraphs), 'a.docx');

it('keeps headings, italics and scene breaks, and leaves out the table of contents', () => {
  expect(
    textOf(
      paragraph(run('One 3'), 'Verzeichnis1'),
      heading('One'),
      paragraph(run('She ') + run('ran ', '<w:i/>') + run('home.')),
      prose('#'),
      prose(''),
      prose('Dawn.'),
    ),
  ).toBe('## One\n\nShe *ran* home.\n\n* * *\n\nDawn.\n');
});

it('reads tracked changes as accepted, and no hidden text or field code', () => {
  const runs = `${run('She was ')}<w:del>${run('sad')}</w:del><w:ins>${run('glad')}</w:ins>${run('secret', '<w:vanish/>')}<w:r><w:instrText>PAGE</w:instrText></w:r>${run('.')}`;
  expect(textOf(paragraph(runs))).toBe('She was glad.\n');
});

it('takes “Chapter 2” for a heading where no style is one', () => {
  const broken = paragraph(`${run('Chapter 3')}<w:r><w:br/></w:r>${run('The Storm')}`);
  expect(textOf(prose('Chapter 2'), prose('KEEP OUT'), broken)).toBe(
    '## Chapter 2\n\n#### KEEP OUT\n\n## Chapter 3 The Storm\n',
  );
});

it('takes numbered titles for headings, but not a list', () => {
  const paragraphs = ['Rain.', '1. Home', 'Rain.', '2. Away', 'Rain.', '1. Milk', '2. Eggs', 'Rain.'];
  expect(textOf(...paragraphs.map((text) => prose(text))).match(/^#.*/gm)).toEqual(['### 1. Home', '### 2. Away']);
});

it('titles a heading that has only Word’s own number', () => {
  const numbered = '<w:p><w:pPr><w:pStyle w:val="berschrift1"/><w:numPr><w:numId w:val="2"/></w:numPr></w:pPr></w:p>';
  expect(textOf(numbered, heading(''), prose('Rain.'), numbered)).toBe('## Chapter 1\n\nRain.\n\n## Chapter 2\n');
});

const withProperties = (properties, runs) => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;
const NUMBERED = '<w:pStyle w:val="berschrift1"/><w:numPr><w:numId w:val="2"/></w:numPr>';
const END_DELETED = '<w:rPr><w:del/></w:rPr>';
const EMOJI =
  '<AlternateContent><Choice><symEx char="1F60A"/></Choice><Fallback><w:t>😊</w:t></Fallback></AlternateContent>';
const field = (properties, text) =>
  `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${text}</w:sdtContent></w:sdt>`;

it.each([
  ['a drop cap', withProperties('<w:framePr w:dropCap="drop"/>', run('N')) + prose('ever.'), 'Never.'],
  ['a frame', withProperties('<w:framePr w:dropCap="none"/>', run('No.')) + prose('Yes.'), 'No.\n\nYes.'],
  ['merged paragraphs', withProperties(END_DELETED, run('Not ')) + prose('glad.'), 'Not glad.'],
  ['a last paragraph whose end is deleted', withProperties(END_DELETED, run('Glad.')), 'Glad.'],
  [
    'strike-outs',
    paragraph(run('Bad ', '<w:strike/>') + run('Vile ', '<w:dstrike/>') + run('Good.', '<w:strike w:val="0"/>')),
    'Good.',
  ],
  [
    'a deleted heading',
    withProperties(NUMBERED + END_DELETED, `<w:del>${run('Woe')}</w:del>`) + prose('Rain.'),
    'Rain.',
  ],
  [
    'a heading whose words are deleted',
    withProperties(NUMBERED, `<w:del>${run('Woe')}</w:del>`) + prose('Rain.'),
    'Rain.',
  ],
  ['a heading from Pages', paragraph(run('The Flood'), 'Heading'), '## The Flood'],
  [
    'emoji',
    paragraph(`${run('Yes ')}<w:r>${EMOJI}<w:sym w:font="Wingdings" w:char="F04C"/><symEx char="x"/></w:r>`),
    'Yes 😊🙁',
  ],
  ['a form', field('<w:showingPlcHdr/>', prose('Click here.')) + field('', prose('Filled in.')), 'Filled in.'],
  ['a prompt', paragraph(run('Yes.') + run('Click here.', '<w:rStyle w:val="PlaceholderText"/>')), 'Yes.'],
  ['a long run of spaces', prose(`Name${' '.repeat(500_000)}Date.`), 'Name Date.'],
])('reads %s', (_, body, expected) => {
  expect(textOf(body).replace(/ +/g, ' ')).toBe(`${expected}\n`);
});

it('gives the reader the words as they were typed, whatever Markdown would make of them', () => {
  const piece = fc.constantFrom(
    'rain',
    'the',
    'a_b',
    '*',
    '**',
    '_',
    '`',
    '<b>',
    '&amp;',
    '[x](y)',
    '~~',
    '#',
    '>',
    '\\',
    '-',
    '1) a',
    ...'%%a%% {--a--} ==a== [[a|b]] [@a] @a2020 ^[a] ^a #a/b {#a} {{a}} ::: ~a~ [!a] <% a:: ++}'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const typed = [...pieces, 'she said it was so'].join(' ');
      const letters = (text) => text.replace(/\s/g, '');
      const read = readProse(textOf(heading('One'), prose(typed)), 'markdown').slice(1);
      expect(letters(read.map(({ text }) => text).join(''))).toBe(letters(typed));
    }),
    { seed: 6, numRuns: 200 },
  );
});

it.each([
  [new Uint8Array(), 'is empty'],
  [strToU8('Plain words.'), 'is damaged'],
  [docx(prose('Fine.')).slice(0, 80), 'is damaged'],
  [docx('<w:p>'), 'is damaged'],
  [zipSync({ 'xl/workbook.xml': strToU8('<a/>') }), 'no Word document in it'],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 'password'],
])('names what is wrong with file %#', (bytes, cause) => {
  expect(() => sourceOf(bytes, 'a.docx')).toThrow(cause);
});
