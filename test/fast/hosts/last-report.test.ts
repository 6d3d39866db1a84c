import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { NO_PROJECT } from '../../../src/documents/project/project';
import { BookDigest, LastReport } from '../../../src/hosts/vscode/book/last-report';
import { scratchFolder } from '../../support/models';
import { VIEW, wordedBook } from '../../support/worded-book';

const FILES = [
  { path: 'a.md', content: '# Secret\n\nShe wept.' },
  { path: 'b.md', content: 'He laughed.' },
];
const BOOK = { title: 'Book', project: NO_PROJECT, paths: ['a.md', 'b.md'], changed: FILES, notices: [] };

it('tells a book’s states apart, however its files arrive', () => {
  const digest = new BookDigest();
  const first = digest.after(BOOK);
  expect(digest.after({ ...BOOK, changed: [] })).toBe(first);
  expect(
    new BookDigest().after({
      ...BOOK,
      changed: FILES.map((file) => ({ ...file, content: Buffer.from(file.content) })),
    }),
  ).toBe(first);
  const others = [
    { changed: [{ path: 'b.md', content: 'He wept.' }] },
    { paths: ['b.md', 'a.md'] },
    { project: { ...NO_PROJECT, characters: new Map([['Mara', ['the girl']]]) } },
  ].map((change) => digest.after({ ...BOOK, ...change }));
  expect(new Set([first, ...others]).size).toBe(4);
});

it('gives a report back only for the same book and view, and keeps no text in the clear', async () => {
  const path = join(scratchFolder(), 'new', 'report');
  const [last, report] = [new LastReport(path), (await wordedBook({ 'a.md': FILES[0].content })).report(VIEW)];
  expect(await last.load('a', VIEW)).toBeUndefined();
  await last.save('a', VIEW, report);
  expect(await last.load('a', VIEW)).toEqual(report);
  expect([await last.load('b', VIEW), await last.load('a', { ...VIEW, points: false })]).toEqual([
    undefined,
    undefined,
  ]);
  expect(readFileSync(path).includes('Secret')).toBe(false);
  truncateSync(path, 100);
  expect(await last.load('a', VIEW)).toBeUndefined();
});
