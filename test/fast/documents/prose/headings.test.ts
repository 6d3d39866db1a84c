import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readProse } from '../../../../src/documents/prose/prose';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';

/** `|` parts paragraphs, and `~` is one of prose. */
const sourceOf = (outline: string) => outline.replaceAll('~', 'The rain fell.').replaceAll('|', '\n\n');
const headingsOf = (outline: string) =>
  [...new ProseDocument(sourceOf(outline), 'text').paragraphs()].flatMap(({ heading }) => heading?.title ?? []);

it.each([
  ['~|I|~|II|~', ['I', 'II']],
  ['~|XLIX|~|L|~', ['XLIX', 'L']],
  ['~|XC|~|C|~|CI|~|CXXII|~', ['XC', 'C', 'CI', 'CXXII']],
  ['~|1.  The Cyclone|~|2.  Away to the South|~', ['1. The Cyclone', '2. Away to the South']],
  ['~|IV. The Sea|~|V. Home|~', ['IV. The Sea', 'V. Home']],
  ['7 – The Rescue|~', ['7 – The Rescue']],
  ['~|Nine|~|TEN|~', ['Nine', 'TEN']],
  ['~|Chapter 2 The Storm|~|Stave III|~', ['Chapter 2 The Storm', 'Stave III']],
  ['Preface|~|Interlude|~', ['Preface', 'Interlude']],
  ['CHAPTER ONE|The Man Who Died|~', ['CHAPTER ONE', 'The Man Who Died']],
  ['CHAPTER I.\nDown the Hole|~', ['CHAPTER I.', 'Down the Hole']],
  ['II.|UNDER FOOT.|~|III.|“IT HAS COME!”|~', ['II.', 'UNDER FOOT.', 'III.', '“IT HAS COME!”']],
  ['~||"QUEER"|~||THE BOOK OF\nTHE GROTESQUE|~', ['"QUEER"', 'THE BOOK OF THE GROTESQUE']],
])('finds the headings of %j', (outline, headings) => {
  expect(headingsOf(outline)).toEqual(headings);
});

it.each([
  ['a sentence just begun', '~|I|~'],
  ['an initial', '~|C.|~|L. Frank Baum|~'],
  ['a list', '1. Milk|2. Eggs|3. Brown Bread|~'],
  ['numbered paragraphs', '~|1. The room was cold.|~|2. Nobody came|~'],
  ['counting', '~|One.|~|Two.|~'],
  ['a shout', '~|“GET OUT!”|~|“KEEP OUT”|~'],
  ['a line of a song', '~|SANCTA MARIA,|wailed Raoul.'],
  ['a sentence about a chapter', '~|Chapter 2 was dull.|~'],
])('takes %s for prose', (_, outline) => {
  expect(headingsOf(outline)).toEqual([]);
});

it.each(['“GET OUT!”', 'Mary Screamed.', 'Dear Tom,', 'It was a dark night'])('lets a chapter open on %j', (line) => {
  expect(headingsOf(`Chapter 1|${line}|~`)).toEqual(['Chapter 1']);
});

it('does not take a list in a chapter for the next chapter', () => {
  expect(headingsOf('1. Home|~|1. Milk|2. Eggs|~|2. Away|~|3. Back|~')).toEqual(['1. Home', '2. Away', '3. Back']);
});

it('finds the same after an edit as afresh', () => {
  const piece = fc.constantFrom('~', '~', 'I', 'II', '1. Home', '2. Away', 'Chapter 3', 'The Sea', '“NO!”', '');
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => sourceOf(`${pieces.join('|')}|`));
  const property = fc.property(text, text, text, (start, before, after) => {
    const document = new ProseDocument(start + before, 'text');
    expect([...document.sentences()]).toEqual(readProse(start + before, 'text'));
    document.edit({ start: start.length, end: document.length, text: after });
    expect([...document.sentences()]).toEqual(readProse(start + after, 'text'));
  });
  fc.assert(property, { seed: 1 });
});
