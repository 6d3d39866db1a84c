import type { FrameLocator, Page } from 'playwright-core';
import { bookIsRead, choose, quickOpen, webviewOf } from '../steps/workbench';

export const PATIENCE_MS = 600_000;
const TURNING_SENTENCE = '7:30';
const FRIGHTENED_SENTENCE = '9:70';
const LAST_PARAGRAPH = '13:100';
const LIGHT = { 'workbench.colorTheme': 'Light Modern' };

export interface Shot {
  readonly settings: Record<string, unknown>;
  readonly height: number;
  /** A narrow window is enlarged more, so that the strip's five rows can be told apart. */
  readonly narrow?: boolean;
  /** The file of the novel to start in. Without one it is the sample. */
  readonly chapter?: string;
  /** Or a file of the repository, to start in. */
  readonly file?: string;
  arrange(page: Page): Promise<unknown>;
}

async function showBook(page: Page, tab: string, alone: boolean) {
  await quickOpen(page, '>Undertone: Show the Book');
  await page.getByText('this file alone').waitFor();
  await page.keyboard.press('Enter');
  await bookIsRead(page, PATIENCE_MS);
  if (alone) await quickOpen(page, '>View: Toggle Maximize Editor Group');
  const view = webviewOf(page);
  await view.getByRole('tab', { name: tab }).click();
  return view;
}

function scrollTo(view: FrameLocator, heading: string): Promise<void> {
  return view.getByRole('heading', { name: heading }).evaluate((element) => element.scrollIntoView());
}

async function analyzeSurvey(page: Page): Promise<void> {
  await quickOpen(page, '>Undertone: Analyze a Table');
  for (const [question, answer] of Object.entries({
    'holds the text': 'answer',
    'Compare by': 'branch',
    'a trend': 'date',
  })) {
    await page.getByPlaceholder(question).waitFor();
    await choose(page, answer);
  }
  await webviewOf(page).locator('svg').first().waitFor({ timeout: PATIENCE_MS });
}

export const SHOTS: Record<string, Shot> = {
  dark: {
    settings: { 'editor.folding': false, 'editor.lineNumbers': 'off', 'editor.renderLineHighlight': 'none' },
    height: 612,
    narrow: true,
    async arrange(page) {
      await quickOpen(page, `:${TURNING_SENTENCE}`);
      await quickOpen(page, '>Undertone: Show Chart');
      await webviewOf(page).locator('svg').first().waitFor();
    },
  },
  light: {
    // The padding makes room for the hover above the sentence, where it leaves the strip in view.
    settings: { ...LIGHT, 'editor.padding.top': 100 },
    height: 660,
    narrow: true,
    async arrange(page) {
      await quickOpen(page, `:${TURNING_SENTENCE}`);
      await quickOpen(page, '>Show or Focus Hover');
      await page.locator('.monaco-hover img').waitFor();
    },
  },
  lane: {
    settings: { 'undertone.hints.style': 'lane', 'editor.lineHeight': 2.6 },
    height: 780,
    arrange: (page) => quickOpen(page, ':3'),
  },
  rewrite: {
    settings: { ...LIGHT, 'undertone.rewrite.writer': 'large', 'editor.lineHeight': 2 },
    height: 680,
    async arrange(page) {
      await quickOpen(page, `:${LAST_PARAGRAPH}`);
      await quickOpen(page, '>Undertone: Rewrite');
      await page.getByText('More anxious').click();
      await webviewOf(page).locator('[aria-busy=false] [role=option]').first().waitFor({ timeout: PATIENCE_MS });
    },
  },
  told: {
    settings: {
      ...LIGHT,
      'undertone.rewrite.writer': 'large',
      'undertone.hints.told': true,
      'undertone.hints.style': 'off',
    },
    height: 620,
    async arrange(page) {
      await quickOpen(page, `:${FRIGHTENED_SENTENCE}`);
      await quickOpen(page, '>Undertone: Show It Instead');
      await webviewOf(page).locator('[aria-busy=false] [role=option]').first().waitFor({ timeout: PATIENCE_MS });
    },
  },
  table: {
    settings: { ...LIGHT, 'undertone.compareWith': 'reviews' },
    height: 1000,
    file: 'docs/survey.csv',
    arrange: analyzeSurvey,
  },
  themes: {
    settings: LIGHT,
    height: 1100,
    file: 'docs/survey.csv',
    async arrange(page) {
      await analyzeSurvey(page);
      await quickOpen(page, '>View: Toggle Maximize Editor Group');
      const view = webviewOf(page);
      await view.getByRole('button', { name: 'Find themes' }).click();
      await view.locator('.themes tbody th button').first().click({ timeout: PATIENCE_MS });
      await view.locator('.remarks li').first().waitFor();
    },
  },
  wheel: {
    settings: LIGHT,
    height: 1080,
    chapter: 'chapter-1.md',
    async arrange(page) {
      await quickOpen(page, '>Undertone: Show the Emotion Wheel');
      await webviewOf(page)
        .getByText(/sentences\.$/)
        .waitFor({ timeout: PATIENCE_MS });
      await quickOpen(page, '>View: Toggle Maximize Editor Group');
      await webviewOf(page)
        .getByRole('treeitem', { name: /^anger / })
        .first()
        .getByText('anger')
        .click();
    },
  },
  personas: {
    settings: { 'undertone.rewrite.writer': 'large' },
    height: 1000,
    async arrange(page) {
      await quickOpen(page, `:${TURNING_SENTENCE}`);
      await quickOpen(page, '>Undertone: Read This Passage');
      await webviewOf(page).locator('svg').first().waitFor({ timeout: PATIENCE_MS });
    },
  },
  beliefs: {
    settings: { ...LIGHT, 'undertone.rewrite.writer': 'large' },
    height: 1220,
    file: 'docs/scene.md',
    async arrange(page) {
      const answer = async (question: string, text: string) => {
        await page.getByPlaceholder(question).waitFor({ timeout: PATIENCE_MS });
        await choose(page, text);
      };
      await quickOpen(page, '>Undertone: Show Who Believes');
      await answer('Whose beliefs?', 'Ines');
      await answer('Believing what?', 'The letter is in the piano stool.');
      const view = webviewOf(page);
      await view.getByText('Add a character').click();
      await answer('Whose beliefs?', 'Tomas');
      await view.getByText('From Ines').click({ timeout: PATIENCE_MS });
      await view.getByLabel('Insert the steered').click({ trial: true, timeout: PATIENCE_MS });
    },
  },
  book: {
    settings: LIGHT,
    height: 1200,
    chapter: 'chapter-1.md',
    async arrange(page) {
      const view = await showBook(page, 'Chapters', true);
      await view.getByLabel('Points').uncheck();
    },
  },
  characters: {
    settings: { 'workbench.colorTheme': 'Default High Contrast' },
    height: 1100,
    chapter: 'chapter-1.md',
    async arrange(page) {
      const view = await showBook(page, 'Characters', true);
      await view.locator('.picker select').selectOption('valence');
      await view.getByLabel('Add an emotion').selectOption('annoyance');
      await view.getByLabel('Lines').selectOption('character');
      await view.getByLabel('Points').uncheck();
      await scrollTo(view, 'Arc');
    },
  },
  turns: {
    settings: { 'workbench.colorTheme': 'Default High Contrast Light' },
    height: 1000,
    chapter: 'chapter-1.md',
    async arrange(page) {
      const view = await showBook(page, 'Turns', false);
      await view.locator('tbody button').first().click();
      await scrollTo(view, 'Arc');
    },
  },
  changes: {
    settings: { 'files.autoSave': 'off' },
    height: 1040,
    chapter: 'chapter-3.md',
    async arrange(page) {
      await quickOpen(page, ':3:1');
      await page.keyboard.insertText(
        'It was a wretched journey. She hated the train, and she was sick with dread of the house. Nobody on earth wanted her. ',
      );
      await quickOpen(page, '>Undertone: Set an Intent');
      await page.getByPlaceholder('Which feeling?').waitFor();
      await choose(page, 'Anxiety');
      await choose(page, '97th');
      await quickOpen(page, '>Notifications: Clear All');
      const view = await showBook(page, 'Chapters', false);
      await view.getByText('Compare…').click();
      await choose(page, 'First draft');
      await view.getByText('Stop comparing').waitFor();
      await view.getByLabel('Points').uncheck();
      await view.getByRole('listitem').filter({ hasText: 'Since' }).getByRole('button').first().click();
      for (let closer = 0; closer < 4; closer++) await view.getByLabel('Zoom in').click();
    },
  },
};
