import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { TableAnalysis } from '../../../../src/features/tables/service';
import { bundleWebview, launchBrowser, PanelPage } from '../../../support/panel-page';
import { open } from '../../../support/tables';

const HOSTILE = '<img src=x>';
const codebook = ['Pay', HOSTILE].map((theme) => ({ theme, description: theme }));
let browser, script, panel, page, analysis, rows, report;

beforeAll(async () => {
  [browser, script] = await Promise.all([launchBrowser(), bundleWebview('src/hosts/webview/summary/page.ts')]);
  const table = await open(`team,text\n${`North,Good pay and ${HOSTILE}\nSouth,Bad pay and ${HOSTILE}\n`.repeat(20)}`);
  const plain = await TableAnalysis.of(table, { column: 'text', emotions: ['valence'], groupBy: 'team', seed: 0 });
  analysis = plain.withThemes({ codebook, isFound: false });
  rows = [];
  for await (const { row, text } of analysis.cells()) {
    const themes = [
      { name: 'Pay', scores: { valence: row.row % 2 ? 0.5 : -0.5 }, text: text.split(' and ')[0] },
      { name: HOSTILE, scores: { valence: -0.5 }, text: HOSTILE },
    ];
    rows.push({ row, text, sentences: [], scores: { valence: 0 }, themes });
  }
  for (const row of rows) analysis.add(row);
  report = analysis.report({ version: '1' });
});
afterAll(() => browser?.close());
beforeEach(async () => {
  panel = await PanelPage.open(browser, script, 900);
  ({ page } = panel);
  await panel.send({ kind: 'report', report, columns: [] });
  await panel.takePosted();
});
afterEach(async () => {
  expect(await page.locator('img').count()).toBe(0);
  await page.close();
  expect(panel.errors).toEqual([]);
});

const press = (name) => page.getByRole('button', { name, exact: true }).first().click();

it('sorts by complaints, and leads from a bar or a finding to the rows', async () => {
  expect(await page.locator('.themes tbody th').allTextContents()).toEqual([HOSTILE, 'Pay', '(no theme)']);
  await page.getByLabel('Themes of').selectOption('North');
  await panel.drawn();
  const box = await page.locator('.themes .plot').boundingBox();
  await page.mouse.click(box.x + box.width - 60, box.y + 70);
  await page
    .getByRole('button', { name: /^Rows: .*100% complain about pay/ })
    .first()
    .click();
  expect(await panel.takePosted()).toEqual([
    { kind: 'remarks', group: 'North', theme: 'Pay', measure: 'praise' },
    { kind: 'remarks', group: 'South', theme: 'Pay', measure: 'complaints' },
  ]);
});

it('offers the edits beside the rows, and lists them again after one', async () => {
  await press('Pay');
  const [request] = await panel.takePosted();
  await panel.send({ kind: 'remarks', list: analysis.listRemarks(rows, request) });
  expect(await panel.violations()).toEqual([]);
  for (const name of ['Rename…', 'Drop', 'Row 2', 'Move row 2 to another theme']) await press(name);
  await panel.send({ kind: 'report', report, columns: [], canUndo: true });
  await press('Undo');
  expect(await panel.takePosted()).toEqual([
    { kind: 'edit', action: 'rename', theme: 'Pay' },
    { kind: 'edit', action: 'drop', theme: 'Pay' },
    { kind: 'reveal', row: 2 },
    { kind: 'edit', action: 'move', theme: 'Pay', quotation: 'Bad pay' },
    request,
    { kind: 'themes', action: 'undo' },
  ]);
});

it('offers to find themes where there are none yet', async () => {
  await panel.send({ kind: 'report', report: { ...report, themes: undefined }, columns: [] });
  await press('Find themes');
  expect(await panel.takePosted()).toEqual([{ kind: 'themes', action: 'find' }]);
  expect(await page.locator('.themes table').isVisible()).toBe(false);
});
