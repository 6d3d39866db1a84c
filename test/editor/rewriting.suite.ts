import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { drawnOn, eventually, insert, internals, open, run, saveAndClose } from './workbench';

const SENTENCE = 'The man looked at the **house**.';
const TEXT = `It was noon. ${SENTENCE} A cart went by.\n`;
const ANXIOUS = { emotion: 'anxiety', tail: 'upper' };

/** Runs a command up to its list of candidates. */
async function propose(command, argument) {
  const { onDidShowProposal } = await internals();
  const shown = new Promise((resolve) => onDidShowProposal(resolve));
  const done = run(command, argument);
  const proposal = await Promise.race([shown, done]);
  assert.ok(proposal?.candidates.length > 0, 'no candidate was shown');
  const accept = async () => {
    let over = false;
    void done.then(() => (over = true));
    // The list reaches the workbench a moment after it is set.
    await eventually(async () => over || void (await run('workbench.action.acceptSelectedQuickOpenItem')));
  };
  return { best: proposal.candidates[0].text, accept };
}

describe('rewriting', () => {
  afterEach(saveAndClose);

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

  it('leaves a sentence that was edited meanwhile', async () => {
    const editor = await open(TEXT, { offset: 20 });
    const { accept } = await propose('undertone.rewrite', ANXIOUS);
    await insert(editor, TEXT.indexOf('man'), 'old ');
    await accept();
    assert.equal(editor.document.getText(), TEXT.replace('man', 'old man'));
  });

  it('completes an unfinished sentence', async () => {
    const editor = await open('When she opened the door,', { offset: 25 });
    const { best, accept } = await propose('undertone.complete', { emotion: 'valence', tail: 'lower' });
    await accept();
    assert.match(best, /^When she opened the door, .+[.!?]"?$/);
    assert.equal(editor.document.getText(), best);
  });

  it('changes nothing when the writer dies, and hints go on', async () => {
    const editor = await open(TEXT, { offset: 20 });
    const { workers, status } = await internals();
    const done = run('undertone.rewrite', { emotion: 'annoyance' });
    await eventually(() => /Rewriting/.test(status.text));
    process.kill(workers.pidOf('writing'), 'SIGKILL');
    await done;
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
    assert.deepEqual(await commandsAt(3), ['undertone.rewrite']);
    assert.deepEqual(await commandsAt(21), ['undertone.complete', 'undertone.rewrite']);
  });
});
