import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { columnFormat } from '../../../../src/documents/prose/delimited';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';
import { maskCell } from '../../../../src/documents/table/plain-cell';

const documentOf = (source) =>
  new ProseDocument(
    source,
    'text',
    columnFormat(
      (title) => title === 'text',
      (cell) => cell !== 'N/A',
      maskCell,
    ),
  );

it('reads one column, with true ranges', () => {
  const source = 'A title\nnote;text\n"Not; this.";"Late, ""again"".\nFurious."\nNor this;N/A\nx;Fine\n';
  const sentences = [...documentOf(source).sentences()];
  expect(sentences.map(({ text, start, end }) => [text, source.slice(start, end)])).toEqual([
    ['Late, "again".', 'Late, ""again"".'],
    ['Furious.', 'Furious.'],
    ['Fine', 'Fine'],
  ]);
});

it.each([
  [
    ['StartDate', 'text'],
    ['Start Date', 'Why?'],
    ['{"ImportId":"startDate"}', '{"ImportId":"QID1"}'],
  ],
  [
    ['Respondent ID', 'text'],
    ['', 'Open-Ended Response'],
  ],
])("passes over a survey's header that starts with %j", (...header) => {
  const document = documentOf(Papa.unparse([...header, ['1', 'Dirty.']]));
  expect(Array.from(document.sentences(), ({ text }) => text)).toEqual(['Dirty.']);
});

it('finds the words that a CSV parser does, and after an edit what a fresh open does', () => {
  const cell = fc
    .array(fc.constantFrom('rain', ' ', ',', ';', '"', '\n', 'sun'), { maxLength: 6 })
    .map((parts) => parts.join(''));
  const words = (texts) => texts.join('').replace(/[^a-z]/g, '');
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, cell, cell), { maxLength: 5 }),
      fc.constantFrom(...',;\t'),
      fc.nat(),
      cell,
      (rows, delimiter, place, typed) => {
        const document = documentOf(Papa.unparse([['a', 'text', 'b'], ...rows], { delimiter }));
        expect(words([...document.sentences()].map(({ text }) => text))).toBe(words(rows.map((row) => row[1])));
        const start = place % (document.length + 1);
        document.edit({ start, end: start, text: typed });
        expect([...document.sentences()]).toEqual([...documentOf(document.source).sentences()]);
      },
    ),
    { seed: 7, numRuns: 200 },
  );
});
