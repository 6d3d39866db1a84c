import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { ModelStore } from '../../src/models/store/model-store';
import {
  drawnOn,
  eventually,
  hoverText,
  insert,
  internals,
  moveTo,
  open,
  run,
  saveAndClose,
  withSetting,
} from './workbench';

const PLAIN = 'The table is in the hall.';
const GLAD = 'What a wonderful, happy day it was!';
const SAD = 'She wept in terrible grief.';
const TEXT = `${PLAIN} ${GLAD}\n\n${SAD}\n`;

describe('hints', () => {
  afterEach(saveAndClose);

  it('tint what stands out, and band the sentence at the cursor', async () => {
    const editor = await open(TEXT);
    const { high, low, band } = await drawnOn(editor);
    assert.deepEqual({ high, low, band }, { high: [GLAD], low: [SAD], band: PLAIN });
    moveTo(editor, TEXT.indexOf(SAD) + 3);
    await eventually(async () => (await drawnOn(editor)).band === SAD);
  });

  it('follow typing, and end as a fresh open would', async () => {
    const editor = await open(TEXT, { offset: TEXT.length });
    await drawnOn(editor);
    for (const text of '\nThe room was lovely, but') await run('type', { text });
    await insert(editor, 0, 'Morning came. ');
    await editor.edit((builder) => builder.setEndOfLine(vscode.EndOfLine.CRLF));
    const typed = await drawnOn(editor);
    assert.equal(typed.band, 'The room was lovely, but');
    await editor.document.save();
    const text = editor.document.getText();
    const fresh = await open(text, { offset: text.length });
    await eventually(async () => (await drawnOn(fresh)).band === typed.band);
    assert.deepEqual(typed.marks, (await drawnOn(fresh)).marks);
  });

  it('band each key at once, and keep the tints up meanwhile', async () => {
    const editor = await open(`${TEXT}\nThe room wa`, { offset: TEXT.length + 12 });
    const { painter } = (await internals()).hints;
    await drawnOn(editor);
    const paints = [];
    painter.paint = (target, marks) => {
      Object.getPrototypeOf(painter).paint.call(painter, target, marks);
      const shapes = [...marks].flatMap(([key, spans]) => (key.includes('--vscode-undertone-') ? spans : []));
      const tints = [...marks.keys()].filter((key) => /(high|low)$/.test(key)).length;
      paints.push({ unbanded: editor.document.getText().slice(Math.max(...shapes.map(({ end }) => end))), tints });
    };
    try {
      for (const text of 'shed') {
        const before = paints.length;
        await run('type', { text });
        await eventually(() => paints.length > before);
      }
      assert.equal((await drawnOn(editor)).band, 'The room washed');
    } finally {
      delete painter.paint;
    }
    for (const paint of paints) assert.deepEqual(paint, { unbanded: '', tints: 2 });
  });

  it('band the sentence at the cursor after an edit that leaves the cursor behind', async () => {
    const editor = await open(TEXT, { offset: 4 });
    await drawnOn(editor);
    const replaced = new vscode.Range(0, 0, 0, PLAIN.length);
    await editor.edit((builder) => builder.replace(replaced, `The cat sat. ${PLAIN}`));
    const { band } = await drawnOn(editor);
    assert.equal(band, editor.document.offsetAt(editor.selection.active) <= 12 ? 'The cat sat.' : PLAIN);
  });

  it('start no scorer for a file that gets none', async () => {
    const { scorer } = await internals();
    await run('workbench.action.closeAllEditors');
    await run('undertone.restart');
    for (const name of ['README.md', 'table.csv', 'code.js']) {
      await (await internals()).hints.settled(await open(TEXT, { name: `unhinted/${name}` }));
      assert.equal(scorer.state.kind, 'idle', name);
    }
  });

  it('read a sentence after those before it, say so, and follow an edit of those and the setting', async () => {
    const [death, last] = ['They buried him on Friday, and she wept. ', 'His boots were still by the back door.'];
    const editor = await open(death + last);
    const hover = () => hoverText(editor, editor.document.getText().length - 3);
    const scoreIn = (text, label) => new RegExp(`${label} \\S*?(−?\\d\\S+?\\d\\d)`).exec(text)?.[1];
    await drawnOn(editor);
    const inContext = await hover();
    assert.match(inContext, /The sentences before it make it more negative/);
    await withSetting('undertone.context', 'off', async () => {
      await eventually(async () => scoreIn(await hover(), 'Valence') === scoreIn(inContext, 'Alone it scores'));
    });
    await eventually(async () => scoreIn(await hover(), 'Valence') === scoreIn(inContext, 'Valence'));
    await insert(editor, death.length, '\n\n* * *\n\n');
    assert.equal(scoreIn(await hover(), 'Valence'), scoreIn(inContext, 'Alone it scores'));
  });

  it('follow hard wraps in a file with a BOM and CRLF', async () => {
    const text = '\uFEFFThe table is\r\nin the hall. She wept in\r\nterrible grief.\r\n';
    const { low, band } = await drawnOn(await open(text, { name: 'wrapped.txt' }));
    assert.deepEqual({ low, band }, { low: ['She wept in', 'terrible grief.'], band: 'The table isin the hall.' });
  });

  it('come in each style', async () => {
    const editor = await open(TEXT);
    const expected = { lane: [0, `${PLAIN}${GLAD}${SAD}`], tint: [1, ''], off: [0, ''] };
    for (const [style, counts] of Object.entries(expected)) {
      await withSetting('undertone.hints.style', style, async () => {
        const { high, band } = await drawnOn(editor);
        assert.deepEqual([high.length, band], counts, style);
      });
    }
  });

  it('draw a lane only in that style and with tall lines, and otherwise a strip', async () => {
    const editor = await open(TEXT);
    const formOf = async () => {
      const { marks, band } = await drawnOn(editor);
      assert.ok(band.startsWith(PLAIN));
      return [...marks.keys()].some((key) => key.includes('polygon')) ? 'lane' : 'strip';
    };
    const inLaneStyle = (form) =>
      withSetting('undertone.hints.style', 'lane', async () => assert.equal(await formOf(), form));
    await inLaneStyle('strip');
    await withSetting('editor.lineHeight', 2.6, async () => {
      assert.equal(await formOf(), 'strip');
      await inLaneStyle('lane');
    });
  });

  it('show the chosen emotion', async () => {
    const editor = await open(`${TEXT}\nHe was terrified and shaking with fear.`);
    await withSetting('undertone.emotion', 'valence', async () => {
      await run('undertone.chooseEmotion', 'anxiety');
      assert.deepEqual((await drawnOn(editor)).high, ['He was terrified and shaking with fear.']);
      assert.match((await internals()).status.text, /Anxiety/);
    });
  });

  it('leave a README plain until it is toggled', async () => {
    const editor = await open(TEXT, { name: 'README.md' });
    assert.equal((await drawnOn(editor)).marks.size, 0);
    assert.equal(await hoverText(editor, 3), '');
    await run('undertone.toggleFile');
    assert.deepEqual((await drawnOn(editor)).low, [SAD]);
  });

  it('reach the end of 150,000 words', async () => {
    const text = `${Array.from({ length: 10_000 }, (_, line) => `On day ${line} the clerk walked to the office and sat down at his desk.\n\n`).join('')}She screamed in agony. ${PLAIN}`;
    const editor = await open(text, { name: 'long.txt', offset: text.length });
    await eventually(async () => (await drawnOn(editor)).low.includes('She screamed in agony.'));
  });

  it('stop with the process while paused', async () => {
    const editor = await open(TEXT);
    const { workers, status } = await internals();
    await drawnOn(editor);
    await run('undertone.togglePause');
    assert.equal((await drawnOn(editor)).marks.size, 0);
    assert.match(status.text, /paused/);
    await eventually(() => workers.pidOf('scorer') === undefined);
    await run('undertone.togglePause');
    assert.equal((await drawnOn(editor)).band, PLAIN);
  });

  it('survive three crashes of the reader, and say so at the fourth', async () => {
    const editor = await open(TEXT);
    const { workers, scorer, status } = await internals();
    for (let crash = 0; crash < 4; crash++) {
      await insert(editor, editor.document.getText().length, `\nIt was a hateful, miserable day ${crash}.\n`);
      assert.equal((await drawnOn(editor)).low.length, 2 + crash);
      const pid = workers.pidOf('scorer');
      process.kill(pid, 'SIGKILL');
      await eventually(() => workers.pidOf('scorer') !== pid);
    }
    assert.match((await scorer.settle()).cause, /The scorer process .* not started again/);
    assert.match(status.text, /stopped/);
    await run('undertone.restart');
    assert.equal((await drawnOn(editor)).band, PLAIN);
  });

  it('wait for consent without a model, and start once it is imported', async () => {
    const home = mkdtempSync(join(tmpdir(), 'undertone-'));
    const editor = await open(TEXT);
    await withSetting('undertone.model.folder', home, async () => {
      assert.equal((await drawnOn(editor)).marks.size, 0);
      assert.match((await internals()).status.text, /needs its model/);
      assert.deepEqual(await vscode.workspace.fs.readDirectory(vscode.Uri.file(home)), []);
      await run('undertone.importModel', vscode.Uri.file(new ModelStore().backboneFolder('small')));
      assert.equal((await drawnOn(editor)).band, PLAIN);
    });
    await run('notifications.clearAll');
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
});

describe('the hover', () => {
  afterEach(saveAndClose);

  it('has the fan chart, the words that moved it, and what the band means', async () => {
    const editor = await open(TEXT);
    await drawnOn(editor);
    const text = await hoverText(editor, TEXT.indexOf('wept'));
    assert.match(Buffer.from(/base64,([^)]+)/.exec(text)[1], 'base64').toString(), /<svg[^]*wept/);
    assert.match(text, /more negative than 9\d/);
    assert.match(text, /Moved most by .*“(wept|terrible)”/);
    assert.match(text, /end in the band/);
  });

  it('says why another language has no score', async () => {
    const editor = await open('Он ушёл и больше не вернулся.');
    await drawnOn(editor);
    assert.match(await hoverText(editor, 3), /not scored: not English/);
  });
});

describe('the chart', () => {
  afterEach(saveAndClose);

  it("is sent the document's arc and the sentence at the cursor", async () => {
    const editor = await open(TEXT);
    await run('undertone.showChart');
    const { sent } = (await internals()).chart.current;
    const { arc } = await eventually(() => sent.get('arc')?.arc.waiting === 0 && sent.get('arc'));
    assert.deepEqual(arc.starts, [0, TEXT.indexOf(GLAD), TEXT.indexOf(SAD)]);
    assert.ok(arc.scores[1] > arc.scores[0] && arc.scores[0] > arc.scores[2]);
    moveTo(editor, TEXT.indexOf(SAD));
    await eventually(() => sent.get('cursor')?.sentence?.text === SAD);
    await insert(editor, 0, 'Morning came. ');
    await eventually(() => sent.get('arc').arc.starts.length === 4);
  });
});
