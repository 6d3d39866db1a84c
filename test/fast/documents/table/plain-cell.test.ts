import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { columnFormat } from '../../../../src/documents/prose/delimited';
import { readProse, wordSpans } from '../../../../src/documents/prose/prose';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';
import { answerOf } from '../../../../src/documents/table/answers';
import { maskCell } from '../../../../src/documents/table/plain-cell';

const textsIn = (cell, format?) => answerOf(cell, 'english', format).sentences.map(({ text }) => text);
const BROKEN = ["It's broken.", 'I am furious.'];
const OWN = BROKEN.join(' ');
const ATTRIBUTION = 'On Tue, 5 Mar 2024 at 09:12, Support <help@example.com> wrote:';
const CELLS = [
  'It&#39;s broken.<br /><br />I am furious.',
  'It&amp;#39;s broken.&lt;br&gt;I am&nbsp;furious.',
  `<p class="a">It's <a href="https://example.com/?a=1&b=2">broken</a>.</p><!-- joy --><P>I am <del>glad </del><b>fur</b>ious.</P>`,
  `<html><head><style>p { color: red }</style></head><body><ul><li>It's broken.<li>I am furious.<o:p></o:p></ul>`,
  "It's broken._x000D_\nI am furious.",
  `${OWN}\n\nSent from my iPhone\n\n${ATTRIBUTION}\n> We are delighted to help.`,
  `${OWN} Sent from my iPhone ${ATTRIBUTION} > We are delighted to help.`,
  `${OWN}\r\n\r\nFrom: Support\r\nSent: Tuesday\r\nSubject: Re: order\r\n\r\nWe are delighted to help.`,
  `${OWN}\n\nKind regards,\nAna Bell\nHead of Happiness`,
  `##- Please type your reply above this line -##\n${OWN}`,
  `> We are delighted to help.\n\n${OWN}`,
  `<div>${OWN}</div><div><br></div><div>Thanks,</div><div>Ana</div><div>On 5 Mar 2024 at 09:12, Help &lt;<a href="x">h@example.com</a>&gt; wrote:</div><blockquote>We are delighted.</blockquote>`,
];

it.each(CELLS)('scores only what was written in %j', (cell) => {
  expect(textsIn(cell)).toEqual(BROKEN);
});

it.each(CELLS)('gives hints to the same sentences of %j', (cell) => {
  const format = columnFormat((title) => title === 'text', Boolean, maskCell);
  const document = new ProseDocument(Papa.unparse([{ id: 1, text: cell }]), 'text', format);
  expect([...document.sentences()].map(({ text }) => text)).toEqual(BROKEN);
});

it.each([
  'I <3 it <sigh> and R&D; too.',
  'If x <a or b> y then a < b.',
  '> 2 hours in the queue.\nNever again.',
  'Problems:\n> rude staff\n> cold room',
  'Date: awful.\nFood: lovely.',
  'On Monday I called and she wrote:\nwe are closed.',
  'Lovely stay.\nThanks!',
  'Quick delivery.\nThanks, Great Service',
  'Room was dirty.\nBest\nbreakfast\never though',
  'Awful.\nOn Monday at 10:30 the manager wrote:\n"No refunds."\nI am disgusted.',
  'My trip was bad.\nFrom: London\nTo: Paris\nThe crew were rude.',
  'Things I hated\n\n> the queue\n> the smell',
  'Bad stay.\nThey gave confidential data to an unauthorised person by mistake.',
])('reads %j as it stands', (cell) => {
  expect(answerOf(cell, 'english').sentences).toEqual(readProse(cell, 'text'));
});

it('keeps what is told below a signature', () => {
  expect(textsIn('Awful.\nRegards,\nAna\nThe driver was drunk.')).toEqual(['Awful.', 'The driver was drunk.']);
});

it('gives offsets in the cell', () => {
  const cell = '<p>Fine.</p><p>Tom &amp; <i>Al</i> left &#x1F621;</p>';
  const spans = wordSpans(answerOf(cell, 'english').sentences[1]);
  expect(spans.map(({ start, end }) => cell.slice(start, end))).toEqual(['Tom', '&amp;', 'Al', 'left', '&#x1F621;']);
});

it('knows a missing answer inside tags', () => {
  expect(['<p>N/A</p>', '<p>&nbsp;</p>'].map((cell) => answerOf(cell, 'english').skipped)).toEqual([
    'no answer',
    'empty',
  ]);
});

it('reads the whole cell once its format is given', () => {
  expect(textsIn(`${OWN}\n\nSent from my iPhone`, 'text')).toContain('Sent from my iPhone');
});
