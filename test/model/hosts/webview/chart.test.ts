import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import type { SentenceView } from '../../../../src/features/hints/types';
import type { ToChartView } from '../../../../src/hosts/webview/chart/messages';
import { arcOf, SENTENCE_LENGTH, SENTENCE_STRIDE, sentenceOf } from '../../../support/chart-examples';
import { bundleWebview, launchBrowser, PanelPage } from '../../../support/panel-page';
import { THEMES } from '../../../support/themes';

const SENTENCE = sentenceOf('The room was lovely, but cold.', 2 * SENTENCE_STRIDE);
const ARC_VERSION = 6;
const CURSOR_VERSION = 7;

let browser: Browser | undefined;
let panel: PanelPage;

const words = () => panel.page.getByRole('slider', { name: 'Word in the sentence' });
const sentences = () => panel.page.getByRole('slider', { name: 'Sentence in the document' });
const wave = (length: number) => Array.from({ length }, (_, index) => Math.sin(index));
const arc = (scores: (number | null)[], waiting = 0): ToChartView => ({
  kind: 'arc',
  version: ARC_VERSION,
  arc: arcOf(scores, 'valence', waiting),
});
const cursor = (offset: number, sentence?: SentenceView): ToChartView => ({
  kind: 'cursor',
  version: CURSOR_VERSION,
  offset,
  sentence,
});
const cursorAtWord = (step: number) => cursor(SENTENCE.words[step]?.start ?? NaN, SENTENCE);
const revealWord = (step: number, focus = false) => ({
  kind: 'reveal',
  version: CURSOR_VERSION,
  span: SENTENCE.words[step],
  focus,
});

function revealSentence(index: number, focus = false) {
  const start = index * SENTENCE_STRIDE;
  return { kind: 'reveal', version: ARC_VERSION, span: { start, end: start + SENTENCE_LENGTH }, focus };
}

/** The middle of a chart's label, in the page's pixels. */
async function labelAt(chart: ReturnType<typeof words>, text: string): Promise<{ x: number; y: number }> {
  const box = await chart.locator('svg').getByText(text, { exact: true }).boundingBox();
  if (!box) throw new Error(`The label ${text} is not drawn.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function markerX(chart: ReturnType<typeof words>): Promise<number> {
  return chart.locator('path[stroke-dasharray]').evaluate((rule) => rule.getBoundingClientRect().x);
}

async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await panel.page.keyboard.press(key);
  await panel.drawn();
}

beforeAll(async () => {
  browser = await launchBrowser();
  panel = await PanelPage.open(browser, await bundleWebview());
});

beforeEach(async () => {
  await panel.page.reload();
  expect(await panel.takePosted()).toEqual([{ kind: 'ready' }]);
  const choices = (['grief', 'anxiety', 'anger', 'valence'] as const).map((emotion) => ({
    emotion,
    weak: emotion === 'grief',
  }));
  await panel.send(
    { kind: 'emotions', choices, chosen: 'anxiety' },
    { kind: 'document', title: 'story.md' },
    arc([0.1, null, 0.3, -0.4, 0.5]),
    cursorAtWord(1),
  );
});

afterEach(() => {
  expect(panel.errors.splice(0)).toEqual([]);
});

afterAll(() => browser?.close());

it('lists the main emotions first, marks weak ones, and posts a choice', async () => {
  const picker = panel.page.getByLabel('Emotion');
  expect(await picker.locator('option').allTextContents()).toEqual(['Valence', 'Anxiety', 'Anger', 'Grief (weak)']);
  expect(await picker.inputValue()).toBe('anxiety');
  await picker.selectOption('grief');
  expect(await panel.takePosted()).toEqual([{ kind: 'chooseEmotion', emotion: 'grief' }]);
});

it('moves both markers with the cursor, and posts nothing back', async () => {
  expect(await markerX(sentences())).toBeCloseTo((await labelAt(sentences(), '3')).x, -0.5);
  await panel.send(cursorAtWord(3));
  expect(await markerX(words())).toBeCloseTo((await labelAt(words(), 'lovely')).x, -0.5);
  expect(await panel.page.locator('.marked').textContent()).toBe('lovely');
  expect(await words().getAttribute('aria-valuetext')).toMatch(/^After “lovely”: median \+0\.\d\d, 90% band/);
  await panel.send(cursor(3 * SENTENCE_STRIDE + 5));
  expect(await markerX(sentences())).toBeCloseTo((await labelAt(sentences(), '4')).x, -0.5);
  expect(await sentences().getAttribute('aria-valuetext')).toBe('Sentence 4 of 5: valence −0.40');
  expect(await panel.takePosted()).toEqual([]);
});

it('reveals what is clicked', async () => {
  const [label, inFan, inArc] = [
    await labelAt(words(), 'lovely'),
    await labelAt(words(), 'but'),
    await labelAt(sentences(), '5'),
  ];
  await panel.page.mouse.click(label.x, label.y);
  await panel.page.mouse.click(inFan.x, inFan.y - 60);
  await panel.page.locator('.quote').getByText('was').click();
  await panel.page.mouse.click(inArc.x, inArc.y - 60);
  expect(await panel.takePosted()).toEqual([revealWord(3), revealWord(5), revealWord(2), revealSentence(4)]);
});

it('reveals the word of a slanted label, which lies under its neighbours', async () => {
  const sentence = sentenceOf(`${'so '.repeat(20)}humiliated${' so'.repeat(10)}`, 0);
  await panel.send(cursor(sentence.words[20]?.start ?? NaN, sentence));
  const { x, y } = await labelAt(words(), 'humiliated');
  await panel.page.mouse.click(x, y);
  expect(await panel.takePosted()).toMatchObject([{ span: sentence.words[20] }]);
});

it('works by keyboard alone', async () => {
  await press('Tab', 'Tab', 'Enter');
  expect(await panel.takePosted()).toEqual([{ kind: 'rewrite' }]);
  await press('Tab', 'ArrowRight', 'End', 'Home', 'Enter');
  expect(await panel.takePosted()).toEqual([revealWord(2), revealWord(7), revealWord(0), revealWord(0, true)]);
  await press('Tab', 'ArrowLeft', 'Enter');
  expect(await panel.takePosted()).toEqual([revealSentence(1), revealSentence(1, true)]);
  expect(await sentences().getAttribute('aria-valuetext')).toBe('Sentence 2 of 5: not scored');
});

it('is not pulled back by the late echo of an earlier key', async () => {
  await words().focus();
  await press('ArrowRight', 'ArrowRight');
  await panel.send(cursorAtWord(2));
  await press('ArrowRight');
  expect(await panel.takePosted()).toEqual([revealWord(2), revealWord(3), revealWord(4)]);
});

it('shows markup as text', async () => {
  const markup = '<img src=x> <b>{a|b}</b> &amp;';
  const sentence = { ...sentenceOf(markup, 0), summary: [markup] };
  await panel.send({ kind: 'document', title: markup }, cursor(0, sentence));
  expect(await panel.page.locator('h1, .quote, .summary li').allTextContents()).toEqual([markup, markup, markup]);
  expect(await words().locator('text').allTextContents()).toContain('}</');
  expect(await panel.page.locator('img, b').count()).toBe(0);
});

it('zooms a novel by slider and by key, and keeps the zoom while scores arrive', async () => {
  const ticks = async () => (await sentences().locator('text').allTextContents()).filter((text) => /\d{3}$/.test(text));
  await panel.send(arc(wave(20_000)));
  const whole = await ticks();
  expect(await sentences().locator('svg *').count()).toBeLessThan(200);

  const handle = await labelAt(sentences(), '20,000');
  await panel.page.mouse.move(handle.x, handle.y + 25);
  await panel.page.mouse.down();
  for (const moved of [100, 200, 300]) {
    await panel.page.mouse.move(handle.x - moved, handle.y + 25);
    await panel.send(arc(wave(20_000)));
  }
  await panel.page.mouse.up();
  // The slider reports at a limited rate, so its last move comes a little later.
  await expect.poll(ticks, { timeout: 10_000 }).toEqual(['2,000', '4,000', '6,000']);
  expect(await panel.takePosted()).toEqual([]);

  await panel.send({ kind: 'document', title: 'story.md' }, arc([...wave(20_000), null], 1));
  expect(await ticks()).toEqual(['2,000', '4,000', '6,000']);
  await panel.page.getByRole('progressbar').waitFor();

  await panel.send(arc(wave(20_000)));
  await sentences().focus();
  await press('-', '-');
  expect(await ticks()).toEqual(whole);
});

it('holds its layout as the sentence grows and goes', async () => {
  const top = async () => (await sentences().boundingBox())?.y;
  const before = await top();
  await panel.send(cursor(0, { ...sentenceOf('on and '.repeat(100), 0, 'valence', false), summary: [] }));
  expect(await top()).toBe(before);
  await panel.send({ kind: 'cursor', version: 8, offset: 0, notice: 'Not scored: not English' });
  await panel.page.getByText('Not scored: not English').waitFor();
  expect(await top()).toBe(before);
  expect(await panel.page.getByRole('button').isDisabled()).toBe(true);
});

it('puts a notice in place of the charts, and brings them back', async () => {
  await panel.send({ kind: 'document', title: 'story.md', notice: 'Paused.' });
  expect(await panel.page.locator('#app').innerText()).toContain('Paused.');
  expect(await panel.page.getByRole('slider').count()).toBe(0);
  await panel.send({ kind: 'document', title: 'story.md' }, arc([]));
  expect(await words().locator('path[fill-opacity="0.13"]').count()).toBe(4);
  expect(await sentences().getAttribute('aria-valuetext')).toBe('No sentences yet');
});

it('follows the theme', async () => {
  const strokes = () =>
    words()
      .locator('path[stroke-linejoin="round"]')
      .evaluateAll((lines) => lines.map((line) => line.getAttribute('stroke')));
  await panel.setTheme('vscode-high-contrast', { 'charts-blue': '#123456' });
  expect(await strokes()).toEqual(['#123456', '#123456', '#123456']);
  await panel.setTheme('vscode-light', { 'charts-blue': '#654321' });
  expect(await strokes()).toEqual(['#654321']);
});

it.each(THEMES)('gives axe nothing to find in %s', async (name, colours) => {
  await panel.setTheme(name, colours);
  await panel.send(
    { kind: 'emotions', choices: [{ emotion: 'valence', weak: false }], chosen: 'valence' },
    arc(wave(40), 3),
    cursorAtWord(2),
  );
  expect(await panel.violations()).toEqual([]);
});
