/**
 * Times the book's view in a real editor, on Project Gutenberg texts taken as one book:
 * `npx tsx bench/book.ts TEXT… [--against FOLDER [--against-home STORE]]`. FOLDER holds another build of the extension,
 * which opens the book in an editor of its own, in turns with this one.
 */
import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Locator, Page } from 'playwright-core';
import { buildBundles } from '../scripts/steps/bundles';
import { splitIntoChapters } from '../scripts/steps/chapters';
import { ROOT } from '../scripts/steps/paths';
import { main } from '../scripts/steps/programs';
import { fetchModels } from '../scripts/steps/models';
import { BOOK_IS_READ, bookIsRead, quickOpen, webviewOf } from '../scripts/steps/workbench';
import { quantilesOf } from '../src/base';
import { startCodeServer, type CodeServer } from '../test/editor/harness/code-server';
import { secondsTaken } from './timing';

const FIRST_READING_MS = 3_600_000;
const OPENINGS = 7;
const KEY_INTERVAL_MS = 150;
const FRAMES = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(0))))';
/** Playwright looks for an element only twice a second, so the frame around the view notes when each stage is painted. */
const STAMPS = `if (location.pathname.endsWith('/pre/index.html')) {
  const painted = (selector) => new Promise((done) => {
    const timer = setInterval(() => {
      if (!document.querySelector('#active-frame')?.contentDocument.querySelector(selector)) return;
      clearInterval(timer);
      requestAnimationFrame(() => setTimeout(() => done(Date.now())));
    }, 10);
  });
  window.stamps = { page: painted('#app h1'), book: painted('${BOOK_IS_READ}'), cursor: painted('.excerpt:not(:empty)') };
}`;

/** In milliseconds from choosing the folder. */
interface Opening {
  /** Until the editor has loaded the view's empty page. */
  readonly page: number;
  /** Until the chart and the findings show, with nothing left to read. */
  readonly book: number;
  /** Until the view has the sentence at the cursor, which takes the book's process. */
  readonly cursor: number;
}

function report(name: string, milliseconds: readonly number[], others?: readonly number[]): void {
  const [median = NaN, slowest = NaN] = quantilesOf(milliseconds, [0.5, 1]);
  const [other] = others ? quantilesOf(others, [0.5]) : [];
  const beside = other === undefined ? '|' : `${other.toFixed(0)} | ${(median / other).toFixed(2)}`;
  console.log(`| ${name} | ${median.toFixed(0)} | ${slowest.toFixed(0)} | ${beside} |`);
}

/** From each key to the second frame after it. */
async function pressing(page: Page, target: Locator, keys: readonly string[]): Promise<number[]> {
  await target.focus();
  const times = [];
  for (const key of keys) {
    times.push(1000 * (await secondsTaken(() => page.keyboard.press(key).then(() => target.evaluate(FRAMES)))));
    await page.waitForTimeout(KEY_INTERVAL_MS);
  }
  return times;
}

/** Each opening starts a new process. */
async function opening(page: Page): Promise<Opening> {
  await quickOpen(page, '>Undertone: Show the Book');
  await page.getByText('this file alone').waitFor();
  const start = Date.now();
  await page.keyboard.press('Enter');
  await bookIsRead(page, FIRST_READING_MS);
  const frame = page.frameLocator('iframe.webview.ready').locator('body');
  const since = async (stage: keyof Opening) => Number(await frame.evaluate(`stamps.${stage}`)) - start;
  return { page: await since('page'), book: await since('book'), cursor: await since('cursor') };
}

async function closeBook(page: Page): Promise<void> {
  await page.locator('.tab', { hasText: 'Book:' }).click({ button: 'middle' });
  await page.locator('iframe.webview').waitFor({ state: 'detached' });
}

async function timeOpenings(pages: readonly Page[], chapter: string): Promise<void> {
  const builds = pages.map((page) => ({ page, edited: [] as Opening[], same: [] as Opening[] }));
  for (let round = 0; round <= OPENINGS; round++) {
    // The file changes, and no sentence needs scoring.
    await appendFile(chapter, '\n');
    for (const { page, edited, same } of builds)
      for (const times of [edited, same]) {
        const time = await opening(page);
        // The first round may have to score the book.
        if (round > 0) times.push(time);
        await closeBook(page);
      }
  }
  for (const [name, state, stage] of [
    ['Opening it again', 'same', 'book'],
    ['The same, until the empty page', 'same', 'page'],
    ['The same, until it follows the cursor', 'same', 'cursor'],
    ['Opening it after a file has changed', 'edited', 'book'],
  ] as const) {
    const [own = [], other] = builds.map((build) => build[state].map((time) => time[stage]));
    report(name, own, other);
  }
}

async function timeKeys(page: Page): Promise<void> {
  const typing = () =>
    pressing(
      page,
      page.locator('.editor-instance').getByRole('textbox').first(),
      Array.from('It was a long and dreary night. She was afraid. '),
    );
  await opening(page);
  const summary = await webviewOf(page).locator('.status .caption').textContent();
  const chart = webviewOf(page).getByRole('slider', { name: 'Sentence in' });
  report('A zoom key in the chart', await pressing(page, chart, Array.from('+++++-----+++++-----')));
  report('A key in a chapter, with the book showing', await typing());
  await quickOpen(page, '>Undertone: Pause or Resume');
  report('The same with Undertone paused', await typing());
  console.log(summary);
}

main(async () => {
  const options = { against: { type: 'string' }, 'against-home': { type: 'string' } } as const;
  const { values, positionals: texts } = parseArgs({ options, allowPositionals: true });
  await buildBundles();
  await fetchModels('small');
  const workspace = await mkdtemp(join(tmpdir(), 'book-'));
  const editors: CodeServer[] = [];
  const start = async (build: string, home = process.env.UNDERTONE_HOME): Promise<Page> => {
    const [settings, env] = [{ 'files.autoSave': 'off' }, { UNDERTONE_HOME: home }];
    const editor = await startCodeServer({ workspace, developmentPath: resolve(build), settings, env });
    editors.push(editor);
    await editor.page.addInitScript(STAMPS);
    await editor.open('chapter-1.md');
    await editor.page.locator('.statusbar-item', { hasText: 'Valence' }).waitFor({ timeout: FIRST_READING_MS });
    return editor.page;
  };
  try {
    for (const [index, path] of texts.entries())
      await splitIntoChapters(path, index === 0 ? workspace : join(workspace, `part-${String(index + 1)}`));
    const page = await start(ROOT);
    const others = values.against === undefined ? [] : [await start(values.against, values['against-home'])];
    console.log('| Milliseconds | Median | Slowest | The other build | Ratio |\n| --- | --- | --- | --- | --- |');
    await timeOpenings([page, ...others], join(workspace, 'chapter-1.md'));
    await timeKeys(page);
  } finally {
    for (const editor of editors) await editor.stop();
    await rm(workspace, { recursive: true });
  }
});
