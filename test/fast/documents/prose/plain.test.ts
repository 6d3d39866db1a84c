import { describe, expect, it } from 'vitest';
import { readProse } from '../../../../src/documents/prose/prose';

const texts = (source) => readProse(source, 'text').map(({ text }) => text);

describe('a book from Project Gutenberg', () => {
  const HEADER = 'The Project Gutenberg eBook of The Salt Road\n\nIt comes with no warranty.\n\n';
  const START = '*** START OF THE PROJECT GUTENBERG EBOOK THE SALT ROAD ***\n\n';
  const END = '\n\n*** END OF THE PROJECT GUTENBERG EBOOK THE SALT ROAD ***\n\nWe disclaim all liability.\n';

  it.each([
    `${HEADER}${START}Ida left.${END}`,
    `The Salt Road\n\n${HEADER}${START}Ida left.${END}`,
    `${START}Produced by A. Reader and\nfriends.\n\n[Illustration: The road]\n\nIda left.${END}`,
    `${HEADER}***START OF THIS PROJECT GUTENBERG EBOOK THE SALT\nROAD***\nIda left.\n\nEnd of Project Gutenberg's The Salt Road${END}`,
  ])('is read without its header and licence: %#', (source) => {
    expect(texts(source)).toEqual(['Ida left.']);
  });

  it('may be followed by another', () => {
    expect(texts(`${HEADER}${START}One.${END}${HEADER}${START}Two.${END}`)).toEqual(['One.', 'Two.']);
  });

  it('is not any text that speaks of it', () => {
    expect(texts('Project Gutenberg is a joy.\n\nI love it.')).toHaveLength(2);
  });
});

describe('a table of contents', () => {
  it.each([
    ['CONTENTS\n\n  Chapter 1\n\n  Chapter 2\n\n\n\n  Chapter 1', ['Chapter 1']],
    [
      'CONTENTS\n\nCHAPTER  TITLE\n\n   I  A PARTING\n  II  THE SEA\n\n\nCHAPTER I\n\nA PARTING',
      ['CHAPTER I', 'A PARTING'],
    ],
    ['Table of Contents\n\nThe Storm ..... 1\nThe Calm ..... 17\n\nTHE STORM', ['THE STORM']],
    ['Contents\n\nThe Sisters\n\nAraby\n\nThe Dead\n\n\n\n\nDUBLINERS', ['DUBLINERS']],
    ['CONTENTS\n\nPREFACE by Ida\n\nDEATH, of a doctor\n   and his wife\n\nPREFACE', ['PREFACE']],
    ['Contents\nThe Storm\nThe Calm\n\nChapter One\n\nThe Storm', ['Chapter One', 'The Storm']],
    ['Contents:\n\n1. She leaves home.\n2. In which she is\n   very sad.\nEpilogue\n\nPREFACE', ['PREFACE']],
    ['Contents\n\nPART I\nChapter 1\nChapter 2\n\nPART II\nChapter 1\n\nPART I\n\nChapter 1', ['PART I', 'Chapter 1']],
  ])('is left out of %j', (top, headings) => {
    expect(texts(`${top}\n\nI left at dawn.`)).toEqual([...headings, 'I left at dawn.']);
  });

  it.each([
    ['Contents\n\nThe box held a broken vase.\n\nI wept.', 3],
    ['Contents:\nA broken vase\nA rude note\n\nI wept.', 4],
  ])('is not found in %j', (source, count) => {
    expect(texts(source)).toHaveLength(count);
  });
});

it.each([
  ['hope-\nless', 'hopeless'],
  ['disap-\r\n  pointment', 'disappointment'],
  ['hope\u00AD\nless', 'hopeless'],
  ['self-\ncontrol', 'self-control'],
  ['self-\nish', 'selfish'],
  ['ill-\nness', 'illness'],
  ['broken-\nhearted', 'broken-hearted'],
  ['mother-in-\nlaw', 'mother-in-law'],
  ['Anglo-\nSaxon', 'Anglo-Saxon'],
  ['sea-green on sea-\ngreen', 'sea-green on sea-green'],
  ['first-\nand second-class', 'first- and second-class'],
  ['this--\nthat', 'this-- that'],
])('reads %j at the end of a line as %j', (broken, whole) => {
  expect(texts(`It was all ${broken} to her.`)).toEqual([`It was all ${whole} to her.`]);
});

it("leaves out Gutenberg's page numbers and a transcriber's note", () => {
  const read = readProse("[Transcriber's Note: Errors were corrected.]\n\nShe [Pg 12] wept.", 'text');
  expect(read.map(({ text }) => text)).toEqual(['She wept.']);
});
