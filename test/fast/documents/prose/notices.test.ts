import { expect, it } from 'vitest';
import { describeNotices, MAX_NOTICES } from '../../../../src/documents/prose/notices';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';

it.each([
  ['markdown', '<!-- fix this\n\nNo.', '<!--', 'its line', ['No.']],
  ['markdown', '<!-- fix this\n\nNo. <!-- Woe. -->', '<!--', 'its line', ['No.']],
  ['markdown', 'So. %% fix this\nNo.\n\nOh. %%Woe.%%', '%%', 'its line', ['So.', 'No.', 'Oh.']],
  ['markdown', '{--Woe.\n\nNo.', '{--', 'its line', ['No.']],
  ['markdown', '```js\n\nNo.', '```', 'the file', []],
  ['markdown', '::: {.content-hidden}\n\nNo.', '::: {.content-hidden}', 'the file', []],
  ['markdown', '> <pre>\n> Woe.\n\nNo.', '<pre', 'its quote or list item', ['No.']],
  ['markdown', '$$ was all he loved.\n\nNo.', '$$', 'its paragraph', ['No.']],
  ['latex', '\\begin{figure}\n\nNo.', '\\begin{figure}', 'the file', []],
  ['latex', 'So. \\iffalse\n\nNo.', '\\iffalse', 'the file', ['So.']],
  ['fountain', 'So. /* Woe.\n\nNo.', '/*', 'the file', ['So.']],
])('in %s, tells of the open mark in %j', (format, rest, mark, lost, kept) => {
  const document = new ProseDocument(`Yes.\n\n${rest}`, format);
  expect(describeNotices(document.notices(), document.source, 'a')).toEqual([
    `a, line 3: “${mark}” is never closed, so the rest of ${lost} is not scored.`,
  ]);
  expect(Array.from(document.sentences(), ({ text }) => text)).toEqual(['Yes.', ...kept]);
});

it('drops a notice once the mark is closed', () => {
  const document = new ProseDocument('<!-- Woe.\n\nWar.', 'markdown');
  expect(document.notices()).toHaveLength(1);
  document.edit({ start: document.length, end: document.length, text: '-->' });
  expect([document.notices(), [...document.sentences()]]).toEqual([[], []]);
});

it('tells of the first few only', () => {
  expect(new ProseDocument('<!-- Woe.\n\n'.repeat(30_000), 'markdown').notices()).toHaveLength(MAX_NOTICES);
});
