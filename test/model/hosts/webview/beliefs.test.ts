import { afterAll, beforeAll, expect, it } from 'vitest';
import { bundleWebview, launchBrowser, PanelPage } from '../../../support/panel-page';
import { THEMES } from '../../../support/themes';

const HOSTILE = '<img src=x>';
const cell = (verdict, more) => ({ yes: 0.5, no: 0.3, open: 0.2, verdict, isCorrected: false, ...more });
const timeline = {
  story: [cell('yes', { changesTo: 'yes' }), cell('no', { changesTo: 'no' })],
  characters: [
    [cell('yes', { changesTo: 'yes' }), cell('yes', { isIrony: true })],
    [cell('unsure'), cell('open', { isCorrected: true })],
  ],
};
const VIEW = {
  kind: 'beliefs',
  title: HOSTILE,
  scene: { sentences: [HOSTILE, 'He moved it.'], characters: ['Mara', HOSTILE], statements: ['It is here.', HOSTILE] },
  timelines: [timeline, timeline],
  accuracy: 'Chance is 50%.',
  status: '',
  continued: { character: 'Mara', steered: HOSTILE, unsteered: 'Mara slept.' },
};

let browser, panel, page;
beforeAll(async () => {
  browser = await launchBrowser();
  panel = await PanelPage.open(browser, await bundleWebview('src/hosts/webview/beliefs/page.ts'), 900);
  ({ page } = panel);
  await panel.send(VIEW);
  await panel.takePosted();
});
afterAll(() => browser?.close());

it('keeps text as text, and gives axe nothing to find', async () => {
  for (const [name, colours] of THEMES) {
    await panel.setTheme(name, colours);
    expect(await panel.violations()).toEqual([]);
  }
  expect([await page.locator('img').count(), panel.errors]).toEqual([0, []]);
});

it('leads to sentences, takes corrections, and continues', async () => {
  const cellIn = (table, name) => page.getByRole('group', { name: table }).getByLabel(name);
  await page.getByRole('button', { name: 'dramatic irony from sentence 2' }).click();
  await cellIn('Sentence by sentence', 'In the story, statement 1, after sentence 1').click();
  await page.getByRole('menuitem', { name: 'Correct to: false' }).click();
  await page.getByRole('button', { name: HOSTILE, exact: true }).click();
  await cellIn('Sentence by sentence', `${HOSTILE}, statement 2, after sentence 2`).click();
  await page.getByRole('menuitem', { name: 'Take the correction back' }).click();
  await page.getByRole('button', { name: 'From Mara’s point of view' }).click();
  await page.getByLabel('Insert the steered text').click();
  await page.getByLabel('Remove Mara').click();
  expect(await panel.takePosted()).toEqual([
    { kind: 'reveal', sentence: 1 },
    { kind: 'correct', statement: 0, sentence: 0, stance: 'no' },
    { kind: 'correct', statement: 1, sentence: 1, character: 1 },
    { kind: 'continue', character: 0 },
    { kind: 'insert', which: 'steered' },
    { kind: 'remove', subject: 'characters', index: 0 },
  ]);
});

it('saves nothing until a choice is made, and keeps the keyboard on the cell', async () => {
  const own = page.getByLabel(/^Mara, statement \d, after sentence 1/);
  const state = async () => [
    await page.getByRole('menu').count(),
    await own.evaluate((each) => each.matches(':focus')),
  ];
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await own.focus();
  await press('ArrowRight ArrowLeft c ArrowDown ArrowDown ArrowUp End Home c');
  expect([await state(), await panel.violations()]).toEqual([[1, false], []]);
  await press('Escape');
  expect(await state()).toEqual([0, true]);
  await press('ArrowUp ArrowDown Tab');
  expect(await state()).toEqual([0, false]);
  await own.click();
  await page.getByRole('heading', { name: 'Timeline' }).click();
  expect(await state()).toEqual([0, false]);
  await own.click();
  await panel.send({ ...VIEW, scene: { ...VIEW.scene, sentences: ['It is new.', 'He moved it.'] } });
  expect([await state(), await panel.takePosted(), panel.errors]).toEqual([[0, true], [], []]);

  await press('Enter ArrowDown Enter Space End Space');
  expect(await panel.takePosted()).toMatchObject([
    { kind: 'correct', sentence: 0, character: 0, stance: 'no' },
    { kind: 'correct', sentence: 0, character: 0, stance: 'open' },
  ]);
  expect(await state()).toEqual([0, true]);
});

it('offers to cancel, and nothing else to start meanwhile', async () => {
  await panel.send({ ...VIEW, remedy: 'cancel' });
  expect(await page.getByRole('button', { name: 'From Mara’s point of view' }).isDisabled()).toBe(true);
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await panel.takePosted()).toEqual([{ kind: 'cancel' }]);
});
