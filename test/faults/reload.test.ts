import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { choose, quickOpen } from '../../scripts/steps/workbench';
import { startCodeServer } from '../editor/harness/code-server';
import { KEY_SCENE, KEY_STATEMENTS } from '../support/examples';
import { writeFiles } from '../support/git';
import { ROOT, testEngine } from '../support/models';

const workspace = writeFiles(mkdtempSync(join(tmpdir(), 'undertone-')), {
  'scene.md': `${KEY_SCENE}\n\n“Hello,” said Mara.\n`,
  'survey.csv': 'answer\nI loved every minute.\nIt was awful.\n',
});
let editor, page;
const tab = (name) => page.getByRole('tab', { name });
const view = () => page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');

beforeAll(async () => {
  await testEngine().prepare('scorer', 'small');
  await testEngine().prepare('generator', 'small');
  editor = await startCodeServer({
    workspace,
    developmentPath: ROOT,
    settings: { 'undertone.rewrite.writer': 'small' },
  });
  ({ page } = editor);
  page.setDefaultTimeout(90_000);
  await editor.open('scene.md');
  await page.getByRole('button', { name: 'Undertone shows valence' }).waitFor();
});
afterAll(async () => {
  await editor?.stop();
  rmSync(workspace, { recursive: true });
});

it('keeps the list of names open when the view takes the focus back', async () => {
  await quickOpen(page, '>Undertone: Show the Book');
  await view().getByRole('tab', { name: 'Characters' }).click();
  await view().getByText('Correct a name…').click();
  const list = page.getByPlaceholder('Which name needs correcting?');
  await list.waitFor();
  await view().getByRole('tab', { name: 'Characters' }).click();
  await list.fill('Mara');
  await page.keyboard.press('Enter');
  await page.getByPlaceholder('Who is “Mara”?').press('Escape');
  await tab('Book: scene.md').click({ button: 'middle' });
});

it('brings the beliefs, the wheel and a table back after a reload, with their choices', async () => {
  await tab('scene.md').click();
  await quickOpen(page, '>Undertone: Show Who Believes');
  await page.getByPlaceholder('Whose beliefs?').waitFor();
  await choose(page, 'Mara');
  await choose(page, KEY_STATEMENTS[0]);
  await view().getByText('Chance is 50%').waitFor();
  await tab('scene.md').click();
  await quickOpen(page, '>Undertone: Show the Emotion Wheel');
  await view().getByLabel('Threshold').selectOption('0.5');
  await tab('scene.md').click();
  await quickOpen(page, 'survey.csv');
  await quickOpen(page, '>Undertone: Analyze');
  await page.getByPlaceholder('Which column holds the text?').press('Enter');
  await view().getByRole('heading', { name: '“answer” in survey.csv' }).waitFor();

  await Promise.all([page.waitForEvent('load'), quickOpen(page, '>Developer: Reload Window')]);
  await view().getByRole('heading', { name: '“answer” in survey.csv' }).waitFor();
  await tab('Emotion Wheel').click();
  expect(await view().getByLabel('Threshold').inputValue()).toBe('0.5');
  await tab('Who Believes What').click();
  await view().getByText('Chance is 50%').waitFor();
  expect(await view().locator('main').innerText()).toMatch(/Mara[^]*The tap/);
}, 300_000);
