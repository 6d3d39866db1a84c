import { expect, it, vi } from 'vitest';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';
import { findHarsh } from '../../../../src/features/rewrite/harshness';

vi.mock('../../../../src/features/rewrite/slights', () => ({ isHarsh: (text) => text.includes('junk') }));
const scorer = { features: async (texts) => texts };

async function find(source, selected = source) {
  const start = source.indexOf(selected);
  const span = { start, end: start + selected.length };
  const { harsh, unread } = await findHarsh(new ProseDocument(source, 'markdown'), span, scorer);
  return { texts: harsh.map((each) => source.slice(each.start, each.end)), unread };
}

it('finds every harsh sentence in order, however many or long', async () => {
  const harsh = [
    ...Array.from({ length: 70 }, (_, part) => `Part ${part} is junk.`),
    `It is ${'sheer '.repeat(120)}junk.`,
  ];
  expect((await find(harsh.join(' The roof fell in. '))).texts).toEqual(harsh);
});

it("leaves out another's words unless they are selected alone", async () => {
  const mail = 'Yours is junk.\n\n> Mine is junk.\n\nOn 3 May 2026 at 10:02, Ana wrote:\n\nAll is junk.\n';
  expect((await find(mail)).texts).toEqual(['Yours is junk.']);
  for (const selected of ['Mine is junk.', 'All is junk.'])
    expect((await find(mail, selected)).texts).toEqual([selected]);
});

it('counts the sentences that it did not read', async () => {
  expect(await find('Fine.\n\n<!-- undertone: off -->\n\nIt is junk.')).toEqual({ texts: [], unread: 1 });
});
