import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { learnedPath } from '../../src/models/store/learned-emotions';
import { ModelStore } from '../../src/models/store/model-store';
import { PLAIN, WISTFUL } from '../support/examples';
import LEARNED from '../support/fixtures/nostalgic.emotion.json';
import { drawnOn, eventually, internals, messagesDuring, open, run, saveAndClose, withSetting } from './workbench';

const GLAD = 'What a wonderful, happy day it was!';
const SAD = 'She wept in terrible grief.';
const SURVEY = `team,note,answer\nNorth,${SAD},"${GLAD}"\nSouth,"Two\nlines",${SAD}\nSouth,,N/A\n`;

describe('a table', () => {
  afterEach(saveAndClose);

  it('gets hints in the chosen column alone, until they are toggled off', async () => {
    const editor = await open(SURVEY, { name: 'hints.csv' });
    await run('undertone.chooseColumn', 'answer');
    const { high, low } = await eventually(async () => (await drawnOn(editor)).high.length > 0 && drawnOn(editor));
    assert.deepEqual({ high, low }, { high: [GLAD], low: [SAD] });
    await run('undertone.toggleFile');
    await eventually(async () => (await drawnOn(editor)).marks.size === 0);
  });

  it('is summed up through its pickers, links back to its rows, and is exported', async () => {
    const editor = await open(SURVEY, { name: 'survey.csv' });
    const { tables, workers } = await internals();
    let isDone = false;
    void run('undertone.analyzeTable').then(() => (isDone = true));
    // The wordiest column comes first, and then the one with the fewest values.
    await eventually(async () => isDone || void (await run('workbench.action.acceptSelectedQuickOpenItem')));
    const panel = tables.current;
    const { settings, groups } = panel.report.summary;
    assert.deepEqual(
      [settings.column, groups.map(({ group, scored, skipped }) => [group, scored, skipped])],
      [
        'answer',
        [
          ['North', 1, {}],
          ['South', 1, { 'no answer': 1 }],
        ],
      ],
    );
    await panel.receive({ kind: 'list', emotion: 'valence', group: 'South' });
    assert.deepEqual(
      panel.sent.get('rows').table.rows.map(([{ link }]) => link),
      [2],
    );
    await panel.receive({ kind: 'reveal', row: 3 });
    await eventually(() => editor.selection.active.line === 4);
    const file = vscode.Uri.joinPath(editor.document.uri, '..', 'scored.csv');
    await panel.export(file, { what: 'rows', extension: 'csv' });
    assert.match(readFileSync(file.fsPath, 'utf8'), /^.row,team,note,answer,valence[^]*no answer,South\n$/);
    assert.equal(JSON.parse(readFileSync(`${file.fsPath}.meta.json`, 'utf8')).settings.groupBy, 'team');

    const figure = vscode.Uri.joinPath(file, '..', 'figure.svg');
    await panel.receive({ kind: 'choose', emotion: 'anxiety' });
    await panel.export(figure, { what: 'summary', extension: 'svg' });
    assert.match(readFileSync(figure.fsPath, 'utf8'), /Mean anxiety by team/);

    const pid = workers.pidOf('table');
    await panel.receive({ kind: 'regroup', grouping: { groupBy: ['team', 'note'] } });
    assert.deepEqual([panel.report.summary.groups.at(-1).group, workers.pidOf('table')], ['South / Two\nlines', pid]);

    await editor.edit((edit) => edit.insert(new vscode.Position(1, 0), 'West,,Fine.\n'));
    const { line } = editor.selection.active;
    await panel.receive({ kind: 'reveal', row: 1 });
    assert.deepEqual([panel.sent.get('stale').isStale, editor.selection.active.line], [true, line]);
    await panel.receive({ kind: 'refresh' });
    assert.deepEqual([panel.sent.get('stale').isStale, panel.report.summary.groups.length], [false, 4]);
    panel.panel.dispose();
    await eventually(() => !workers.pidOf('table'));
  });

  it('has themes that are found, edited, saved as a codebook and kept when it is read again', async () => {
    const answers = ['The soup was delicious but our waiter was rude.', 'Bland pasta.', 'Friendly staff.', SAD];
    const { uri } = (await open(['answer', ...answers, ...answers].join('\n'), { name: 'themes.csv' })).document;
    await run('undertone.analyzeTable', { uri, column: 'answer' });
    const panel = (await internals()).tables.current;
    const counts = () => Object.fromEntries(panel.report.themes.parts[0].themes.map(({ name, rows }) => [name, rows]));
    await panel.receive({ kind: 'themes', action: 'find' });
    const found = counts();
    assert.deepEqual([found.Food, found.Service], [4, 4]);

    const merging = panel.receive({ kind: 'edit', action: 'merge', theme: 'Service' });
    await eventually(
      async () => !('Service' in counts()) || void (await run('workbench.action.acceptSelectedQuickOpenItem')),
    );
    await merging;
    assert.equal(counts().Food, 6);
    await panel.receive({ kind: 'themes', action: 'undo' });
    assert.deepEqual(counts(), found);

    await panel.changeThemes({ kind: 'rename', theme: 'Service', to: 'People' });
    await panel.receive({ kind: 'remarks', theme: 'People', measure: 'complaints' });
    assert.equal(panel.sent.get('remarks').list.remarks[0].quotation, 'our waiter was rude.');
    const file = vscode.Uri.joinPath(uri, '..', 'codebook.csv');
    await panel.saveCodebook(file);
    await panel.receive({ kind: 'edit', action: 'drop', theme: 'People' });
    assert.equal(counts().People, undefined);
    await panel.changeThemes({ kind: 'load', name: 'codebook.csv', bytes: readFileSync(file.fsPath) });
    await panel.receive({ kind: 'refresh' });
    assert.equal(counts().People, 4);
    panel.panel.dispose();
  }).timeout(300_000);
});

describe('a learned emotion', () => {
  afterEach(saveAndClose);

  it('of the release is fitted again unasked, installs from its file, tints the text, and is drawn in a book', async () => {
    const path = learnedPath(new ModelStore().home, 'nostalgic');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(LEARNED));
    await run('undertone.restart');
    await (await internals()).scorer.settle();
    while (readFileSync(path, 'utf8').includes(LEARNED.readerHash)) await setTimeout(500);
    const { uri } = (await open(readFileSync(path, 'utf8'), { name: 'nostalgic.emotion.json' })).document;
    await run('undertone.removeEmotion', 'nostalgic');

    const editor = await open(`${PLAIN} ${WISTFUL}\n`);
    await run('undertone.openBook', editor.document.uri);
    const book = (await internals()).books.current;
    const isOffered = () => book.sent.get('state')?.choices.some(({ emotion }) => emotion === 'nostalgic');
    await run('undertone.learnEmotion', uri);
    try {
      await eventually(isOffered);
      await book.receive({ kind: 'view', view: { ...book.view, emotions: ['nostalgic'] } });
      await eventually(() => book.report.view.emotions.includes('nostalgic') && book.report.waiting === 0);
      await withSetting('undertone.emotion', 'nostalgic', async () => {
        const { high } = await eventually(async () => (await drawnOn(editor)).high.length > 0 && drawnOn(editor));
        assert.deepEqual(high, [WISTFUL]);
      });
    } finally {
      await run('undertone.removeEmotion', 'nostalgic');
    }
    await eventually(() => !isOffered());
  }).timeout(600_000);

  it('that is missing is named, where valence takes its place', async () => {
    const { status } = await internals();
    await drawnOn(await open(PLAIN));
    const messages = await messagesDuring(() =>
      withSetting('undertone.emotion', 'wistful', () => eventually(() => status.text.includes('not wistful'))),
    );
    assert.match(messages.join(), /“wistful” is not installed/);
  });

  it('replaces another of its name only if the user agrees', async () => {
    const path = learnedPath(new ModelStore().home, 'nostalgic');
    const first = JSON.stringify({ ...LEARNED, examples: LEARNED.examples.slice(1) });
    const { uri } = (await open(JSON.stringify(LEARNED), { name: 'second.emotion.json' })).document;
    const { showInformationMessage } = vscode.window;
    const questions = [];
    Object.assign(vscode.window, { showInformationMessage: async (question) => void questions.push(question) });
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, first);
      await run('undertone.learnEmotion', uri);
      assert.match(questions.join(), /Replace it/);
      assert.equal(readFileSync(path, 'utf8'), first);
    } finally {
      Object.assign(vscode.window, { showInformationMessage });
      await run('undertone.removeEmotion', 'nostalgic');
    }
  });
});

describe('another extension', () => {
  it('can score text, and is told what is wrong with a request', async () => {
    const api = await vscode.extensions.getExtension('undertone.undertone').activate();
    const [glad, sad] = await api.score([GLAD, SAD], { emotions: ['valence'] });
    assert.ok(glad.scores.valence > 0.5 && sad.scores.valence < -0.5);
    await assert.rejects(api.rewrite(GLAD, { emotion: 'glee' }), { name: 'InputError' });
  });
});
