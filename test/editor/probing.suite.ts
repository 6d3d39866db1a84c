import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, insert, internals, open, run, saveAndClose, withSetting } from './workbench';

const AFRAID = 'I am terrified of the dark.';
const withSmallWriter = (work) => withSetting('undertone.rewrite.writer', 'small', work);

describe('the wheel', () => {
  afterEach(saveAndClose);

  it('places the sentences, follows edits, goes to one, and picks the emotion', async () => {
    const editor = await open(`The bus stops here.\n\n${AFRAID}\n`);
    await run('undertone.showWheel');
    const wheel = (await internals()).wheel.current;
    await eventually(
      () => wheel.sent.get('tree')?.findings.records.length > 0 && wheel.sent.get('counts')?.counts.fear === 1,
    );
    await insert(editor, 0, 'Thank you so much!\n\n');
    await eventually(() => wheel.sent.get('counts').counts.gladness === 1);
    await wheel.receive({ kind: 'list', words: ['fear', 'dread'] });
    const [[{ link }, , { text }], ...others] = wheel.sent.get('sentences').table.rows;
    assert.deepEqual([text, others], [AFRAID, []]);
    await wheel.receive({ kind: 'reveal', sentence: link });
    await eventually(() => editor.selection.active.line === 4);
    await withSetting('undertone.emotion', 'joy', async () => {
      await wheel.receive({ kind: 'show', word: 'dread' });
      assert.equal(vscode.workspace.getConfiguration('undertone').get('emotion'), 'anxiety');
    });
  });

  it('has the writer offer another word for a feeling, and rewrites toward it', () =>
    withSmallWriter(async () => {
      await open(`${AFRAID}\n`);
      const { proposer } = await internals();
      const done = run('undertone.chooseWord');
      await eventually(
        async () => proposer.current ?? void (await run('workbench.action.acceptSelectedQuickOpenItem')),
      );
      assert.match(proposer.current.list.title, /^Rewrite: with more [a-z]+/);
      proposer.current.act('cancel');
      await done;
    }));
});

describe('personas', () => {
  afterEach(saveAndClose);

  it("read a passage, the user's own among them", () =>
    withSmallWriter(() =>
      withSetting('undertone.personas', ['night nurse'], async () => {
        await open(`${AFRAID}\n`);
        await run('undertone.readAsPersonas');
        const { lead, records } = (await internals()).personas.current.findings;
        assert.deepEqual([lead[1], records.length, records.at(-1).persona], [`“${AFRAID}”`, 35, 'night nurse']);
      }),
    ));

  it('are audited on a table', () =>
    withSmallWriter(async () => {
      const { uri } = (await open(`story,feeling\n${AFRAID},fear\nI won!,joy\n`, { name: 'scenarios.csv' })).document;
      await run('undertone.audit', { uri, column: 'story', label: 'feeling', groups: ['gender'] });
      const { records } = (await internals()).personas.current.findings;
      assert.deepEqual([records.length, records[0].n], [7, 2]);
    }));
});
