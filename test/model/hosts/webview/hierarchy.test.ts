import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { passageFindings } from '../../../../src/features/hierarchy/passage-findings';
import { personasOf } from '../../../../src/features/hierarchy/personas';
import { shippedTreeFindings } from '../../../../src/features/hierarchy/service';
import { DEFAULT_TREE } from '../../../../src/features/hierarchy/tree';
import { bundleWebview, launchBrowser, PanelPage } from '../../../support/panel-page';
import { THEMES } from '../../../support/themes';
import { sharedModels } from '../../shared-models';

const CHOICE = { writer: 'large', ...DEFAULT_TREE };

const HOSTILE = '<img src=x>';
let browser, panel, page;

async function openView(name, ...messages) {
  panel = await PanelPage.open(browser, await bundleWebview(`src/hosts/webview/${name}/page.ts`), 1200);
  ({ page } = panel);
  await panel.send(...messages);
  await panel.takePosted();
}

async function expectNoViolations() {
  for (const [name, colours] of THEMES) {
    await panel.setTheme(name, colours);
    expect(await panel.violations()).toEqual([]);
  }
}

beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser?.close());
afterEach(async () => {
  expect(await page.locator('img').count()).toBe(0);
  await page.close();
  expect(panel.errors).toEqual([]);
});

describe.each(['wheels', 'outlines'])('the trees, as %s', (shown) => {
  async function openTrees() {
    const findings = shippedTreeFindings(sharedModels, CHOICE);
    await openView(
      'wheel',
      { kind: 'tree', findings, choice: CHOICE },
      { kind: 'counts', caption: HOSTILE, counts: { anxiety: 2, fear: 1 } },
    );
    await page.getByLabel('Show as').selectOption(shown);
  }

  it('lead by mouse and by keyboard to sentences, to an emotion and to a rewrite', async () => {
    await openTrees();
    const peoples = page.getByRole('tree', { name: "People's tree" });
    await peoples.getByRole('treeitem', { name: 'nervousness (fear): 2 sentences' }).getByText('nervousness').click();
    for (const key of ['d', 'ArrowLeft', 'ArrowLeft', 'End']) await page.keyboard.press(key);
    // The counts change while a document is read, and the keyboard has to stay where it is.
    await panel.send({ kind: 'counts', caption: '', counts: {} });
    await page.keyboard.press('ArrowUp');
    await page.getByRole('button', { name: 'Show anxiety in the text' }).click();
    await page.getByRole('button', { name: 'Rewrite toward distress' }).click();
    await page.getByRole('combobox', { name: 'Writer' }).selectOption('medium');
    const posted = await panel.takePosted();
    expect(posted.slice(0, 6).map(({ words }) => words[0])).toEqual([
      'nervousness',
      'distress',
      'nervousness',
      'fear',
      'dread',
      'distress',
    ]);
    expect(posted[0].words).toContain('anxiety');
    expect(posted.slice(6)).toEqual([
      { kind: 'show', word: 'distress' },
      { kind: 'rewrite', word: 'distress' },
      { kind: 'choose', choice: { writer: 'medium', ...DEFAULT_TREE } },
    ]);
  });

  it.each([420, 1200])('keep a word and its sentences in view in a pane %i pixels wide', async (width) => {
    await openTrees();
    await page.setViewportSize({ width, height: 700 });
    const word = page
      .getByRole('treeitem', { name: /^fear / })
      .first()
      .getByText('fear');
    const rows = Array.from({ length: 40 }, (_, link) => [
      { text: `Line ${link}`, link },
      { text: 'She shook with fear.' },
    ]);
    const table = {
      id: 'sentences',
      title: 'Sentences',
      note: 'At “fear”.',
      columns: [{ text: 'Place' }, { text: 'Sentence' }],
      rows,
    };
    const isInView = (element: Element) => {
      const { x, y, width: across, height } = element.getBoundingClientRect();
      const top = document.elementFromPoint(x + across / 2, y + height / 2);
      return top !== null && (element.contains(top) || element.closest('.tree')?.contains(top) === true);
    };
    for (let turn = 0; turn < 2; turn++) {
      await word.click();
      await panel.send({ kind: 'sentences', table });
      expect(await page.getByRole('button', { name: 'Line 0' }).evaluate(isInView)).toBe(true);
      expect(await word.evaluate(isInView)).toBe(true);
      await page.getByRole('tab').last().click();
    }
    await expectNoViolations();
  });

  it('give axe nothing to find', async () => {
    await openTrees();
    await expectNoViolations();
  });
});

it('shows a passage by persona as text, under the caveat', async () => {
  const personas = personasOf([], [HOSTILE]);
  const answers = [{ joy: 0.2 }, { joy: 0.2 }, { joy: 0.2 }, { joy: 0.2 }, { joy: 0.1, fear: 0.3 }];
  await openView('findings', {
    kind: 'findings',
    findings: passageFindings(HOSTILE, personas, answers, { revision: '' }),
  });
  expect(await page.locator('.notices').textContent()).toMatch(/model's bias.*not say how people/);
  expect(await page.locator('.lead').textContent()).toContain(`most for “${HOSTILE}”: by 75%, with “fear” likeliest`);
  await expectNoViolations();
});
