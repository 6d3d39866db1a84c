/** Times the book's view in a real editor, on Project Gutenberg texts taken as one book: `npx tsx bench/book.ts TEXT…`. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { buildBundles } from '../scripts/steps/bundles';
import { splitIntoChapters } from '../scripts/steps/chapters';
import { main } from '../scripts/steps/programs';
import { fetchModels } from '../scripts/steps/models';
import { packVsix } from '../scripts/steps/vsix';
import { bookIsRead, quickOpen, webviewOf } from '../scripts/steps/workbench';
import { startCodeServer } from '../test/editor/harness/code-server';
import { secondsTaken } from './timing';

const FIRST_READING_MS = 3_600_000;
const OPENINGS = 5;
const KEY_INTERVAL_MS = 150;
const FRAMES = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(0))))';

function report(name: string, milliseconds: number[]): void {
  const sorted = milliseconds.toSorted((a, b) => a - b).map((each) => each.toFixed(0));
  console.log(`| ${name} | ${sorted[sorted.length >> 1] ?? ''} | ${sorted.at(-1) ?? ''} |`);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  return 1000 * (await secondsTaken(work));
}

/** From each key to the second frame after it. */
async function pressing(page: Page, target: Locator, keys: readonly string[]): Promise<number[]> {
  await target.focus();
  const times = [];
  for (const key of keys) {
    times.push(await timed(() => page.keyboard.press(key).then(() => target.evaluate(FRAMES))));
    await page.waitForTimeout(KEY_INTERVAL_MS);
  }
  return times;
}

/** From choosing the folder to a chart with nothing left to read. Each opening starts a new process. */
async function opening(page: Page): Promise<number> {
  await quickOpen(page, '>Undertone: Show the Book');
  await page.getByText('this file alone').waitFor();
  return timed(() => page.keyboard.press('Enter').then(() => bookIsRead(page, FIRST_READING_MS)));
}

main(async () => {
  await buildBundles();
  await fetchModels('small');
  const workspace = await mkdtemp(join(tmpdir(), 'book-'));
  for (const [index, path] of process.argv.slice(2).entries())
    await splitIntoChapters(path, index === 0 ? workspace : join(workspace, `part-${String(index + 1)}`));
  const editor = await startCodeServer({ workspace, vsix: await packVsix(), settings: { 'files.autoSave': 'off' } });
  try {
    const { page } = editor;
    const typing = () =>
      pressing(
        page,
        page.locator('.editor-instance').getByRole('textbox').first(),
        Array.from('It was a long and dreary night. She was afraid. '),
      );
    await editor.open('chapter-1.md');
    await page.locator('.statusbar-item', { hasText: 'Valence' }).waitFor({ timeout: FIRST_READING_MS });
    console.log('| Milliseconds | Median | Slowest |\n| --- | --- | --- |');
    await opening(page);
    const summary = await webviewOf(page).locator('.status .caption').textContent();
    const openings = [];
    while (openings.length < OPENINGS) {
      await page.locator('.tab', { hasText: 'Book:' }).click({ button: 'middle' });
      await page.locator('iframe.webview').waitFor({ state: 'detached' });
      openings.push(await opening(page));
    }
    report('Opening it again', openings);
    report(
      'A zoom key in the chart',
      await pressing(
        page,
        webviewOf(page).getByRole('slider', { name: 'Sentence in' }),
        Array.from('+++++-----+++++-----'),
      ),
    );
    report('A key in a chapter, with the book showing', await typing());
    await quickOpen(page, '>Undertone: Pause or Resume');
    report('The same with Undertone paused', await typing());
    console.log(summary);
  } finally {
    await editor.stop();
    await rm(workspace, { recursive: true });
  }
});
