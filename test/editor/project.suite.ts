import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { commit, git, writeFiles } from '../support/git';
import { eventually, internals, messagesDuring, open, problemsIn, run, saveAndClose } from './workbench';

const CROSS = 'This stupid, useless printer is so annoying!';
const REFRAIN = 'The table is in the hall by the door of the house.';
const TALK = '“Come aboard,” said Elizabeth.\n\n“I am so frightened,” said Lizzy.\n';
const LIMIT = { emotion: 'annoyance', atMost: 90 };
const inWorkspace = (...names) => join(vscode.workspace.workspaceFolders[0].uri.fsPath, ...names);
const projectIn = (folder) => JSON.parse(readFileSync(inWorkspace(folder, 'undertone.json'), 'utf8'));

/** Gives a function that waits for a finished report that passes a test. */
async function openBook(folder) {
  await run('undertone.openBook', vscode.Uri.file(inWorkspace(folder)));
  const panel = (await internals()).books.current;
  const shown = (test: (report) => boolean = () => true) =>
    eventually(() => panel.report?.waiting === 0 && test(panel.report) && panel.report);
  await shown();
  return shown;
}
const changesIn = ({ tables }) => tables.find(({ id }) => id === 'changes')?.rows.length;
const speakersIn = ({ characters }) =>
  characters
    .map(({ name }) => name)
    .sort()
    .join();
const compare = async (revision) =>
  assert.deepEqual(await messagesDuring(async () => run('undertone.compareBook', revision)), []);

/** Answers the lists and notifications that are shown during `work`. */
async function answering(answers, work) {
  const { showQuickPick, showInformationMessage } = vscode.window;
  Object.assign(vscode.window, answers);
  try {
    await work();
  } finally {
    Object.assign(vscode.window, { showQuickPick, showInformationMessage });
  }
}

describe('a book’s project file', () => {
  afterEach(async () => {
    await saveAndClose();
    rmSync(inWorkspace('undertone.json'), { force: true });
  });

  it('lies with a book whose repository is a subfolder, which then compares', async () => {
    await open(CROSS, { name: 'inner/chapters/1.md' });
    commit(inWorkspace('inner'));
    await run('undertone.setIntent', LIMIT);
    assert.deepEqual(projectIn('inner').intents, [{ ...LIMIT, file: 'chapters/1.md' }]);
    assert.equal(existsSync(inWorkspace('undertone.json')), false);
    const shown = await openBook('inner');
    await compare('HEAD');
    await shown((report) => changesIn(report) === 0);
  });

  it('is made from one at the top of the workspace, so that a corrected name is one book’s', async () => {
    writeFiles(inWorkspace(), {
      'first/1.md': `${TALK}\n${CROSS}\n`,
      'second/1.md': TALK,
      'undertone.json': JSON.stringify({
        version: 1,
        characters: { Eliza: ['Elizabeth'] },
        intents: [{ ...LIMIT, file: 'first/1.md' }],
      }),
    });
    commit(inWorkspace('first'));
    await eventually(
      async () =>
        (await (await internals()).projects.rulesOf(await vscode.workspace.openTextDocument(inWorkspace('first/1.md'))))
          .intents.length,
    );
    const shown = await openBook('first');
    await compare('HEAD');
    await shown((report) => changesIn(report) === 0 && speakersIn(report) === 'Eliza,Lizzy');
    await run('undertone.correctNames', { name: 'Lizzy', character: 'Eliza' });
    await shown((report) => changesIn(report) === 0 && speakersIn(report) === 'Eliza');
    assert.equal(speakersIn(await (await openBook('second'))()), 'Eliza,Lizzy');
    const editor = await vscode.window.showTextDocument(vscode.Uri.file(inWorkspace('first/1.md')));
    await eventually(() => problemsIn(editor).includes(CROSS));
  });

  it('hands a file’s intents on when the file moves to another book', async () => {
    const { document } = await open(CROSS, { name: 'left/1.md' });
    await run('undertone.setIntent', LIMIT);
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(document.uri, vscode.Uri.file(inWorkspace('right/2.md')));
    await vscode.workspace.applyEdit(edit);
    await eventually(() => projectIn('left').intents.length === 0);
    assert.deepEqual(projectIn('right').intents, [{ ...LIMIT, file: '2.md' }]);
  });

  it('has an intent once, for the whole of a passage with a refrain, until it is removed', async () => {
    const editor = await open(`A cart went by. ${REFRAIN} ${CROSS} ${REFRAIN}\n\nUgh, I am sick of this nonsense.\n`, {
      name: 'refrain/1.md',
    });
    editor.selection = new vscode.Selection(0, 0, 1, 0);
    for (const atMost of [90, 90, 97]) await run('undertone.setIntent', { ...LIMIT, atMost });
    assert.deepEqual(
      projectIn('refrain').intents.map(({ atMost }) => atMost),
      [97],
    );
    await eventually(() => problemsIn(editor).join() === CROSS);
    const [{ range }] = vscode.languages.getDiagnostics(editor.document.uri);
    const actions: vscode.CodeAction[] = await run('vscode.executeCodeActionProvider', editor.document.uri, range);
    const { command } = actions.find(({ title }) => title === 'Remove an intent…');
    await answering({ showQuickPick: async (items) => items[0] }, () => run(command.command, ...command.arguments));
    await eventually(() => problemsIn(editor).length === 0);
    assert.deepEqual(projectIn('refrain').intents, []);
  });

  it('follows HEAD through a commit, and the book through git mv', async () => {
    commit(writeFiles(inWorkspace('moving'), { 'draft/1.md': `${REFRAIN}\n\n${TALK}` }));
    writeFiles(inWorkspace('moving'), { 'draft/1.md': `${REFRAIN} ${CROSS}\n\n${TALK}` });
    const shown = await openBook('moving/draft');
    await compare('HEAD');
    await shown((report) => changesIn(report) === 1);
    commit(inWorkspace('moving'), 'Second draft');
    await shown((report) => changesIn(report) === 0);
    git(inWorkspace('moving'), 'mv', 'draft', 'novel');
    const moved = await openBook('moving/novel');
    await compare('HEAD~');
    await moved((report) => changesIn(report) === 1);
  });
});

describe('an export', () => {
  afterEach(saveAndClose);

  it('leaves the earlier file as it was, if its record cannot be written', async () => {
    // There is room in a name for the file's temporary suffix, but not for the record's.
    const name = `${'a'.repeat(226)}.csv`;
    writeFiles(inWorkspace('exported'), { '1.md': CROSS, [name]: 'Earlier.' });
    await openBook('exported');
    const file = vscode.Uri.file(inWorkspace('exported', name));
    assert.match((await messagesDuring(async () => run('undertone.exportBook', file))).join(), /meta\.json/);
    assert.equal(readFileSync(file.fsPath, 'utf8'), 'Earlier.');
  });
});

describe('the lane’s taller lines', () => {
  it('go back to the height that the user had', async () => {
    const { document } = await open(CROSS);
    const editorSettings = () => vscode.workspace.getConfiguration('editor', document);
    const setStyle = (style) => vscode.workspace.getConfiguration('undertone').update('hints.style', style, true);
    await editorSettings().update('lineHeight', 1.8, true, true);
    const answers = {
      showQuickPick: async (items) => items.find(({ label }) => label === 'Lane'),
      showInformationMessage: async (_, button) => button,
    };
    await answering(answers, async () => {
      await run('undertone.chooseStyle');
      assert.equal(editorSettings().get('lineHeight'), 2.6);
      await setStyle(undefined);
      await eventually(() => editorSettings().get('lineHeight') === 1.8);
    });
    await editorSettings().update('lineHeight', undefined, true, true);
  });
});
