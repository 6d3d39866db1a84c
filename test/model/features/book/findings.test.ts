import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { labelledStories } from '../../../../bench/data/characters';
import { BOOK_VIEW } from '../../../../bench/data/findings';
import { scoredText } from '../../../../bench/scored-book';
import head from '../../../../models/books/grip.json';
import { indicesOf, meanOf } from '../../../../src/features/book/scored-book';
import { ROOT } from '../../../support/models';
import { sharedModels, withSharedModels } from '../../shared-models';

const fixture = (name: string) => readFileSync(join(ROOT, 'test', 'support', 'fixtures', name), 'utf8');
const scored = (text: string) => withSharedModels(() => scoredText(sharedModels, text));

it('was fitted on the shipped scorer', () => {
  expect(head.readerHash).toBe(sharedModels.engine.files.hash());
});

it('finds the explanation that ends the Hound, and not the wait in the fog', async () => {
  const manuscript = await scored(fixture('hound-ending.txt'));
  const { book } = manuscript.study;
  const slack = manuscript.report(BOOK_VIEW).findings.filter(({ kind }) => kind === 'slack');
  expect(slack[0].text).toMatch(/Retrospection.* words of one speech/);
  expect(slack.map(({ first }) => book.sentences[first].chapter)).not.toContain(0);
  const speakers = indicesOf(slack[0]).flatMap((index) => book.sentences[index].speaker ?? []);
  expect(speakers.filter((name) => name.includes('Holmes')).length).toBeGreaterThan(0.9 * speakers.length);
});

it('finds a description that was put into a story, and nothing in the story without it', async () => {
  const { source } = labelledStories().find(({ name }) => name === 'genre-07.txt');
  const dull = [
    'The line had been laid in 1874 by a private company, and had passed to the state some thirty years later. It was of the ordinary gauge, and single for most of its length. There were eleven stations on it, of which four had been closed, and the others were all built to one plan, with a booking hall, a parcels office and a house for the stationmaster.',
    'The carriages were of a type that had been in service since the seventies. Each had nine compartments, and each compartment had six seats, two luggage racks, a folding table and a small bin with a lid. The seats were covered in a brown cloth with a pattern of squares. The curtains were of the same material, and were changed twice a year at the depot.',
    'In summer there were three trains a day in each direction, and in winter two. The first left at ten past six and carried the post. The second was used mainly by people going to the market, and it usually had an extra van for bicycles. Tickets could be bought at the station or from the conductor, and a return was valid for one month.',
  ].join('\n\n');
  const at = source.indexOf('\n\n', source.length / 2);
  const planted = `${source.slice(0, at)}\n\n${dull}${source.slice(at)}`;
  expect((await scored(source)).report(BOOK_VIEW).findings).toEqual([]);
  const [{ kind, range }] = (await scored(planted)).report(BOOK_VIEW).findings;
  const found = planted.slice(range.start, range.end);
  expect([
    kind,
    found.includes('eleven stations'),
    found.includes('extra van'),
    found.length < 2 * dull.length,
  ]).toEqual(['slack', true, true, true]);
});

it('does not call a bereaved woman happy because she says that she is fine', async () => {
  const { book } = (await scored(fixture('four-chapters.md').split('# ')[2])).study;
  const valenceBy = (field) =>
    meanOf(
      book,
      [...book.sentences.keys()].filter((index) => book.sentences[index][field] === 'Nora'),
      'valence',
    );
  expect(valenceBy('about')).toBeLessThan(Math.min(0, valenceBy('speaker')) - 0.1);
});
