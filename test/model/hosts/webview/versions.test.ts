import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { bundleWebview, launchBrowser, PanelPage } from '../../../support/panel-page';
import { THEMES } from '../../../support/themes';

const ORIGINAL = `She came down to the quay ${'and waited by the wall '.repeat(8)}for the <img src=x> boat.`;
const TEXTS = ['crept', 'ran', 'stumbled'].map((verb) => ORIGINAL.replace('came', verb));
let browser, script, panel, page;

const listOf = (texts, more = {}) => ({
  kind: 'list',
  list: {
    id: 1,
    title: 'Tone down 2 of 3',
    writerName: 'large, on this computer',
    emotion: 'harshness',
    original: { text: ORIGINAL, score: 0.5 },
    versions: texts.map((text) => ({ text, score: 0.1 })),
    actions: ['keep', 'stronger', 'again', 'skip', 'back', 'cancel'],
    ...more,
  },
});

async function postedOn(...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return (await panel.takePosted()).map(({ kind, text }) => [kind, text]);
}

beforeAll(async () => {
  [browser, script] = [await launchBrowser(), await bundleWebview('src/hosts/webview/versions/page.ts')];
});
afterAll(() => browser?.close());
beforeEach(async () => {
  panel = await PanelPage.open(browser, script, 320);
  ({ page } = panel);
  await panel.takePosted();
});
afterEach(async () => {
  expect(panel.errors).toEqual([]);
  await page.close();
});

it('shows the original and each version whole, as text, with the writer, in a narrow view and every theme', async () => {
  await panel.send(listOf(TEXTS));
  expect(await page.locator('.prose').allTextContents()).toEqual([ORIGINAL, ...TEXTS]);
  expect(await page.locator('del, ins').allTextContents()).toEqual(['came', 'crept', 'ran', 'stumbled']);
  expect(await page.locator('header').textContent()).toContain('large, on this computer');
  const isCut = (each) => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > innerWidth;
  for (const prose of await page.locator('.prose').all()) expect(await prose.evaluate(isCut)).toBe(false);
  for (const [name, colours] of THEMES) {
    await panel.setTheme(name, colours);
    expect(await panel.violations()).toEqual([]);
  }
});

it('does nothing on Enter while the first version is awaited, and can skip or close', async () => {
  await panel.send(listOf([], { activity: 'Rewriting' }));
  expect((await postedOn('Enter', 'Alt+ArrowUp', 'Alt+KeyL', 'Escape')).map(([kind]) => kind)).toEqual([
    'skip',
    'cancel',
  ]);
});

it('holds the highlight while the list fills, and keeps its keys from the editor', async () => {
  await page.evaluate("heard = []; addEventListener('keydown', ({ key }) => heard.push(key))");
  await panel.send(listOf(TEXTS.slice(0, 2)));
  await postedOn('ArrowDown');
  await panel.send(listOf([TEXTS[2], TEXTS[0], TEXTS[1]]));
  expect(await postedOn('Enter', 'Alt+ArrowUp', 'Alt+ArrowLeft')).toEqual(
    ['keep', 'stronger', 'back'].map((kind) => [kind, TEXTS[1]]),
  );
  expect(await page.evaluate('heard')).toEqual(['Alt', 'Alt']);
});

it('ignores an Enter that comes just as another version takes the highlight', async () => {
  await page.evaluate('performance.now = () => 1000');
  await panel.send(listOf(TEXTS));
  expect(await postedOn('Enter')).toEqual([]);
  await page.evaluate('performance.now = () => 2000');
  expect(await postedOn('Enter')).toEqual([['keep', TEXTS[0]]]);
});
