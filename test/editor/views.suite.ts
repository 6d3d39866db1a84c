import assert from 'node:assert/strict';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { docx, heading, prose } from '../support/docx';
import { KEY_SCENE, KEY_STATEMENTS } from '../support/examples';
import { writeFiles } from '../support/git';
import { drawnOn, eventually, internals, open, run, saveAndClose, withSetting } from './workbench';

const GLAD = 'What a wonderful, happy day it was!';
const SAD = 'She wept in terrible grief.';
const inWorkspace = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
const manuscript = (...titles) => docx(...titles.flatMap((title) => [heading(title), prose(`${title} day came.`)]));
const wordTextOf = ({ path }) =>
  vscode.window.visibleTextEditors.find(({ document }) => document.uri.path === path)?.document.getText();

/** As Word does: the old file is set aside, the new one takes its name, and the old one is deleted. */
function saveByRename({ fsPath }, bytes) {
  writeFileSync(`${fsPath}.new.tmp`, bytes);
  renameSync(fsPath, `${fsPath}.old.tmp`);
  renameSync(`${fsPath}.new.tmp`, fsPath);
  rmSync(`${fsPath}.old.tmp`);
}

async function rename(from, to) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(from, to);
  assert.ok(await vscode.workspace.applyEdit(edit));
  return to;
}

async function arcShows(...titles) {
  const { books } = await internals();
  const shown = () =>
    books.current.report?.waiting === 0 && books.current.report.chapters.map(({ title }) => title).join();
  await eventually(() => shown() === titles.join());
  assert.equal(books.current.sent.get('problem').cause, undefined);
}

async function openWord(name) {
  const file = inWorkspace(name);
  writeFileSync(file.fsPath, manuscript('One', 'Two'));
  await run('vscode.open', file);
  await eventually(() => wordTextOf(file)?.includes('Two day'));
  return file;
}

describe('a Word file that is saved by a rename', () => {
  afterEach(saveAndClose);

  it('is followed by its text and its open arc, save after save', async () => {
    const file = await openWord('before.docx');
    await run('undertone.openBook', file);
    await arcShows('One', 'Two');
    for (const titles of [
      ['One', 'Two', 'Three'],
      ['One', 'Four'],
    ]) {
      saveByRename(file, manuscript(...titles));
      await eventually(() => wordTextOf(file).includes(`${titles.at(-1)} day`));
      await arcShows(...titles);
    }
  });

  it('has its new chapters in an arc that is opened afterwards, and in its export', async () => {
    const file = await openWord('after.docx');
    saveByRename(file, manuscript('One', 'Two', 'Three'));
    await eventually(() => wordTextOf(file).includes('Three day'));
    await run('undertone.openBook', file);
    await arcShows('One', 'Two', 'Three');
    const csv = inWorkspace('after.csv');
    await run('undertone.exportBook', csv);
    assert.match(readFileSync(csv.fsPath, 'utf8'), /^\uFEFFfile,[^]*Three day/);
    assert.match(JSON.parse(readFileSync(`${csv.fsPath}.meta.json`, 'utf8')).readerHash, /^[0-9a-f]{12}$/);
  });
});

describe('a rename', () => {
  afterEach(saveAndClose);

  it('of a Word file is followed by its text and its arc', async () => {
    const file = await openWord('draft.docx');
    await run('undertone.openBook', file);
    await arcShows('One', 'Two');
    const renamed = await rename(file, inWorkspace('final.docx'));
    await eventually(() => wordTextOf(renamed));
    saveByRename(renamed, manuscript('One', 'Five'));
    await eventually(() => wordTextOf(renamed).includes('Five day'));
    await arcShows('One', 'Five');
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs.map(({ label }) => label));
    assert.deepEqual(tabs.sort(), ['Book: final.docx', 'final.docx']);
  });

  it('of a book’s folder is followed by its arc', async () => {
    writeFiles(inWorkspace('old-book').fsPath, { '1.md': `# One\n\n${GLAD}` });
    await run('undertone.openBook', inWorkspace('old-book'));
    await arcShows('One');
    writeFiles((await rename(inWorkspace('old-book'), inWorkspace('new-book'))).fsPath, { '2.md': `# Two\n\n${SAD}` });
    await arcShows('One', 'Two');
  });

  it('of a scene is followed by its beliefs', () =>
    withSetting('undertone.rewrite.writer', 'small', async () => {
      const { document } = await open(KEY_SCENE, { name: 'scene.md' });
      await run('undertone.showBeliefs', { character: 'Mara', statement: KEY_STATEMENTS[0] });
      const view = (await internals()).beliefs.current;
      await eventually(() => view.sent.get('beliefs').timelines.length > 0);
      const { path } = await rename(document.uri, inWorkspace('kitchen.md'));
      await eventually(() => view.sent.get('beliefs').title === 'kitchen.md');
      await view.receive({ kind: 'reveal', sentence: 2 });
      const editor = vscode.window.visibleTextEditors.find((each) => each.document.uri.path === path);
      await eventually(() => editor.selection.active.character === KEY_SCENE.indexOf('Then Mara'));
    }));

  it('of a table is followed by its summary and its chosen column', async () => {
    const { uri } = (await open(`note,answer\n${SAD},"${GLAD}"\n`, { name: 'old.csv' })).document;
    await run('undertone.analyzeTable', { uri, column: 'answer' });
    const view = (await internals()).tables.current;
    const renamed = await rename(uri, inWorkspace('new.csv'));
    await eventually(() => view.panel.title === 'Emotion: new.csv');
    await view.receive({ kind: 'reveal', row: 1 });
    const editor = vscode.window.visibleTextEditors.find(({ document }) => document.uri.path === renamed.path);
    const { high, low } = await eventually(async () => (await drawnOn(editor)).high.length > 0 && drawnOn(editor));
    assert.deepEqual({ high, low }, { high: [GLAD], low: [] });
  });

  it('leaves hints off where they were off', async () => {
    const { uri } = (await open(GLAD, { name: 'private/diary.md' })).document;
    await run('undertone.toggleFile');
    await rename(vscode.Uri.joinPath(uri, '..'), inWorkspace('hidden'));
    const document = await vscode.workspace.openTextDocument(inWorkspace('hidden/diary.md'));
    const { scope } = await internals();
    await eventually(() => scope.refusalOf(document) === 'Hints are off for this file.');
  });
});

describe('two edits of the project file at once', () => {
  it('are both kept', async () => {
    const project = writeFiles(inWorkspace('both').fsPath, { 'undertone.json': '{}' });
    const { uri } = (await open(`${GLAD} ${SAD}`, { name: 'both/a.md' })).document;
    await Promise.all(
      [2, GLAD.length + 3].map((offset) => run('undertone.toggleIgnored', { uri: uri.toString(), offset })),
    );
    assert.deepEqual(JSON.parse(readFileSync(`${project}/undertone.json`, 'utf8')).ignore['a.md'].sort(), [SAD, GLAD]);
    await saveAndClose();
  });
});
