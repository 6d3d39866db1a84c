import { expect, it } from 'vitest';
import { ownWordsOf } from '../../../../src/documents/prose/own-words';
import { readProse } from '../../../../src/documents/prose/prose';

const FOOTER =
  'This message is confidential. If you are not the intended recipient,\ndo not read it. Any unauthorised use is prohibited.';

/** A line that starts with + is the sender's own. */
it.each([
  ['an inline reply', 'On 3 May 2026, Ana wrote:\n> Pay up.\n\n+No.\n\n> Now.\n+Never.'],
  ['a wrapped attribution', '+No.\n\nOn Tue, 3 May 2026 at 10:02, Ana Silva <ana@example.com>\nwrote:\n\n> Pay up.'],
  ['a date above an attribution', '+On 2 May it was garbage.\nOn 3 May 2026 at 10:02, Ana wrote:\n> Pay up.'],
  ['an unmarked earlier mail', '+No.\n\nOn 3 May 2026 at 10:02, Ana wrote:\n\nPay up.\nNow.\nI mean it.'],
  ['one with the name first', '+No.\n\n+Ben\n\nAna Silva wrote on 3 May 2026 at 10:02:\nPay up.'],
  ['one with an address alone', '+No.\n\n2026-05-03 10:02 GMT+01:00 Ana <ana@example.com>:\nPay up.'],
  ['one in German', '+No.\n\nAm 03.05.2026 um 10:02 schrieb Ana Silva:\nPay up.'],
  ['an answer below an unmarked mail', 'On 3 May 2026 at 10:02, Ana wrote:\n+Pay up.\n\n+No, you crook.'],
  ['unmarked inline answers', '+My comments are below.\n\nFrom: Ana\nSent: Monday\n\n+Pay up.\n+No, you crook.'],
  ['initialled answers', '+See inline.\n\nFrom: Ana\nSent: Monday\n\nPay up.\n+[BK] No,\n+you crook.\n\nNow.'],
  ['words about an earlier mail', '+Look.\n+On 3 May 2026 at 10:02 you wrote:\n+All is well.\n+That was a lie.'],
  ["Outlook's history", '+No.\n\nFrom: Ana\nSent: Monday\nSubject: Bill\n\nPay up.'],
  ['a forwarded mail', '+See this.\n\n-----Original Message-----\nPay up.'],
  ['one without a word', 'Begin forwarded message:\n\nPay up.'],
  ["a reply's headers", 'From: Ben\nTo: Ana\nSubject: Re: Your stupid bill\n\n+No.'],
  ['a signature mark', '+No.\n\n-- \nBen\nI hate Mondays.\n\nAnd Tuesdays.'],
  ['a sign-off above a quotation', '+No.\n\nKind regards,\nBen\nMisuse of this mail is forbidden.\n\n> Pay up.'],
  ['a name below a blank line', '+No.\n\nKind regards,\n\nBen van Dijk\nHead of Complaints'],
  ['thanks with a name', '+No.\n\nThanks, Ben\nHead of Complaints'],
  ['a sign-off on one line', '+No.\n\nWarm regards, Ben Kay\nI hate idiots.'],
  ['thanks with a mark', '+No.\n\nThanks!\nBen'],
  ['thanks in advance', '+No.\n\nThanks in advance,\nBen Kay\nUnauthorised use is unlawful.'],
  ['early thanks', '+Hi Ana\n+Thanks.\n+The bill is still wrong.\n\nBest,\nBen'],
  ['thanks above a heading', '+Got it.\n\n+Thanks!\n\n+Three problems with it:\n\n+It is junk.'],
  ['thanks to the reader', '+Hi Ana\n+Got it.\n+Thanks, Ana\n+It is junk.'],
  ['thanks above an insult', '+Got it.\n+Thanks.\n+Useless as ever\n\nBest,\nBen'],
  ['an insult as a sign-off', '+No.\n\n+Thanks for nothing,\n+Ben'],
  ['a postscript', '+No.\n\nBest,\nBen\n\n+P.S. The bill is junk.\n\n+So is the shop.\n\n> Pay up.'],
  ['one right below the name', '+No.\n\nBest,\nBen\n+PS: the bill is junk,\n+and so is the shop.'],
  ['one below a signature mark', '+No.\n\n-- \nBen\n\n+P.P.S. The bill is junk.'],
  ['one below a footer', `+No.\n\nBest,\nBen\n\n${FOOTER}\n+P.S. I think it is junk.`],
  ['an afterthought', '+No.\n\nBest,\nBen\n+And learn to count, will you?\n\n+The shop is a disgrace.'],
  ['a footer', `+No.\n\nRespectfully,\nBen\n\n${FOOTER}`],
  ['a footer in the signature', `+No.\n\nBest,\nBen\n${FOOTER}`],
  ['a footer without a sign-off', `+No.\n+Ben\n${FOOTER}`],
  ['legal words of the sender', '+Ana\n\n+Your unauthorised use of confidential files was idiotic.'],
  ['a motto', '+No.\n\nBest,\nBen\n\n"Hell is other people." - Sartre'],
  ['a telephone', '+No.\n\nSent from my iPhone\n\n+It is junk.'],
  ['a dated letter in a story', '+On 3 May 1860, she wrote:\n\n+Come home.\n\n+At 10:15 he wrote:\n\n+Never.'],
  ['thanks that are a sentence', '+Thanks for nothing.\n+Send it back.'],
  ['a letter in a story', `+She wrote:\n+Come home.\nYours truly,\n+Ana\n${'+He hated her.\n'.repeat(20)}`],
])("keeps the sender's own words in %s", (_, marked) => {
  for (const ending of ['\n', '\r\n']) {
    const lines = marked.split('\n');
    const source = lines.map((line) => line.replace(/^\+/, '')).join(ending);
    const own = ownWordsOf(source);
    expect(own).toHaveLength(source.length);
    expect(own.split(/[\r\n]+/).filter(Boolean)).toEqual(lines.flatMap((line) => /^\+(.*)/.exec(line)?.[1] ?? []));
  }
});

it.each(['text', 'markdown'])('parts a sentence without a full stop from the lines around it, in %s', (format) => {
  const source = 'Subject: Your stupid bill\n\nHi Ana,\nThe bill is junk and I am sick of it\nBest,\nBen\n> Pay up.';
  expect(readProse(ownWordsOf(source), format).map(({ start, end }) => source.slice(start, end))).toEqual([
    'Your stupid bill',
    'Hi Ana',
    'The bill is junk and I am sick of it',
  ]);
});
