import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { columnFormat } from '../../../src/documents/prose/delimited';
import { ProseDocument } from '../../../src/documents/prose/prose-document';
import { maskCell } from '../../../src/documents/table/plain-cell';
import { CONTEXT_SENTENCES, keyOf, withContext } from '../../../src/emotion/passage';

const lastContextOf = (document) => [...withContext(document.sentences())].at(-1).context;
const ATTRIBUTION = 'On 3 May 2021, at 10:15, Ada wrote:';

describe("the last sentence's context", () => {
  it.each([
    ['runs over paragraphs', 'markdown', 'He died.\n\nIt rained. She ate.', ['He died.', 'It rained.']],
    ['ends at a scene break', 'markdown', 'He died.\n\n* * *\n\nIt rained. She ate.', ['It rained.']],
    ['ends at a heading, and leaves it out', 'markdown', 'He died.\n\n# The Grave\n\nShe ate.', []],
    [
      "ends at a cell's edge",
      'markdown',
      '| a | b |\n|---|---|\n| Awful food. | Nice view. Big room. |',
      ['Nice view.'],
    ],
    ['leaves out what is not English', 'text', 'He died.\n\nОн ушёл и не вернулся.\n\nShe ate.', ['He died.']],
    ['leaves out quoted mail', 'text', 'Hello there.\n> You are useless. Truly.\nIt is sent.', ['Hello there.']],
    ['leaves it out in Markdown', 'markdown', `${ATTRIBUTION}\n\n> You are useless.\n\nIt is sent.`, [ATTRIBUTION]],
    ["keeps a story's quoted letter", 'markdown', '> Father is dead.\n\nShe folded it.', ['Father is dead.']],
  ])('%s', (_, format, source, context) => expect(lastContextOf(new ProseDocument(source, format))).toEqual(context));

  it('leaves out ignored sentences', () => {
    const document = new ProseDocument('He died. Fix this later. She ate.', 'text');
    document.ignored = new Set(['Fix this later.']);
    expect(lastContextOf(document)).toEqual(['He died.']);
  });

  it('stays in its row of a CSV file', () => {
    const rules = columnFormat((title) => title === 'answer', Boolean, maskCell);
    const document = new ProseDocument('id,answer\n1,Awful food.\n2,Nice view. Big room.\n', 'text', rules);
    expect(lastContextOf(document)).toEqual(['Nice view.']);
  });

  it('holds the nearest sentences, however long the sentence itself is', () => {
    const days = Array.from({ length: 20 }, (_, day) => `It rained on day ${day} too.`);
    for (const last of ['No.', `It was ${'very '.repeat(150)}wet.`])
      expect(lastContextOf(new ProseDocument([...days, last].join(' '), 'text'))).toEqual(
        days.slice(-CONTEXT_SENTENCES),
      );
  });
});

it('gives each sentence of an edited document the context that a fresh reading does', () => {
  const piece = fc.constantFrom(
    'She wept. ',
    'It rained. ',
    'He ',
    '\n',
    '\n\n',
    '\n\n* * *\n\n',
    '\n# Part\n',
    '\n> ',
    `\n\n${ATTRIBUTION}\n\n`,
    '\n| One. Two. | Three. |\n',
    'Он ушёл. ',
  );
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(12), piece), { maxLength: 30, size: 'max' });
  let longest = 0;
  const holds = fc.property(fc.constantFrom('text', 'markdown'), edits, (format, steps) => {
    const document = new ProseDocument('It began. '.repeat(12), format);
    for (const [at, length, text] of steps) {
      const start = at % (document.length + 1);
      document.edit({ start, end: Math.min(document.length, start + length), text });
      document.sentencesIn({ start, end: start }).forEach((each) => document.inContext(each));
    }
    const fresh = [...withContext(new ProseDocument(document.source, format).sentences())];
    const asked = document.sentencesIn({ start: 0, end: document.length }).map((each) => document.inContext(each));
    expect(asked.map(keyOf)).toEqual(fresh.map(keyOf));
    longest = Math.max(longest, ...fresh.map(({ context }) => context.length));
  });
  fc.assert(holds, { seed: 1, numRuns: 150 });
  expect(longest).toBe(CONTEXT_SENTENCES);
});
