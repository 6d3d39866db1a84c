import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../../scripts/steps/paths';
import { findProgram } from '../../scripts/steps/programs';
import { startCodeServer, type CodeServer } from './harness/code-server';

const PATIENCE_MS = 100_000;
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

// Only code-server has a page to measure, and micromamba installs it.
describe.skipIf(!findProgram(['micromamba']))('the hover', () => {
  let workspace: string;
  let editor: CodeServer;

  beforeAll(async () => {
    workspace = mkdtempSync(join(tmpdir(), 'undertone-'));
    mkdirSync(join(workspace, '.vscode'));
    editor = await startCodeServer({ workspace, developmentPath: ROOT });
    editor.page.setDefaultTimeout(PATIENCE_MS);
  });

  afterAll(async () => {
    await editor?.stop();
    rmSync(workspace, { recursive: true, force: true, maxRetries: 5 });
  });

  async function pick(text: string, row = text) {
    await editor.page.locator('.quick-input-box input').fill(text);
    await editor.page.locator('.quick-input-list .label-name').getByText(row, { exact: true }).first().click();
  }

  async function runCommand(title: string) {
    await editor.page.keyboard.press('F1');
    await pick(`>${title}`, title);
  }

  async function open(name: string) {
    writeFileSync(join(workspace, `${name}.md`), CASES[name].text);
    writeFileSync(join(workspace, '.vscode', 'settings.json'), JSON.stringify(CASES[name].settings));
    await editor.open(`${name}.md`);
    await editor.page.locator('.cdr[class*="TextEditorDecorationType"]').first().waitFor();
  }

  async function expectToFit(name: string) {
    await runCommand('Show or Focus Hover');
    const hover = editor.page.locator('.monaco-hover:has(img)');
    await hover.locator('img').evaluate((image: HTMLImageElement) => image.decode());
    expect(await hover.innerText()).toMatch(CASES[name].says);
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
  }

  it.each(Object.keys(CASES))('fits with the %s text', async (name) => {
    await open(name);
    await expectToFit(name);
  });

  describe('after Make Lines Taller', () => {
    beforeAll(async () => {
      await open('usual');
      await runCommand('Undertone: Choose Hint Style…');
      await pick('Lane');
      await editor.page.getByRole('button', { name: 'Make Lines Taller' }).click();
      await editor.page.waitForFunction(() => document.querySelector('.view-line').clientHeight > 30);
    });

    it.each(Object.keys(CASES))('fits with the %s text', async (name) => {
      await open(name);
      expect((await editor.page.locator('.view-line').first().boundingBox()).height).toBeGreaterThan(30);
      await expectToFit(name);
    });
  });
});
