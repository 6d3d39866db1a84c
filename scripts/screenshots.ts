/** Retakes media/screenshots from the packaged extension in a real editor. Needs what `npm run test:editor` needs. */
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { startCodeServer } from '../test/editor/harness/code-server';
import { buildBundles } from './steps/bundles';
import { ROOT } from './steps/paths';
import { main } from './steps/programs';
import { fetchSmallModel } from './steps/small-model';
import { packVsix } from './steps/vsix';

const SETTLING_MS = 4000;
const REWRITE_TIMEOUT_MS = 180_000;
const TURNING_SENTENCE = '7:30';
const PLAIN_SENTENCE = '5:20';
const SETTINGS = {
  'editor.minimap.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.stickyScroll.enabled': false,
  'window.commandCenter': false,
  'window.title': '${activeEditorShort}',
  'breadcrumbs.enabled': false,
};

interface Shot {
  readonly settings: Record<string, unknown>;
  readonly height: number;
  arrange(page: Page): Promise<void>;
}

async function quickOpen(page: Page, text: string): Promise<void> {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(text);
  await page.waitForTimeout(SETTLING_MS / 4);
  await page.keyboard.press('Enter');
}

async function showChart(page: Page): Promise<void> {
  await quickOpen(page, `:${TURNING_SENTENCE}`);
  await quickOpen(page, '>Undertone: Show Chart');
  await page.frameLocator('iframe.webview.ready').frameLocator('#active-frame').locator('svg').first().waitFor();
}

const SHOTS: Record<string, Shot> = {
  dark: { settings: {}, height: 840, arrange: showChart },
  light: {
    settings: { 'workbench.colorTheme': 'Light Modern' },
    height: 560,
    async arrange(page) {
      await quickOpen(page, `:${TURNING_SENTENCE}`);
      await quickOpen(page, '>Show or Focus Hover');
      await page.locator('.monaco-hover img').waitFor();
    },
  },
  lane: {
    settings: { 'undertone.hints.style': 'lane', 'editor.lineHeight': 2.6 },
    height: 720,
    arrange: (page) => quickOpen(page, ':3'),
  },
  rewrite: {
    settings: { 'workbench.colorTheme': 'Light Modern' },
    height: 600,
    async arrange(page) {
      await quickOpen(page, `:${PLAIN_SENTENCE}`);
      await quickOpen(page, '>Undertone: Rewrite');
      await page.getByText('More anxious').click();
      await page
        .locator('.quick-input-list-entry', { hasText: 'Ines' })
        .first()
        .waitFor({ timeout: REWRITE_TIMEOUT_MS });
    },
  },
};

async function take(name: string, shot: Shot, workspace: string, vsix: string): Promise<void> {
  const editor = await startCodeServer({
    workspace,
    vsix,
    settings: { ...SETTINGS, ...shot.settings },
    viewport: { width: 1200, height: shot.height },
    deviceScaleFactor: 1.5,
  });
  try {
    const { page } = editor;
    await editor.open('The Last Ferry.md');
    await page.locator('.statusbar-item', { hasText: 'Valence' }).waitFor({ timeout: REWRITE_TIMEOUT_MS });
    await quickOpen(page, '>View: Close Primary Side Bar');
    await shot.arrange(page);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(SETTLING_MS);
    await page.screenshot({ path: join(ROOT, 'media', 'screenshots', `${name}.png`) });
  } finally {
    await editor.stop();
  }
}

main(async () => {
  await buildBundles();
  await fetchSmallModel();
  const vsix = await packVsix();
  const workspace = await mkdtemp(join(tmpdir(), 'stories-'));
  const asked = process.argv.slice(2);
  try {
    await copyFile(join(ROOT, 'media', 'sample.md'), join(workspace, 'The Last Ferry.md'));
    for (const [name, shot] of Object.entries(SHOTS)) {
      if (asked.length === 0 || asked.includes(name)) await take(name, shot, workspace, vsix);
    }
  } finally {
    await rm(workspace, { recursive: true });
  }
});
