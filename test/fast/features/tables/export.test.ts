import Papa from 'papaparse';
import { SaxesParser } from 'saxes';
import { expect, it } from 'vitest';
import { findingChart } from '../../../../src/features/tables/charts/summary-chart';
import { exportableSummary } from '../../../../src/features/tables/export';
import { rowsAsCsv, rowsAsJsonl } from '../../../../src/features/tables/export-rows';
import { masked } from '../../../../src/features/tables/privacy';
import { TableAnalysis } from '../../../../src/features/tables/service';
import { PAPER } from '../../../../src/presentation/charts/palette';
import { csvLine, unescaped } from '../../../../src/presentation/export/lines';
import { checkDrawable } from '../../../../src/presentation/export/png-fonts';
import { open } from '../../../support/tables';

const scorer = {
  read: async (passages) => passages.map(() => ({ valence: { score: 0.5, quantiles: new Float32Array(100) } })),
};

async function analyzed(content, request = {}) {
  const analysis = await TableAnalysis.of(await open(content), {
    column: 'text',
    emotions: ['valence'],
    seed: 0,
    ...request,
  });
  const rows = [];
  for await (const chunk of analysis.score(scorer, { isSummed: true })) rows.push(...chunk);
  return { rows, plan: analysis.plan, report: analysis.report({ version: '1' }) };
}

it.each(['North\vEast', '__proto__', 'constructor', '<b>&'])('draws the group %j', async (group) => {
  for (const trend of ['d', undefined]) {
    const { report } = await analyzed(`g,d,text\n${group},2024-01-01,Good.\nSouth,2024-02-01,Bad.`, {
      groupBy: 'g',
      trend,
    });
    const svg = exportableSummary(report).render.svg();
    let text = '';
    const parser = new SaxesParser();
    parser.on('text', (each) => (text += each));
    parser.write(svg).close();
    expect(text).toContain(group.replace('\v', ' '));
    expect(svg).not.toMatch(/NaN|undefined/);
  }
});

it('tells the view and the page what was left out', async () => {
  const { report } = await analyzed('id,text\n1,"Bad.\n\nSent from my iPhone"\nTotal,1');
  expect(report.notices).toEqual([expect.stringContaining('row of totals'), expect.stringContaining('in 1 row')]);
  expect(exportableSummary(report).render.html()).toContain(report.notices[0]);
});

it('says that an empty table has no rows for a trend', async () => {
  await expect(analyzed('d,text\n', { trend: 'd' })).rejects.toThrow('a.csv has no rows.');
});

it.each([
  [rowsAsCsv, 'prefix'],
  [rowsAsCsv, 'sentence'],
  [rowsAsJsonl, 'prefix'],
])('repeats short fields, and gives a long one once', async (printerOf, unit) => {
  const text = 'We all went home. '.repeat(200);
  const { rows, plan } = await analyzed(`id,text\nx007,${text}`);
  const lines = [...printerOf({ plan, columns: ['id', 'text'], unit }).print(rows[0])];
  expect(lines.length).toBeGreaterThanOrEqual(200);
  expect(lines.filter((line) => line.includes('x007'))).toEqual(lines);
  expect(lines.filter((line) => line.includes(text))).toEqual([lines[0]]);
});

it.each(['Fine;=1+1;ok.', 'a\t@SUM(1)', 'a\n=1+1', 'a;"=1"', "a\n-2+cmd|' /C calc'!A0", '=1;+2'])(
  'keeps %j text, whatever the separator',
  (text) => {
    const line = csvLine([1, text]);
    expect(line.split(/[,;\t\n]/).filter((cell) => /^"*[=+\-@]/.test(cell))).toEqual([]);
    expect(unescaped(Papa.parse(line, { delimiter: ',' }).data[0][1])).toBe(text);
  },
);

it.each(['Fine ;-) thanks', 'Bad:\n- staff (rude)\n-food', 'Cold; -5 at night'])('leaves %j as it is', (text) => {
  expect(Papa.parse(csvLine([text]), { delimiter: ',' }).data[0]).toEqual([text]);
});

it('refuses a PNG whose labels would be boxes', () => {
  expect(() => checkDrawable('Москва, Αθήνα, Łódź, Huế: −0.5…')).not.toThrow();
  expect(() => checkDrawable('東京')).toThrow('Save it as SVG');
});

it('gives each row the group and the period that it was counted in', async () => {
  const content = 'group,d,text\nHarbour,2024-01-05,Good.\nharbour ,2024-02-30,Bad.';
  const { rows, plan } = await analyzed(content, { groupBy: 'group', trend: 'd', period: 'month' });
  const printer = rowsAsCsv({ plan, columns: ['group', 'd', 'text'], unit: 'row' });
  const text = printer.header + rows.flatMap((row) => [...printer.print(row)]).join('');
  expect(Papa.parse(text, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { group: 'Harbour', undertone_group: 'Harbour', period: '2024-01-01' },
    { group: 'harbour ', undertone_group: 'Harbour', period: '(no date)' },
  ]);
});

it("counts a row's several answers as one person's, and each column by itself", async () => {
  const { report } = await analyzed(`text,more\n${'Good.,Fine.\n'.repeat(11)}Good.,N/A`, {
    column: ['text', 'more', 'TEXT'],
  });
  expect([report.summary.all, ...report.summary.columns]).toMatchObject([
    { scored: 23, respondents: 12 },
    { column: 'text', scored: 12 },
    { column: 'more', scored: 11 },
  ]);
});

it.each([
  ['Call 07700 900123 or (555) 010-4477.', 'Call [number] or [number].'],
  ['Mail jo.bloggs+x@mail.example.org, please', 'Mail [email], please'],
  ['On 2024-03-14 I paid £1,250.50, as in 2019–2023, for 3 nights', undefined],
])('masks %j', (text, expected = text) => {
  expect(masked(text)).toBe(expected);
});

it('draws the change that it tells first', async () => {
  const lines = Array.from(
    { length: 160 },
    (_, at) => `${at % 2 ? 'Harbour' : 'Station'},2024-0${at < 80 ? 1 : 2}-01,Bad.`,
  );
  const request = { column: 'text', emotions: ['valence'], groupBy: 'branch', trend: 'd', period: 'month' };
  const analysis = await TableAnalysis.of(await open(`branch,d,text\n${lines.join('\n')}`), request);
  for await (const chunk of analysis.score(scorer, { isSummed: false }))
    for (const [at, row] of chunk.entries())
      analysis.add({ ...row, themes: [{ name: 'Service', scores: { valence: at % 2 && at >= 80 ? -0.5 : 0.5 } }] });
  const report = analysis.report({ version: '1' });
  expect(findingChart(report, PAPER).points.map(({ part, y }) => [part.group, y])).toEqual([
    ['Harbour', 0],
    ['Harbour', 1],
  ]);
  expect(exportableSummary(report).render.html()).toMatch(
    /<\/ul>\s*<img alt="Share who complain about “Service” by month/,
  );
});
