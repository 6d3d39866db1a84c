import { expect, it } from 'vitest';
import { borrowedSpans } from '../../../../src/documents/prose/mail';

/** A line that starts with + is the writer's own. */
it.each([
  ['an inline reply', 'On 3 May 2026, Ana wrote:\n> Pay up.\n\n+No.\n\n> Now.\n\n+Never.'],
  ['a wrapped attribution', '+No.\n\nOn Tue, 3 May 2026 at 10:02, Ana Silva <ana@example.com>\nwrote:\n\n> Pay up.'],
  ['an unmarked earlier mail', '+No.\n\nOn 3 May 2026 at 10:02, Ana wrote:\n\nPay up.\nNow.\nI mean it.'],
  ["Outlook's history", '+No.\n\nFrom: Ana\nSent: Monday\nSubject: Bill\n\nPay up.'],
  ['a forwarded mail', '+See this.\n\n-----Original Message-----\nPay up.'],
  ['headers', 'From: Ben\nTo: Ana\nSubject: Your stupid bill\n\n+No.'],
  ['a signature mark', '+No.\n\n-- \nBen\nI hate Mondays.'],
  ['a sign-off above a quotation', '+No.\n\nKind regards,\nBen\nMisuse of this mail is forbidden.\n\n> Pay up.'],
  ['thanks with a name', '+No.\n\nThanks, Ben\nHead of Complaints'],
  ['thanks with a mark', '+No.\n\nThanks!\nBen'],
  ['early thanks', '+Hi Ana,\n+Thanks.\n+The bill is still wrong.\n\nBest,\nBen'],
  ['a dated letter in a story', 'On 3 May 1860, she wrote:\n\n+Come home.\n\n+He hated her.'],
  ['thanks that are a sentence', '+Thanks for nothing.\n+Send it back.'],
  ['a letter in a story', `+She wrote:\n+Come home.\n+Yours truly,\n${'+He hated her.\n'.repeat(20)}`],
])('finds what is borrowed in %s', (_, marked) => {
  for (const ending of ['\n', '\r\n']) {
    const lines = marked.split('\n');
    const source = lines.map((line) => line.replace(/^\+/, '')).join(ending);
    expect(borrowedSpans(source).map(({ start, end }) => source.slice(start, end))).toEqual(
      lines.filter((line) => line && !line.startsWith('+')),
    );
  }
});
