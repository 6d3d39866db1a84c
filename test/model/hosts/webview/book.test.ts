import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { NO_PROJECT } from '../../../../src/documents/project/project';
import { EMOTIONS } from '../../../../src/emotion/emotions';
import { reportOf } from '../../../../src/features/book/report';
import { rowOf } from '../../../../src/features/book/rows';
import { Manuscript } from '../../../../src/features/book/service';
import { ROOT } from '../../../support/models';
import { bundleWebview, launchBrowser, PanelPage } from '../../../support/panel-page';
import { THEMES } from '../../../support/themes';
import { sharedModels } from '../../shared-models';

const VIEW = { emotions: ['valence'], split: 'none', points: true, genre: 'fiction' };
const HOSTILE = '<img src=x onerror=alert(1)>';
let manuscript;
let browser, script, study, panel, page;

async function show(change = {}, shown = study) {
  const view = { ...VIEW, ...change };
  const choices = EMOTIONS.map((emotion) => ({ emotion, weak: false }));
  await panel.send(
    { kind: 'state', state: { uri: 'file:///a', view }, choices },
    { kind: 'report', report: reportOf(shown, view) },
  );
}
const tab = (name) => page.getByRole('tab', { name });
const chart = () => page.getByRole('slider', { name: 'Sentence in the book' });
const lastPosted = async () => (await panel.takePosted()).at(-1);

beforeAll(async () => {
  manuscript = new Manuscript(sharedModels);
  const content = readFileSync(join(ROOT, 'media/walkthrough/story.md'), 'utf8');
  const files = [{ path: 'a.md', content: content.replace('The thaw', `\\${HOSTILE}`) }];
  const revision = {
    name: 'HEAD',
    files: [{ path: 'a.md', content: content.replace('wept bitterly', 'laughed happily') }],
  };
  manuscript.open({
    title: HOSTILE,
    project: { ...NO_PROJECT, intents: [{ emotion: 'anxiety', atMost: 90 }] },
    files,
    revision,
    notices: ['A notice.'],
  });
  while (manuscript.waiting > 0) await manuscript.advance(100);
  ({ study } = manuscript);
  [browser, script] = await Promise.all([launchBrowser(), bundleWebview('src/hosts/webview/book/page.ts')]);
});
afterAll(() => browser?.close());
beforeEach(async () => {
  panel = await PanelPage.open(browser, script, 900);
  ({ page } = panel);
  await show();
  await panel.takePosted();
});
afterEach(async () => {
  await page.close();
  expect(panel.errors).toEqual([]);
});

it('shows the book’s text as text', async () => {
  await tab('Chapters').click();
  expect(await page.locator('h1').textContent()).toBe(HOSTILE);
  expect(await page.getByRole('rowheader').allTextContents()).toContain(HOSTILE);
  expect(await page.locator('img').count()).toBe(0);
});

it('asks for what its controls are set to', async () => {
  await page.getByLabel('Add an emotion').selectOption('fear');
  await page.getByLabel('Points').uncheck();
  await page.getByLabel('Lines').selectOption('character');
  await page.getByLabel('Smoothing').press('Home');
  await page.getByLabel('Anselm').uncheck();
  expect((await lastPosted()).view).toEqual({
    ...VIEW,
    emotions: ['valence', 'fear'],
    points: false,
    split: 'character',
    reach: 1,
    characters: ['Tove'],
  });
});

it('draws a lane for each emotion and a line for each voice, and takes them away again', async () => {
  const labels = () => page.locator('svg text').allTextContents();
  await show({ emotions: ['valence', 'fear'], split: 'voice' });
  expect(await labels()).toEqual(
    expect.arrayContaining([expect.stringMatching(/fear/i), 'Dialogue', 'Narration', 'The frost']),
  );
  await show();
  expect((await labels()).filter((label) => /fear|Dialogue$/i.test(label))).toEqual([]);
});

it('goes to the text from a click, a key or a list, and says in words what is there', async () => {
  const { count } = reportOf(study, VIEW);
  const box = await chart().boundingBox();
  await page.mouse.click(box.x + box.width - 26, box.y + 70);
  expect(await lastPosted()).toEqual({ kind: 'reveal', sentence: count - 1, focus: false });
  await chart().press('Home');
  await chart().press('Enter');
  expect(await lastPosted()).toEqual({ kind: 'reveal', sentence: 0, focus: true });
  await panel.send({ kind: 'sentence', index: 0, row: rowOf(study.book, 0, ['valence']) });
  expect(await chart().getAttribute('aria-valuetext')).toMatch(
    /The swarm, scene 1 · narration · valence \S+ \(line \S+, HEAD \S+\) The bees arrived/,
  );
  await tab('Changes').press('ArrowRight');
  await page.getByRole('button', { name: 'The frost', exact: true }).press('Enter');
  expect((await lastPosted()).sentence).toBe(study.book.chapters[1].first);
});

it('opens with the findings, each of which selects its passage and marks it in the chart', async () => {
  const [{ text, first, count }] = reportOf(study, VIEW).findings;
  const item = page.getByRole('region', { name: 'Findings' }).getByRole('listitem').first();
  const bands = () => page.locator('svg path[fill-opacity="0.2"][d*="L"]').count();
  expect(await item.textContent()).toContain(text);
  const before = await bands();
  await item.getByRole('button', { name: / · line/ }).click();
  expect(await lastPosted()).toEqual({ kind: 'reveal', sentence: first, count, focus: false });
  await panel.drawn();
  expect(await bands()).toBeGreaterThan(before);
  await chart().press('Home');
  await panel.drawn();
  expect(await bands()).toBe(before);
});

it('dismisses a finding and brings it back, and keeps the keyboard', async () => {
  await page.getByRole('button', { name: 'Dismiss' }).first().press('Enter');
  const { kind, file, dismissals } = await lastPosted();
  expect([kind, file]).toEqual(['dismiss', study.book.files[0].path]);
  await show({}, { ...study, project: { ...study.project, dismissed: dismissals } });
  expect(await page.locator('.book-findings :focus').count()).toBe(1);
  await page.getByText('Dismissed (1)').click();
  expect(await panel.violations()).toEqual([]);
  await page.getByRole('button', { name: 'Bring back' }).click();
  expect(await lastPosted()).toEqual({ kind: 'restore', file, dismissals });
});

it('has no findings while sentences wait, and keeps the chart where it is', async () => {
  const { y } = await chart().boundingBox();
  await show({}, { ...study, waiting: 3 });
  expect(await page.locator('.book-findings li').count()).toBe(0);
  expect((await chart().boundingBox()).y).toBeCloseTo(y, -0.5);
});

it('zooms by key and by button', async () => {
  await chart().press('+');
  const { start, end } = await lastPosted();
  expect(end - start).toBeCloseTo(50);
  await page.getByRole('button', { name: 'Whole book' }).click();
  expect(await lastPosted()).toEqual({ kind: 'zoom', start: 0, end: 100 });
});

it('shows progress, and keeps the keyboard where it is while a table fills in', async () => {
  await show(
    {},
    {
      ...study,
      waiting: 30,
      book: {
        ...study.book,
        summaries: study.book.summaries.map((summary, index) => (index < 9 ? summary : undefined)),
      },
    },
  );
  expect(await page.locator('.progress').textContent()).toBe('30 sentences to read');
  await tab('Chapters').click();
  await page.getByRole('button', { name: 'The frost', exact: true }).focus();
  await show();
  expect(await page.locator(':focus').textContent()).toBe('The frost');
});

it('gives axe nothing to find in any theme', async () => {
  await show({ emotions: ['valence', 'fear'], split: 'character' });
  await panel.send({ kind: 'problem', cause: 'Undertone is paused.' });
  for (const [name, colours] of THEMES) {
    await panel.setTheme(name, colours);
    for (const title of ['Changes', 'Chapters', 'Turns', 'Characters']) {
      await tab(title).click();
      expect(await panel.violations(), `${title} in ${name}`).toEqual([]);
    }
  }
});

it('exports a report in which axe finds nothing either', async () => {
  const html = manuscript.exportable(reportOf(study, VIEW)).render.html();
  const own = await browser.newPage();
  await own.setContent(html);
  await own.evaluate(axe.source);
  await own.locator('.findings a').first().click();
  expect(await own.locator(':target + blockquote').textContent()).toContain('wept bitterly');
  expect((await own.evaluate('axe.run({ preload: false })')).violations).toEqual([]);
});
