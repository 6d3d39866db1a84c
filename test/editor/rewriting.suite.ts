import assert from 'node:assert/strict';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { toldIn } from '../../src/emotion';
import {
  drawnOn,
  eventually,
  hoverText,
  insert,
  internals,
  messagesDuring,
  open,
  run,
  saveAndClose,
  withSetting,
} from './workbench';

const SENTENCE = 'The man looked at the **house**.';
const TEXT = `It was noon. ${SENTENCE} A cart went by.\n`;
const ACCEPT = 'workbench.action.acceptSelectedQuickOpenItem';
const ANXIOUS = { emotion: 'anxiety', tail: 'upper' };

/** Every list that is shown from now until one is finished. */
async function listsAfter(start) {
  const { proposer } = await internals();
  const lists = [];
  const finished = new Promise((resolve) => {
    const listener = proposer.onDidShow((list) => {
      lists.push(list);
      if (list.finished) resolve(listener.dispose());
    });
  });
  await Promise.race([finished, start()]);
  return lists;
}

/** Runs a command up to its finished list of candidates. */
async function propose(command, argument) {
  let done;
  const lists = await listsAfter(() => (done = run(command, argument)));
  assert.ok(lists.at(-1)?.candidates.length > 0, 'no candidate was shown');
  const { proposer } = await internals();
  const act = async (action) => proposer.current.act(action);
  const active = () => proposer.current.active;
  return { lists, best: active().text, active, done, act, accept: () => act('keep').then(() => done) };
}

const listTab = () => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).find(({ label }) => label === 'Versions');

const pending = () => new Promise(() => undefined);

describe('the first rewrite', () => {
  it('offers the writers, unless a larger one is installed, and asks only once', async () => {
    await open(TEXT, { offset: 20 });
    const { writers } = await internals();
    let [writer, hasLarger] = [undefined, false];
    // A list that opens between the two commands takes Enter on "Not now". That chooses nothing, so it is offered again.
    for (let tries = 0; tries < 5 && !writer; tries++) {
      let answered = false;
      const settling = writers.settle().finally(() => (answered = true));
      await setTimeout(1000 * (1 + tries));
      hasLarger = answered;
      // The small writer is the last row.
      await eventually(async () => answered || void (await run('quickInput.last'), await run(ACCEPT)));
      writer = await settling;
    }
    assert.ok(writer);
    assert.equal(writer === 'small', !hasLarger);
    assert.equal(await writers.settle(), writer);
  });

  it('starts no download on a stray Enter, and does not take the small writer unasked', async () => {
    const { writers } = await internals();
    let answered = false;
    const settling = writers.settleSource('rewrite').finally(() => (answered = true));
    await eventually(async () => answered || void (await run(ACCEPT)));
    const largest = await writers.settle();
    assert.equal((await settling)?.writer, largest === 'small' ? undefined : largest);
  });

  it('asks for the small writer when the store has none, as a package’s does at first', async () => {
    const { writers, installer, memory } = await internals();
    const offered = [];
    await memory.update('undertone.writersOffered', true);
    installer.offer = async (size) => void offered.push(size);
    await withSetting('undertone.model.folder', join(tmpdir(), 'undertone-no-such-store'), async () =>
      assert.equal(await writers.settle(), undefined),
    ).finally(() => delete installer.offer);
    await run('notifications.clearAll');
    assert.deepEqual(offered, ['small']);
  });
});

describe('rewriting', () => {
  before(() => vscode.workspace.getConfiguration().update('undertone.rewrite.writer', 'small', true));
  afterEach(saveAndClose);

  it('shows versions as they come, beside the text, and changes nothing when its tab is closed', async () => {
    const editor = await open(TEXT, { offset: 20 });
    const { lists, done } = await propose('undertone.rewrite', ANXIOUS);
    assert.ok(lists.some(({ finished, candidates }) => !finished && candidates.length > 0));
    const { original, writerName } = (await internals()).proposer.current.list;
    assert.deepEqual([original.text, writerName], [SENTENCE, "small, Undertone's own"]);
    assert.ok(lists.at(-1).candidates.every(({ trajectory }) => trajectory.length > 5));
    const tab = await eventually(listTab);
    assert.deepEqual([tab.group.viewColumn, editor.viewColumn], [2, 1]);
    await vscode.window.tabGroups.close(tab);
    await done;
    assert.deepEqual([editor.document.getText(), editor.document.version], [TEXT, 1]);
  });

  it('goes gentler than the highlighted version, and keeps an opening', async () => {
    const editor = await open(TEXT, { offset: TEXT.indexOf(' the **') });
    const { active, accept } = await propose('undertone.rewrite', ANXIOUS);
    const { anxiety } = active().scores;
    const after = async (command) => (await listsAfter(() => run(command).then(pending))).at(-1).candidates;
    const gentler = await after('undertone.gentler');
    assert.ok(gentler.length > 0 && gentler.every(({ scores }) => scores.anxiety < anxiety));
    const kept = await after('undertone.keepOpening');
    assert.ok(kept.length > 0 && kept.every(({ text }) => text.startsWith('The man looked at')));
    const chosen = active().text;
    await accept();
    assert.equal(editor.document.getText(), TEXT.replace(SENTENCE, chosen));
  });

  it('marks a told feeling only when asked, and shows it instead', async () => {
    const [plain, told] = ['We found a happy medium.', 'Mara was furious when she read the **letter**.'];
    const editor = await open(`${plain} ${told}\n`);
    const offset = plain.length + 3;
    const actionsAt = async (at) => {
      const position = editor.document.positionAt(at);
      const range = new vscode.Range(position, position);
      return run('vscode.executeCodeActionProvider', editor.document.uri, range);
    };
    const showAt = async (at) => (await actionsAt(at)).find(({ title }) => title === 'Show it instead…');
    assert.deepEqual((await drawnOn(editor)).told, []);
    await run('undertone.toggleTold');
    await eventually(async () => String((await drawnOn(editor)).told) === 'furious');
    await run('undertone.toggleTold');
    await eventually(async () => (await drawnOn(editor)).told.length === 0);

    assert.match(await hoverText(editor, offset), /Show it instead[^]*Names a feeling\S* \*+furious\*/);
    assert.doesNotMatch(await hoverText(editor, 3), /Show it instead|Names a feeling/);
    assert.equal(await showAt(3), undefined);
    assert.match(String(await messagesDuring(() => run('undertone.showInstead'))), /names no feeling/);

    const { command } = await showAt(offset);
    const { best, accept } = await propose(command.command, command.arguments[0]);
    await accept();
    assert.equal(editor.document.getText(), `${plain} ${best}\n`);
    assert.match(best, /Mara.*\*\*letter\*\*/);
    assert.deepEqual(toldIn(best), []);
  });

  it('stops work on a long selection when the list is closed', async () => {
    const long = 'The ferry left the harbour at dawn with the mail on board. '.repeat(20);
    const editor = await open(long);
    editor.selection = new vscode.Selection(0, 0, 0, long.length);
    const { status, proposer } = await internals();
    const done = run('undertone.rewrite', ANXIOUS);
    await eventually(() => /Rewriting sentence/.test(status.text));
    proposer.current.act('cancel');
    await done;
    assert.equal(proposer.current, undefined);
    await eventually(() => !/Rewriting/.test(status.text));
    assert.equal(editor.document.getText(), long);
  });

  it("tones down a mail's own harsh sentences and no others, and goes back to a skipped one", async () => {
    const harsh = ['Your stupid driver lost my parcel again.', 'This bloody invoice is wrong.'];
    const rest = '\n\nRegards,\nBen\nI hate stupid idiots.\n\n> You are a useless idiot.\n';
    const editor = await open(`${harsh[0]} It had two books in it. ${harsh[1]}${rest}`, { name: 'mail.txt' });
    const { proposer } = await internals();
    const done = run('undertone.toneDown');
    const after = async (action) => {
      const before = proposer.current;
      before?.act(action);
      return (await eventually(() => proposer.current !== before && proposer.current)).list;
    };
    const offered = [await after(), await after('skip'), await after('back'), await after('skip')];
    assert.deepEqual(
      offered.map(({ title, original }) => [title, original.text]),
      [0, 1, 0, 1].map((index) => [`Tone down ${index + 1} of 2`, harsh[index]]),
    );
    const { text } = await eventually(() => proposer.current.active);
    proposer.current.act('keep');
    await done;
    assert.equal(editor.document.getText(), `${harsh[0]} It had two books in it. ${text}${rest}`);
    await eventually(() => !listTab() && vscode.window.activeTextEditor?.document === editor.document);
  });

  it('replaces the sentence where it has moved to, in one undo step', async () => {
    const editor = await open(TEXT, { offset: 20 });
    const { best, accept } = await propose('undertone.rewrite', ANXIOUS);
    await insert(editor, 0, '# One\n\n');
    await accept();
    assert.match(best, /\*\*house\*\*/);
    assert.equal(editor.document.getText(), `# One\n\n${TEXT.replace(SENTENCE, best)}`);
    await run('undo');
    await eventually(() => editor.document.getText() === `# One\n\n${TEXT}`);
  });

  for (const word of ['man', 'The'])
    it(`leaves a sentence when a word was typed before "${word}" meanwhile`, async () => {
      const editor = await open(TEXT, { offset: 20 });
      const { accept } = await propose('undertone.rewrite', ANXIOUS);
      await insert(editor, TEXT.indexOf(word), 'old ');
      await accept();
      assert.equal(editor.document.getText(), TEXT.replace(word, `old ${word}`));
    });

  it('completes an unfinished sentence', async () => {
    const editor = await open('When she opened the door,', { offset: 25 });
    const { best, accept } = await propose('undertone.complete', { emotion: 'valence', tail: 'lower' });
    await accept();
    assert.match(best, /^When she opened the door, .+[.!?]"?$/);
    assert.equal(editor.document.getText(), best);
  });

  it('completes the words up to the cursor, inside their quotation', async () => {
    const editor = await open('"I have never felt so" The boat was waiting.', { offset: 21 });
    const { accept } = await propose('undertone.complete', { emotion: 'valence', tail: 'lower' });
    await accept();
    assert.match(editor.document.getText(), /^"I have never felt so[ ,][^"]+[.!?]" The boat was waiting\.$/);
  });

  it('changes nothing when the writer dies, and hints go on', async () => {
    const editor = await open(TEXT, { offset: 20 });
    const { workers, status } = await internals();
    const messages = await messagesDuring(async () => {
      const done = run('undertone.rewrite', { emotion: 'annoyance' });
      await eventually(() => /Rewriting/.test(status.text));
      process.kill(workers.pidOf('generator'), 'SIGKILL');
      await done;
    });
    assert.match(messages.join(), /The generator process (was ended|stopped)/);
    assert.equal(editor.document.getText(), TEXT);
    assert.equal((await drawnOn(editor)).band, SENTENCE);
  });

  it('is offered as a code action that suits the sentence', async () => {
    const editor = await open('It was noon. And then');
    await drawnOn(editor);
    const commandsAt = async (character) => {
      const actions = await run(
        'vscode.executeCodeActionProvider',
        editor.document.uri,
        new vscode.Range(0, character, 0, character),
        'refactor.rewrite',
      );
      return actions.map(({ command }) => command.command);
    };
    assert.deepEqual(await commandsAt(3), ['undertone.rewrite', 'undertone.chooseWord']);
    assert.deepEqual(await commandsAt(21), ['undertone.complete', 'undertone.rewrite', 'undertone.chooseWord']);
  });
});
