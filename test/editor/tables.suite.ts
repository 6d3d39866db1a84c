import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { learnedPath } from '../../src/models/store/learned-emotions';
import { ModelStore } from '../../src/models/store/model-store';
import { PLAIN, WISTFUL } from '../support/examples';
import LEARNED from '../support/fixtures/nostalgic.emotion.json';
import {
  drawnOn,
  eventually,
  internals,
  messagesDuring,
  open,
  run,
  saveAndClose,
  withSetting,
  withWindow,
} from './workbench';

const GLAD = 'What a wonderful, happy day it was!';
const SAD = 'She wept in terrible grief.';
const SURVEY = `team,note,answer\nNorth,${SAD},"${GLAD}"\nSouth,"Two\nlines",${SAD}\nSouth,,N/A\n`;
const REVIEWS = ['The soup was delicious but our waiter was rude.', 'Bland pasta.', 'Friendly staff.', SAD];

async function analyzed(name) {
  const { uri } = (await open(['answer', ...REVIEWS, ...REVIEWS].join('\n'), { name })).document;
  await run('undertone.analyzeTable', { uri, column: 'answer' });
  return (await internals()).tables.current;
}

const countsIn = ({ report }) =>
  Object.fromEntries(report.themes.parts[0].themes.map(({ name, rows }) => [name, rows]));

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
    const panel = await analyzed('themes.csv');
    const counts = () => countsIn(panel);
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
    const file = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'codebook.csv');
    await panel.saveCodebook(file);
    await panel.receive({ kind: 'edit', action: 'drop', theme: 'People' });
    assert.equal(counts().People, undefined);
    await panel.changeThemes({ kind: 'load', name: 'codebook.csv', bytes: readFileSync(file.fsPath) });
    await panel.receive({ kind: 'refresh' });
    assert.equal(counts().People, 4);
    panel.panel.dispose();
  }).timeout(300_000);

  it('is read in several columns that are picked, and is grouped by its years', async () => {
    await open(`year,likes,dislikes\n2023,${GLAD.replace(',', '')},${SAD}\n2024,Lovely kind people,Rude staff\n`, {
      name: 'years.csv',
    });
    const picks = [['Several columns…'], ['likes', 'dislikes'], ['year']];
    const showQuickPick = async (items, { canPickMany }) => {
      const labels = picks.shift();
      const picked = items.filter(({ label }) => labels.includes(label));
      return canPickMany ? picked : picked[0];
    };
    await withWindow({ showQuickPick }, () => run('undertone.analyzeTable'));
    const { report, panel } = (await internals()).tables.current;
    const { settings, groups } = report.summary;
    assert.deepEqual([settings.column, settings.trend], [['likes', 'dislikes'], undefined]);
    assert.deepEqual(
      groups.map(({ group }) => group),
      ['2023', '2024', '2023', '2024'],
    );
    panel.dispose();
  });

  it('asks before it downloads the model for themes, and stays as it was if the analyst declines', async () => {
    const panel = await analyzed('consent.csv');
    const empty = mkdtempSync(join(tmpdir(), 'undertone-models-'));
    const questions = [];
    const showInformationMessage = async (question, { modal }, ...buttons) =>
      void (modal && questions.push([question, ...buttons]));
    try {
      await withWindow({ showInformationMessage }, () =>
        withSetting('undertone.model.folder', empty, () => panel.receive({ kind: 'themes', action: 'find' })),
      );
      assert.match(questions.join(), /^Undertone needs the themes language model: 91 MB from .*,Download,/);
      assert.deepEqual([panel.report.themes, existsSync(join(empty, 'models'))], [undefined, false]);
    } finally {
      panel.panel.dispose();
      rmSync(empty, { recursive: true });
    }
  });

  it('has themes that are renamed, split and moved through prompts, and outlast a cancelled reading', async () => {
    const panel = await analyzed('prompts.csv');
    await panel.receive({ kind: 'themes', action: 'find' });
    assert.doesNotMatch(panel.report.methods, /edited/);
    const edit = (request, typed) =>
      withWindow({ showInputBox: async () => typed, showQuickPick: async (items) => items.at(-1) }, () =>
        panel.receive({ kind: 'edit', ...request }),
      );
    await edit({ action: 'rename', theme: 'Service' }, 'People');
    await edit({ action: 'rename', theme: 'People' }, undefined);
    await edit({ action: 'split', theme: 'Food' }, 'Pasta, ');
    await edit({ action: 'move', theme: '(no theme)', quotation: SAD }, 'Sorrow');
    const edited = countsIn(panel);
    assert.deepEqual([edited.People, edited.Pasta, edited.Food, edited.Sorrow], [4, 2, 2, 2]);
    assert.match(panel.report.methods, /found in the answers and edited/);

    const { withProgress } = vscode.window;
    const cancelled = new vscode.CancellationTokenSource();
    cancelled.cancel();
    /** A reading has two steps: the rows are scored, and then the themes are matched. */
    const refreshCancellingStep = (step) => {
      let steps = 0;
      const cancelling = (options, task) =>
        withProgress(options, (progress, token) => task(progress, ++steps === step ? cancelled.token : token));
      return withWindow({ withProgress: cancelling }, () => panel.receive({ kind: 'refresh' }));
    };
    await assert.rejects(refreshCancellingStep(1), { name: 'CancelledError' });
    const file = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'kept.csv');
    await panel.saveCodebook(file);
    assert.match(readFileSync(file.fsPath, 'utf8'), /People[^]*Pasta[^]*Sorrow/);
    assert.equal(panel.sent.get('stale').isStale, true);

    await refreshCancellingStep(2);
    assert.match(panel.sent.get('notice').text, /Undo brings them back/);
    await panel.receive({ kind: 'themes', action: 'undo' });
    assert.deepEqual(countsIn(panel), edited);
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
