import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { docx, heading, prose } from '../support/docx';
import { drawnOn, eventually, internals, moveTo, open, problemsIn, run, saveAndClose, withSetting } from './workbench';

const PLAIN = 'The table is in the hall. ';
const GLAD = 'What a wonderful, happy day it was!';
const SAD = 'She wept in terrible grief.';
const CROSS = 'This stupid, useless printer is so annoying!';
const inWorkspace = (name) => join(vscode.workspace.workspaceFolders[0].uri.fsPath, name);
const atCursor = ({ document, selection }) => document.getText().slice(document.offsetAt(selection.active));

describe('while drafting', () => {
  afterEach(async () => {
    await saveAndClose();
    rmSync(inWorkspace('undertone.json'), { force: true });
  });

  it('goes from peak to peak, round the end and back', async () => {
    const editor = await open(`${PLAIN.repeat(5)}${GLAD} ${PLAIN.repeat(30)}${SAD}`);
    for (const [command, expected] of [
      ['next', GLAD],
      ['next', SAD],
      ['next', GLAD],
      ['previous', SAD],
    ]) {
      await run(`undertone.${command}Peak`);
      await eventually(() => atCursor(editor).startsWith(expected));
    }
  });

  it('goes to the word that turns a sentence', async () => {
    const editor = await open(`${PLAIN}We were so happy and delighted that morning, but it ended in horror and grief.`);
    await run('undertone.nextTurn');
    await eventually(() => /^(?:but|horror)/.test(atCursor(editor)));
  });

  it('marks departures from a passage’s intent, until the sentence is ignored', async () => {
    const text = `Ugh, I am sick of this nonsense.\n\n# The second of all the scenes that there are\n${PLAIN}A cart went by. ${CROSS}\n`;
    const editor = await open(text);
    editor.selection = new vscode.Selection(2, 0, 4, 0);
    await run('undertone.setIntent', { emotion: 'annoyance', atMost: 90 });
    await eventually(() => problemsIn(editor).join() === CROSS);
    moveTo(editor, text.indexOf(CROSS) + 2);
    await run('undertone.toggleIgnored');
    await eventually(async () => problemsIn(editor).length === 0 && !(await drawnOn(editor)).low.includes(CROSS));
    assert.equal(editor.document.getText(), text);
    assert.deepEqual(Object.values(JSON.parse(readFileSync(inWorkspace('undertone.json'), 'utf8')).ignore), [[CROSS]]);
    await run('undertone.toggleIgnored');
    await eventually(() => problemsIn(editor).join() === CROSS);
    await run('undertone.togglePause');
    await eventually(() => problemsIn(editor).length === 0);
    await run('undertone.togglePause');
  });

  it('leaves a project file that it cannot read as it is', async () => {
    writeFileSync(inWorkspace('undertone.json'), '{"title": ');
    const editor = await open(PLAIN + GLAD, { offset: PLAIN.length + 2 });
    await run('undertone.toggleIgnored');
    // The sentence at the cursor has its band in place of a tint.
    moveTo(editor, 0);
    assert.equal(readFileSync(inWorkspace('undertone.json'), 'utf8'), '{"title": ');
    await eventually(async () => (await drawnOn(editor)).high.join() === GLAD);
  });
});

describe('other formats', () => {
  afterEach(saveAndClose);

  for (const [name, text] of Object.entries({
    'paper.tex': `% ${SAD}\n\\section{Results}\n${GLAD}\n\n% undertone: off\n\n${SAD}\n`,
    'paper.Rnw': `<<grief>>=\n${SAD}\n@\n${GLAD}\n`,
    'post.mdx': `import Grief from './terrible-grief';\n\n${GLAD} {/* ${SAD} */}\n`,
    'study.qmd': `::: {.terrible-grief}\n${GLAD}\n:::\n`,
    'call.vtt': `WEBVTT\n\nNOTE ${SAD}\n\n00:01.000 --> 00:02.000\n<v Grief>${GLAD}</v>\n`,
    'interview.txt': `Terrible Grief  0:03\n${GLAD}\n`,
    'script.fountain': `INT. TERRIBLE GRIEF - DAY\n\nMARA\n(weeping)\n${GLAD}\n\n[[${SAD}]]\n`,
  })) {
    it(`${name} has hints on its prose alone`, async () => {
      const { high, low } = await drawnOn(await open(text, { name }));
      assert.deepEqual({ high, low }, { high: [GLAD], low: [] });
    });
  }

  it('warns of a comment until it is closed', async () => {
    const editor = await open(`${GLAD}\n\n<!-- later\n`);
    await eventually(() => problemsIn(editor).join() === '<!--');
    await editor.edit((edit) => edit.insert(new vscode.Position(3, 0), '-->'));
    await eventually(() => problemsIn(editor).length === 0);
  });

  it('a Word document opens as text, follows saves, and gives rewrites to copy', async () => {
    const path = inWorkspace('novel.docx');
    writeFileSync(path, docx(heading('One'), prose(GLAD)));
    await run('vscode.open', vscode.Uri.file(path));
    const editor = await eventually(
      () => vscode.window.activeTextEditor?.document.getText().includes(GLAD) && vscode.window.activeTextEditor,
    );
    await eventually(async () => (await drawnOn(editor)).high.join() === GLAD);
    const saved = docx(heading('One'), prose('The man looked at the house_keeper.'), prose(SAD));
    writeFileSync(path, saved);
    await eventually(async () => (await drawnOn(editor)).low.join() === SAD);

    const { proposer } = await internals();
    await withSetting('undertone.rewrite.writer', 'small', async () => {
      const done = run('undertone.rewrite', { emotion: 'anxiety', offset: 10 });
      await eventually(() => proposer.current?.active);
      proposer.current.act('keep');
      await done;
    });
    assert.match(await vscode.env.clipboard.readText(), /^[^\\]*house_keeper[^\\]*$/);
    assert.deepEqual(readFileSync(path), Buffer.from(saved));
  });
});
