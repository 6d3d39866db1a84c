import { describe, expect, it } from 'vitest';
import { smoothedLine } from '../../../../src/presentation/charts/arc-sampling';
import { sentences, VIEW, wordedBook } from '../../../support/worded-book';

const rowsOf = ({ tables }, id) => tables.find((table) => table.id === id).rows;
const textsOf = (report, id) => rowsOf(report, id).map((row) => row.map(({ text }) => text));
const lines = (...parts) => parts.flat().join('\n\n');

it('gives each chapter and scene its length, share of dialogue and tension', async () => {
  const book = await wordedBook({
    'a.md': lines('# Night', 'Ivo screamed.', '---', '“Come in here,” said Mara.', 'He dozed by the fire.'),
    'b.md': lines('# Day', 'It rained.'),
  });
  expect(textsOf(book.report(VIEW), 'chapters').map((row) => row.slice(0, 4))).toEqual([
    ['Night', '12', '42%', '0.40'],
    ['Scene 1', '2', '0%', '0.90'],
    ['Scene 2', '10', '50%', '0.15'],
    ['Day', '2', '0%', '0.30'],
    ['Whole book', '14', '36%', '0.38'],
  ]);
});

describe('peaks and troughs', () => {
  const calm = (from) => sentences('sat', from, 60);

  it('are the passages in which the line is highest and lowest, and never a lone cry', async () => {
    const book = await wordedBook({
      'a.md': lines(calm(0), 'He screamed!', calm(100), sentences('screamed', 200, 20), calm(300)),
      'b.md': lines(calm(400), sentences('dozed', 500, 20), calm(600)),
    });
    const report = book.report(VIEW);
    const [peak, trough, ...others] = rowsOf(report, 'peaks');
    expect([peak[1].text, trough[1].text, others]).toEqual(['Peak', 'Trough', []]);
    for (const [[{ link, linkCount }], planted] of [
      [peak, 121],
      [trough, 261],
    ]) {
      expect(Math.abs(link - planted)).toBeLessThan(4);
      expect(Math.abs(linkCount - 20)).toBeLessThan(8);
    }
    expect(trough[2].text).toMatch(/^b\.md:1\d\d–1\d\d$/);
    const line = smoothedLine(report.series[0].scores[0], { first: 0, last: report.count - 1 }, 400, report.view.reach);
    expect(peak[3].text).toBe(Math.max(...line.map(([, level]) => level)).toFixed(2));
  });

  it('stay within the sentences of a book that ends on strong ones', async () => {
    const book = await wordedBook({
      'a.md': lines(calm(0), sentences('dozed', 100, 4), sentences('screamed', 200, 4)),
    });
    const [[{ link, linkCount }, , , height]] = rowsOf(book.report(VIEW), 'peaks');
    expect([link + linkCount, height.text]).toEqual([68, '0.90']);
    expect(linkCount).toBeGreaterThanOrEqual(3);
  });

  it.each([[calm(0)], [['He screamed!']], [[]]])('are none in a level, tiny or empty book', async (all) => {
    expect(rowsOf((await wordedBook({ 'a.md': lines(all) })).report(VIEW), 'peaks')).toEqual([]);
  });
});

it('says so, and draws all the sentences, when there is no character to draw', async () => {
  const { notices, series } = (await wordedBook({ 'a.md': 'It rained.' })).report({ ...VIEW, split: 'character' });
  expect([notices, series.map(({ name }) => name)]).toEqual([
    [expect.stringContaining('No character')],
    ['All sentences'],
  ]);
});
