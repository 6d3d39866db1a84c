import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { commit, writeFiles } from '../support/git';
import { eventually, insert, internals, run, saveAndClose } from './workbench';

const CHAPTERS = {
  'ch2.md': '# Storm\n\nShe wept in terrible grief.\n\n---\n\n“I am so frightened,” said Lizzy.\n',
  'ch10.tex': '\\chapter{Harbour}\n% awful\nWe are \\emph{thrilled} to be home.\n',
  'ch1.md':
    '# Calm\n\nThe boat lay at the quay. What a wonderful, happy day it was!\n\n“Come aboard,” said Elizabeth.\n',
};
const SEASONS = {
  'Spring/01.md': 'What a wonderful, happy day it was!\n',
  'Winter/01.md': 'She wept in terrible grief.\n',
};
const NEVER_BLEAK = JSON.stringify({ intents: [{ emotion: 'valence', atLeast: 10 }] });
let books = 0;

function openBook(files = CHAPTERS, part = '') {
  const folder = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, `book-${books++}`);
  commit(writeFiles(folder.fsPath, files));
  return openPart(folder, part);
}

async function openPart(folder, part = '') {
  await run('workbench.action.closeAllEditors');
  await run('undertone.openBook', vscode.Uri.joinPath(folder, part));
  const panel = (await internals()).books.current;
  const shown = (test = () => true) =>
    eventually(() => panel.report?.waiting === 0 && test(panel.report) && panel.report);
  return { folder, panel, shown, report: await shown() };
}
const projectIn = (folder, part = '') => JSON.parse(readFileSync(join(folder.fsPath, part, 'undertone.json'), 'utf8'));
const intentIn = (findings) => findings.find(({ kind }) => kind === 'intent');
const press = (panel, kind, { range, dismissals }) => panel.receive({ kind, file: range.file, dismissals });
const tableOf = ({ tables }, id) =>
  tables.find((table) => table.id === id)?.rows.map((row) => row.map(({ text }) => text));

/** The labels in the picker of Correct a name…, which is answered with a command of the workbench. */
async function namesOffered(panel, answer) {
  const { showQuickPick } = vscode.window;
  let labels;
  vscode.window.showQuickPick = (items, options) => {
    labels ??= items.map(({ label }) => label);
    return showQuickPick(items, options);
  };
  let isDone = false;
  const correcting = panel.receive({ kind: 'correctNames' }).finally(() => {
    isDone = true;
    vscode.window.showQuickPick = showQuickPick;
  });
  await eventually(async () => isDone || void (await run(answer)));
  await correcting;
  return labels;
}

describe('the book', () => {
  afterEach(async () => {
    await saveAndClose();
    rmSync(join(vscode.workspace.workspaceFolders[0].uri.fsPath, 'undertone.json'), { force: true });
  });

  it('has its chapters in order, with scenes, and opens on tension and valence', async () => {
    const { report } = await openBook();
    assert.deepEqual(
      tableOf(report, 'chapters').map(([title]) => title),
      ['Calm', 'Storm', 'Scene 1', 'Scene 2', 'Harbour', 'Whole book'],
    );
    assert.deepEqual(report.view.emotions, ['tension', 'valence']);
  });

  it('selects a finding’s passage, and keeps it dismissed through a rename until it is brought back', async () => {
    const { folder, panel, shown } = await openBook();
    const text = '# Storm\n\nShe wept in terrible grief.\nIt was a horrible, miserable, hopeless place.\n';
    writeFiles(folder.fsPath, { 'undertone.json': NEVER_BLEAK, 'ch2.md': text });
    const finding = intentIn((await shown(({ findings }) => intentIn(findings)?.count > 1)).findings);
    await panel.receive({ kind: 'reveal', sentence: finding.first, count: finding.count, focus: true });
    const { document, selection } = vscode.window.activeTextEditor;
    assert.equal(document.getText(selection), text.slice(text.indexOf('She')).trim());

    await press(panel, 'dismiss', finding);
    await shown(({ findings }) => !intentIn(findings));
    renameSync(join(folder.fsPath, 'ch2.md'), join(folder.fsPath, 'ch4.md'));
    const { dismissed } = await shown((report) => report.dismissed[0]?.range.file === 'ch4.md');
    await press(panel, 'restore', dismissed[0]);
    await shown(({ findings }) => intentIn(findings));
  });

  it('keeps a chapter’s dismissal in the project file that it shares with the book', async () => {
    const { folder, panel, report } = await openBook({ ...SEASONS, 'undertone.json': NEVER_BLEAK }, 'Winter/01.md');
    await press(panel, 'dismiss', intentIn(report.findings));
    assert.equal(existsSync(join(folder.fsPath, 'Winter/undertone.json')), false);
    assert.equal(projectIn(folder).dismissed.length, 1);
  });

  it('agrees on dismissals with a part that has its own project file', async () => {
    const { folder, panel, shown, report } = await openBook({ ...SEASONS, 'Winter/undertone.json': NEVER_BLEAK });
    await press(panel, 'dismiss', intentIn(report.findings));
    await shown(({ dismissed }) => intentIn(dismissed));
    await (await openPart(folder, 'Winter')).shown(({ dismissed }) => intentIn(dismissed));
    const whole = await openPart(folder);
    await press(whole.panel, 'restore', intentIn(whole.report.dismissed));
    await whole.shown(({ findings }) => intentIn(findings));
    assert.deepEqual(projectIn(folder, 'Winter').dismissed, []);
    assert.equal(existsSync(join(folder.fsPath, 'undertone.json')), false);
  });

  it('shows its last report without waiting for its process', async () => {
    const { folder, panel, report } = await openBook();
    await panel.refresh.idle();
    panel.panel.dispose();
    const { books } = await internals();
    await run('undertone.openBook', folder);
    books.current.book.read = async () => undefined;
    assert.equal(JSON.stringify(await eventually(() => books.current.report)), JSON.stringify(report));
  });

  it('goes to the text, and follows the cursor', async () => {
    const { panel } = await openBook();
    await panel.receive({ kind: 'reveal', sentence: 1, focus: true });
    const editor = vscode.window.activeTextEditor;
    assert.match(
      editor.document.getText().slice(editor.document.offsetAt(editor.selection.active)),
      /^What a wonderful/,
    );
    editor.selection = new vscode.Selection(4, 3, 4, 3);
    await eventually(() => panel.sent.get('sentence').row.speaker === 'Elizabeth');
  });

  it('follows unsaved edits and new files, and compares them with a revision', async () => {
    const { folder, panel, shown } = await openBook();
    await panel.receive({ kind: 'reveal', sentence: 0, focus: true });
    await insert(vscode.window.activeTextEditor, 8, 'It was a horrible, miserable, hopeless place. ');
    await shown(({ count }) => count === 7);
    writeFiles(folder.fsPath, { 'ch3.txt': 'The lamp was lit.' });
    await shown(({ chapters }) => chapters[2].title === 'ch3');
    await run('undertone.compareBook', 'HEAD');
    const changes = tableOf(await shown(({ series }) => series.length === 2), 'changes');
    assert.deepEqual(
      changes.map(([where, feeling]) => [where, /more negative|new scene/.exec(feeling)?.[0]]),
      [
        ['Calm', 'more negative'],
        ['ch3', 'new scene'],
      ],
    );
    await panel.receive({ kind: 'stopComparing' });
    await shown((report) => !tableOf(report, 'changes'));
  });

  it('draws voices and characters, and takes a corrected name', async () => {
    const { panel, shown } = await openBook();
    const names = ({ series }) =>
      series
        .map(({ name }) => name)
        .sort()
        .join();
    for (const [split, expected] of Object.entries({ voice: 'Dialogue,Narration', character: 'Elizabeth,Lizzy' })) {
      await panel.receive({ kind: 'view', view: { ...panel.view, split } });
      await shown((report) => names(report) === expected);
    }
    const ofBoth = panel.report.series.flatMap(({ places }) => places).sort();
    await run('undertone.correctNames', { name: 'Lizzy', character: 'Elizabeth' });
    const { series } = await shown((report) => names(report) === 'Elizabeth');
    assert.deepEqual(series[0].places, ofBoth);
  });

  it('offers a doubtful name first, and no more once it is merged', async () => {
    const text = 'Susan Sowerby nodded.\n\nSusan Sowerby nodded.\n\nMrs. Sowerby nodded.\n';
    const { folder, panel, shown } = await openBook({ 'ch1.md': text });
    const [offer] = await namesOffered(panel, 'workbench.action.acceptSelectedQuickOpenItem');
    assert.equal(offer, '$(merge) “Mrs. Sowerby” is Susan Sowerby');
    assert.deepEqual(projectIn(folder).characters, { 'Susan Sowerby': ['Mrs. Sowerby'] });
    await shown(({ characters }) => characters.length === 1);
    assert.deepEqual(await namesOffered(panel, 'workbench.action.closeQuickOpen'), ['Susan Sowerby', 'Mrs. Sowerby']);
  });

  it('is exported in each kind', async () => {
    const { folder } = await openBook();
    for (const [kind, start] of Object.entries({
      html: /^<!doctype/,
      svg: /^<svg/,
      png: /^.PNG/,
      csv: /^.file,start[^]*thrilled/,
    })) {
      const file = vscode.Uri.joinPath(folder, `arc.${kind}`);
      await run('undertone.exportBook', file);
      assert.match(readFileSync(file.fsPath, 'utf8'), start);
    }
    await run('undertone.exportBook', vscode.Uri.joinPath(folder, 'arc.pdf'));
    assert.equal(existsSync(join(folder.fsPath, 'arc.pdf')), false);
  });

  it('stops its process while paused or closed, and outlives a crash', async () => {
    const { panel, shown } = await openBook();
    const { workers } = await internals();
    const problem = () => panel.sent.get('problem').cause;
    await run('undertone.togglePause');
    await eventually(() => /paused/.test(problem()) && !workers.pidOf('book'));
    await run('undertone.togglePause');
    await eventually(() => !problem());
    process.kill(workers.pidOf('book'), 'SIGKILL');
    await eventually(() => !workers.pidOf('book'));
    await panel.receive({ kind: 'view', view: { ...panel.view, emotions: ['fear', 'joy'] } });
    await shown(({ series }) => series[0].scores.length === 2);
    panel.panel.dispose();
    await eventually(() => !workers.pidOf('book'));
  });

  it('can be the walkthrough’s untitled story', async () => {
    await run('undertone.openSample', 'showBook');
    const { books } = await internals();
    const report = await eventually(() => books.current.report?.waiting === 0 && books.current.report);
    assert.deepEqual(report.view.characters.toSorted(), ['Anselm', 'Tove']);
    await run('undertone.openSample');
    await run('workbench.action.revertAndCloseActiveEditor');
  });
});
