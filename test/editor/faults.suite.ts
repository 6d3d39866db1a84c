import assert from 'node:assert/strict';
import { tmpdir } from 'node:os';
import * as vscode from 'vscode';
import { editAtRandom } from './random-edits';
import { drawnOn, eventually, internals, messagesDuring, moveTo, open, run, saveAndClose } from './workbench';

const GLAD = 'What a wonderful, happy day it was!';
const TEXT = `The table is in the hall. ${GLAD}\n\nShe wept in terrible grief.\n\n`;

const inWorkspace = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
const write = (name, text) => vscode.workspace.fs.writeFile(inWorkspace(name), Buffer.from(text));
const EDITS = Number(process.env.EDITS ?? 400);

describe('faults', () => {
  afterEach(saveAndClose);

  it(`${EDITS} random edits, undos and switches end as a fresh open does`, async () => {
    const files = [];
    for (const name of ['soak-1.md', 'soak-2.md', 'soak-3.txt'])
      files.push((await open(TEXT.repeat(6), { name })).document.uri);
    await editAtRandom(files, EDITS, 1);
    const { scorer, workers } = await internals();
    const marksAt = async (editor, offset) => {
      moveTo(editor, offset);
      await run('editorScroll', { to: 'up', by: 'editor' });
      await eventually(() => editor.visibleRanges[0].start.line === 0);
      return (await drawnOn(editor)).marks;
    };
    // The editor that was showing comes first, since its marks have been through the edits.
    const last = vscode.window.activeTextEditor.document.uri;
    const worn = [];
    for (const uri of [last, ...files.filter(({ path }) => path !== last.path)]) {
      const editor = await vscode.window.showTextDocument(uri);
      worn.push({
        name: `fresh-${uri.path.split('/').at(-1)}`,
        text: editor.document.getText(),
        marks: await marksAt(editor, 9),
      });
    }
    await saveAndClose();
    const pid = workers.pidOf('scorer');
    scorer.reset();
    for (const { name, text, marks } of worn) {
      assert.notEqual(text, TEXT.repeat(6));
      assert.deepEqual(await marksAt(await open(text, { name }), 9), marks);
    }
    assert.ok(worn.some(({ marks }) => marks.size > 2));
    assert.notEqual(workers.pidOf('scorer'), pid);
  }).timeout(600_000);

  it('the arc is finished after its reader is killed part-way', async () => {
    const text = Array.from({ length: 150 }, (_, day) => `On day ${day} of ${Date.now()} it rained.`).join('\n\n');
    const editor = await open(text);
    const { chart, workers } = await internals();
    await run('undertone.showChart');
    const arc = () => chart.current.sent.get('arc')?.arc;
    await eventually(() => arc()?.waiting > 0);
    process.kill(workers.pidOf('scorer'), 'SIGKILL');
    await eventually(() => arc().waiting === 0);
    assert.equal(arc().scores.filter(Number.isFinite).length, 150);
    assert.equal(editor.document.getText(), text);
    await run('undertone.restart');
  });

  it("a workspace's settings choose the emotion, but not the models' folder or address", async () => {
    const settings = { emotion: 'joy', 'model.folder': tmpdir(), 'model.endpoint': 'http://127.0.0.1:9' };
    const named = Object.entries(settings).map(([key, value]) => [`undertone.${key}`, value]);
    const current = () => Object.keys(settings).map((key) => vscode.workspace.getConfiguration('undertone').get(key));
    await write('.vscode/settings.json', JSON.stringify(Object.fromEntries(named)));
    try {
      await eventually(() => current()[0] === 'joy');
      assert.deepEqual(current(), ['joy', '', '']);
    } finally {
      await write('.vscode/settings.json', '{}');
      await eventually(() => current()[0] !== 'joy');
    }
  });

  it('a damaged project file is named, its text makes no link, and hints go on', async () => {
    await write('damaged/undertone.json', '{"ignore": {"[Mend it](command:noop)": 1}}');
    const messages = await messagesDuring(async () => {
      assert.deepEqual((await drawnOn(await open(TEXT, { name: 'damaged/a.md' }))).high, [GLAD]);
    });
    assert.match(messages.join(), /undertone\.json/);
    assert.ok(messages.join().includes('[Mend it] (command:noop)'));
    await vscode.workspace.fs.delete(inWorkspace('damaged/undertone.json'));
  });
});
