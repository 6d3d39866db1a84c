import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { KEY_SCENE, KEY_STATEMENTS } from '../support/examples';
import { eventually, insert, internals, open, run, saveAndClose, withSetting } from './workbench';

const OPENING = 'It was Sunday.\n\n---\n\n';

async function shown(text) {
  const editor = await open(text);
  const place = editor.document.positionAt(text.length - 2);
  editor.selection = new vscode.Selection(place, place);
  await run('undertone.showBeliefs', { character: 'Mara', statement: KEY_STATEMENTS[0] });
  return { editor, view: (await internals()).beliefs.current };
}

describe('who believes what', () => {
  afterEach(saveAndClose);

  it('reads the scene at the cursor, saves a correction, continues, and follows edits', () =>
    withSetting('undertone.rewrite.writer', 'small', async () => {
      const { editor, view } = await shown(`${OPENING}${KEY_SCENE}\n`);
      const { document } = editor;
      const verdicts = () => view.sent.get('beliefs').timelines[0].characters[0].map(({ verdict }) => verdict);
      await eventually(() => view.sent.get('beliefs').timelines.length > 0 && !view.sent.get('beliefs').remedy);
      assert.equal(view.sent.get('beliefs').scene.sentences.join(' '), KEY_SCENE);
      assert.equal(verdicts()[1], 'yes');

      const project = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'undertone.json');
      const saved = async () => JSON.parse(Buffer.from(await vscode.workspace.fs.readFile(project)).toString()).beliefs;
      const cell = { kind: 'correct', sentence: 2, statement: 0, character: 0 };
      await view.receive({ ...cell, stance: 'no' });
      assert.deepEqual(
        [verdicts().slice(2, 4), (await saved())[0].sentence],
        [['no', 'no'], 'Then Mara left the house.'],
      );
      await view.receive(cell);
      assert.deepEqual([verdicts()[2], await saved()], ['yes', []]);
      await vscode.workspace.fs.delete(project);

      await insert(editor, 0, 'First.\n\n');
      await view.receive({ kind: 'reveal', sentence: 3 });
      const beside = vscode.window.visibleTextEditors.find((each) => each.document === document);
      await eventually(() => document.offsetAt(beside.selection.active) === document.getText().indexOf('The tap'));

      await view.receive({ kind: 'continue', character: 0 });
      const { steered } = view.sent.get('beliefs').continued;
      await view.receive({ kind: 'insert', which: 'steered' });
      assert.ok(steered.startsWith('Mara') && document.getText().endsWith(`coat. ${steered}\n`));
      await assert.rejects(view.receive({ kind: 'insert', which: 'unsteered' }), /has changed/);
      await view.receive({ kind: 'read' });
      assert.equal(view.sent.get('beliefs').scene.sentences.join(' '), `${KEY_SCENE} ${steered}`);
    }));

  it('keeps a correction to its own scene', () =>
    withSetting('undertone.rewrite.writer', 'small', async () => {
      const { editor, view: second } = await shown('Mara hid it. She nodded.\n\n* * *\n\nMara burnt it. She nodded.\n');
      const corrected = (view) =>
        view.sent.get('beliefs')?.timelines[0]?.characters[0].map(({ isCorrected }) => isCorrected);
      await eventually(() => corrected(second)?.length === 2);
      const cell = { kind: 'correct', sentence: 1, statement: 0, character: 0 };
      await second.receive({ ...cell, stance: 'no' });

      const again = await vscode.window.showTextDocument(editor.document, editor.viewColumn);
      again.selection = new vscode.Selection(0, 0, 0, 0);
      await run('undertone.showBeliefs', { character: 'Mara', statement: KEY_STATEMENTS[0] });
      const first = (await internals()).beliefs.current;
      await eventually(() => corrected(first)?.length === 2);
      assert.deepEqual(
        [corrected(first), corrected(second)],
        [
          [false, false],
          [false, true],
        ],
      );
      await first.receive({ ...cell, stance: 'yes' });
      await second.receive(cell);
      assert.deepEqual(
        [corrected(first), corrected(second)],
        [
          [false, true],
          [false, false],
        ],
      );
      await vscode.workspace.fs.delete(vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'undertone.json'));
    }));

  it('shows a long scene as it is read, and can be cancelled', () =>
    withSetting('undertone.rewrite.writer', 'small', async () => {
      const { view } = await shown(`${KEY_SCENE}\n\n`.repeat(110));
      await eventually(
        () =>
          view.sent.get('beliefs').timelines[0]?.story.length > 0 &&
          /Reading the scene: \d+%/.test(view.sent.get('beliefs').status),
      );
      await view.receive({ kind: 'cancel' });
      assert.deepEqual(
        [
          view.sent.get('beliefs').status,
          view.sent.get('beliefs').remedy,
          view.sent.get('beliefs').scene.sentences.length,
        ],
        ['Cancelled.', 'read', 550],
      );
    }));
});
