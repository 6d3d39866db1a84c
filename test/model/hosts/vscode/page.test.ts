/** What only a look at the editor's page can show. The tests share one editor, and run in order. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findProgram } from '../../../../scripts/steps/programs';
import { startCodeServer } from '../../../editor/harness/code-server';
import { KEY_SCENE, KEY_STATEMENTS } from '../../../support/examples';
import { writeFiles } from '../../../support/git';
import { ROOT, testEngine } from '../../../support/models';

const STRETCHED = 'o'.repeat(60);
const CASES = {
  usual: {
    text: 'The cabin was lovely, but the smell of diesel made her wretchedly ill.',
    settings: {},
    says: /more negative than.*Moved most by/s,
  },
  // The longest name of a genre, the warning for a weak emotion, and three long words that move the score.
  longest: {
    text: `Suddenly${STRETCHED} I realized${STRETCHED} that${STRETCHED} it dawned${STRETCHED} on${STRETCHED} me.`,
    settings: { 'undertone.emotion': 'realization', 'undertone.compareWith': 'conversation' },
    says: /^(?=.*online conversation)(?=.*weak on realization)(?=.*Moved most by(?: “\S+” \S+){3})/s,
  },
};

let workspace, editor, page;
const tab = (name) => page.getByRole('tab', { name });
const view = () => page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');

async function pick(text, row = text) {
  await page.locator('.quick-input-box input').fill(text);
  await page.locator('.quick-input-list .label-name').getByText(row, { exact: true }).first().click();
}

async function runCommand(title) {
  await page.keyboard.press('F1');
  await pick(`>${title}`, title);
}

async function open(name) {
  await page.keyboard.press('F1');
  await pick(name);
  await page.locator(`.editor-instance[aria-label^="${name}"] .view-line`).first().waitFor();
}

async function expectHoverToFit(name) {
  const { settings, says } = CASES[name];
  writeFiles(workspace, { '.vscode/settings.json': JSON.stringify(settings) });
  await open(`${name}.md`);
  await page.getByRole('button', { name: `Undertone shows ${settings['undertone.emotion'] ?? 'valence'}` }).waitFor();
  await page.locator('.cdr[class*="TextEditorDecorationType"]').first().waitFor();
  await runCommand('Show or Focus Hover');
  const hover = page.locator('.monaco-hover:has(img):visible');
  await hover.locator('img').evaluate((image: HTMLImageElement) => image.decode());
  expect(await hover.innerText()).toMatch(says);
  const measure = () =>
    hover.evaluate((element) => {
      const content = element.querySelector('.monaco-hover-content');
      const isInView = (link: Element) => {
        const { left, right, top, bottom } = link.getBoundingClientRect();
        return [top + 1, bottom - 1].every((y) => link.contains(document.elementFromPoint((left + right) / 2, y)));
      };
      return {
        links: [...element.querySelectorAll('a')].filter(isInView).map((link) => link.textContent),
        hiddenPixels: content.scrollHeight - content.clientHeight + content.scrollWidth - content.clientWidth,
      };
    });
  // The hover lays itself out again when its image has loaded.
  await expect.poll(measure, { timeout: 10_000 }).toEqual({
    links: ['Rewrite…', 'Show chart', 'Choose emotion…', 'Ignore this sentence'],
    hiddenPixels: 0,
  });
  await page.keyboard.press('Escape');
}

// Only code-server has a page to look at, and micromamba installs it.
describe.skipIf(!findProgram(['micromamba']))('the editor’s page', () => {
  beforeAll(async () => {
    workspace = writeFiles(mkdtempSync(join(tmpdir(), 'undertone-')), {
      '.vscode/settings.json': '{}',
      'usual.md': CASES.usual.text,
      'longest.md': CASES.longest.text,
      'scene.md': `${KEY_SCENE}\n\n“Hello,” said Mara.\n`,
      'survey.csv': 'answer\nI loved every minute.\nIt was awful.\n',
    });
    await testEngine().prepare('scorer', 'small');
    await testEngine().prepare('generator', 'small');
    editor = await startCodeServer({
      workspace,
      developmentPath: ROOT,
      settings: { 'undertone.rewrite.writer': 'small' },
    });
    ({ page } = editor);
    page.setDefaultTimeout(120_000);
    // An editor that is started on a file does not bring its tabs back.
    await editor.open();
  });

  afterAll(async () => {
    await editor?.stop();
    rmSync(workspace, { recursive: true, force: true, maxRetries: 5 });
  });

  it.each(['usual', 'longest'])('has room for a hover with the %s text', expectHoverToFit);

  it('has room for them after Make Lines Taller', async () => {
    await runCommand('Undertone: Choose Hint Style…');
    await pick('Lane');
    await page.getByRole('button', { name: 'Make Lines Taller' }).click();
    await page.waitForFunction(() => document.querySelector('.view-line').clientHeight > 30);
    for (const name of ['longest', 'usual']) await expectHoverToFit(name);
  });

  it('offers to undo the taller lines with another style', async () => {
    await runCommand('Undertone: Choose Hint Style…');
    await pick('Quiet');
    await page.getByRole('button', { name: 'Restore Line Height' }).click();
    await page.waitForFunction(() => document.querySelector('.view-line').clientHeight < 25);
  });

  it('shows the sentences of a word on the wheel without scrolling', async () => {
    await open('usual.md');
    await runCommand('Undertone: Show the Emotion Wheel');
    await view()
      .getByRole('treeitem', { name: /: 1 sentence$/ })
      .first()
      .locator('text')
      .first()
      .click();
    const link = view().getByRole('button', { name: 'Line 1' });
    await link.waitFor();
    expect(await link.evaluate((element) => element.getBoundingClientRect().bottom <= innerHeight)).toBe(true);
    await tab('Emotion Wheel').click({ button: 'middle' });
  });

  it('keeps the list of names open when the book’s view takes the focus back', async () => {
    await open('scene.md');
    await runCommand('Undertone: Show the Book’s Arc');
    await pick('scene.md');
    await view().getByRole('tab', { name: 'Characters' }).click();
    await view().getByText('Correct a name…').click();
    await page.getByPlaceholder('Which name needs correcting?').waitFor();
    await view().getByRole('tab', { name: 'Characters' }).click();
    await pick('Mara');
    await page.getByPlaceholder('Who is “Mara”?').press('Escape');
    await tab('Book: scene.md').click({ button: 'middle' });
  });

  it('has the beliefs, the wheel and a table again after a reload, with their choices', async () => {
    await tab('scene.md').click();
    await runCommand('Undertone: Show Who Believes What…');
    await page.getByPlaceholder('Whose beliefs?').waitFor();
    await pick('Mara');
    await page.getByPlaceholder('Believing what?').waitFor();
    await pick(KEY_STATEMENTS[0]);
    await view().getByText('Chance is 50%').waitFor();
    await tab('scene.md').click();
    await runCommand('Undertone: Show the Emotion Wheel');
    await view().getByLabel('Threshold').selectOption('0.5');
    await tab('scene.md').click();
    await open('survey.csv');
    await runCommand('Undertone: Analyze a Table…');
    await page.getByPlaceholder('Which column holds the text?').press('Enter');
    await view().getByRole('heading', { name: '“answer” in survey.csv' }).waitFor();

    await Promise.all([page.waitForEvent('load'), runCommand('Developer: Reload Window')]);
    await tab('Emotion: survey.csv').click();
    await view().getByRole('heading', { name: '“answer” in survey.csv' }).waitFor();
    await tab('Emotion Wheel').click();
    expect(await view().getByLabel('Threshold').inputValue()).toBe('0.5');
    await tab('Who Believes What').click();
    await view().getByText('Chance is 50%').waitFor();
    expect(await view().locator('main').innerText()).toMatch(/Mara[^]*The tap/);
  });
});
