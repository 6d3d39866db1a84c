import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { seededRandom } from '../../../../src/base/random';
import { methodsOf } from '../../../../src/features/tables/methods';
import { summaryTables } from '../../../../src/features/tables/summary-tables';
import { Tally } from '../../../../src/features/tables/tally';
import { bundleWebview, launchBrowser, PanelPage } from '../../../support/panel-page';
import { THEMES } from '../../../support/themes';

const HOSTILE = '<img src=x>';
const tally = new Tally({
  table: 'a.csv',
  column: 'text',
  emotions: ['valence', 'joy'],
  groupBy: 'team',
  trend: 'when',
  period: 'month',
});
const random = seededRandom(1);
for (let row = 1; row <= 120; row++) {
  const scores = { valence: random() - (row % 2), joy: random() };
  const sentences = [
    { text: `${HOSTILE} ${row}`, reading: { valence: { score: scores.valence }, joy: { score: scores.joy } } },
  ];
  tally.add(
    { row: { row, line: row }, sentences, scores },
    { group: row % 2 ? HOSTILE : 'South', period: `2024-0${1 + (row % 3)}-01` },
  );
}
const summary = tally.summary();
const report = { summary, tables: summaryTables(summary), methods: methodsOf(summary, {}, []), notices: ['A notice.'] };
const columns = [
  { name: 'team', distinct: 2 },
  { name: HOSTILE, distinct: 3, isOfWeights: true },
  { name: 'when', distinct: 3, isOfDates: true },
];
let browser, script, panel, page;

beforeAll(async () => {
  [browser, script] = await Promise.all([launchBrowser(), bundleWebview('src/hosts/webview/summary/page.ts')]);
});
afterAll(() => browser?.close());
beforeEach(async () => {
  panel = await PanelPage.open(browser, script, 900);
  ({ page } = panel);
  await panel.send({ kind: 'report', report, columns }, { kind: 'row', row: 1, cells: [[HOSTILE, HOSTILE]] });
  await panel.takePosted();
});
afterEach(async () => {
  expect(await page.locator('img').count()).toBe(0);
  await page.close();
  expect(panel.errors).toEqual([]);
});

it('leads from a point, a name or a telling sentence to the rows', async () => {
  const box = await page.locator('.plot:visible').nth(1).boundingBox();
  await page.mouse.click(box.x + box.width - 150, box.y + box.height - 60);
  await page.getByLabel('Emotion').selectOption('joy');
  await page.getByRole('button', { name: 'South', exact: true }).click();
  await page.getByRole('tab', { name: 'Telling sentences' }).click();
  await page.locator('tbody button').first().click();
  expect(await panel.takePosted()).toEqual([
    { kind: 'list', emotion: 'valence', group: 'South', period: '2024-03-01' },
    { kind: 'choose', emotion: 'joy' },
    { kind: 'list', emotion: 'joy', group: 'South', period: '2024-03-01' },
    { kind: 'list', emotion: 'joy', group: 'South' },
    { kind: 'reveal', row: summary.groups[0].emotions.joy.highest[0].row },
  ]);
});

it('opens with the findings, which lead to their rows', async () => {
  const first = page.getByRole('list', { name: 'Findings' }).getByRole('listitem').first();
  expect(await first.textContent()).toMatch(/^Where team is <img src=x>, \d+% are negative, against 0% for South\./);
  await first.getByRole('button').click();
  expect(await panel.takePosted()).toEqual([{ kind: 'list', emotion: 'valence', group: HOSTILE, measure: 'negative' }]);
});

it('asks for another grouping, and takes back one that is refused', async () => {
  await page.getByLabel('and by').selectOption({ index: 1 });
  expect(await panel.takePosted()).toMatchObject([
    { kind: 'regroup', grouping: { groupBy: ['team', HOSTILE], trend: 'when' } },
  ]);
  await panel.send({ kind: 'report', report, columns });
  expect(await page.getByLabel('and by').inputValue()).toBe('Nothing');
});

it('says when its figures are stale', async () => {
  const again = page.getByRole('button', { name: 'Read it again' });
  expect(await again.isVisible()).toBe(false);
  await panel.send({ kind: 'stale', isStale: true });
  await again.click();
  expect(await panel.takePosted()).toEqual([{ kind: 'refresh' }]);
});

it('gives axe nothing to find in any theme', async () => {
  for (const [name, colours] of THEMES) {
    await panel.setTheme(name, colours);
    expect(await panel.violations(), name).toEqual([]);
  }
});
