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
  seed: 0,
  resamples: 1000,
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
const report = { summary, tables: summaryTables(summary), methods: methodsOf(summary, {}), notices: ['A notice.'] };
let browser, script, panel, page;

beforeAll(async () => {
  [browser, script] = await Promise.all([launchBrowser(), bundleWebview('src/hosts/webview/summary/page.ts')]);
});
afterAll(() => browser?.close());
beforeEach(async () => {
  panel = await PanelPage.open(browser, script, 900);
  ({ page } = panel);
  await panel.send({ kind: 'report', report }, { kind: 'row', row: 1, cells: [[HOSTILE, HOSTILE]] });
  await panel.takePosted();
});
afterEach(async () => {
  expect(await page.locator('img').count()).toBe(0);
  await page.close();
  expect(panel.errors).toEqual([]);
});

it('leads from a point, a name or a telling sentence to the rows', async () => {
  const box = await page.locator('.plot').nth(1).boundingBox();
  await page.mouse.click(box.x + box.width - 150, box.y + 70);
  await page.getByLabel('Emotion').selectOption('joy');
  await page.getByRole('button', { name: 'South' }).click();
  await page.getByRole('tab', { name: 'Telling sentences' }).click();
  await page.locator('tbody button').first().click();
  expect(await panel.takePosted()).toEqual([
    { kind: 'list', emotion: 'valence', group: 'South', period: '2024-03-01' },
    { kind: 'list', emotion: 'joy', group: 'South' },
    { kind: 'reveal', row: summary.groups[0].emotions.valence.highest[0].row },
  ]);
});

it('gives axe nothing to find in any theme', async () => {
  for (const [name, colours] of THEMES) {
    await panel.setTheme(name, colours);
    expect(await panel.violations(), name).toEqual([]);
  }
});
