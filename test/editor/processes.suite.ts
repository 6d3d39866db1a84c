import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, internals, messagesDuring, open, run, saveAndClose } from './workbench';

const SECRET = 'Zanzibar';
const TEXT = `I am terrified of ${SECRET}.`;

/** Runs `work` while a method of `owner` is wrapped. */
async function wrapping(owner, name, wrapper, work) {
  const original = owner[name];
  owner[name] = (...given) => wrapper(original.bind(owner), ...given);
  try {
    return await work();
  } finally {
    owner[name] = original;
  }
}

describe('the processes', () => {
  before(() => vscode.workspace.getConfiguration().update('undertone.rewrite.writer', 'small', true));
  after(() => vscode.workspace.getConfiguration().update('undertone.rewrite.writer', undefined, true));
  afterEach(saveAndClose);

  for (const [command, argument] of Object.entries({ rewrite: { emotion: 'joy' }, audit: { groups: [] } }))
    it(`stop quietly when Undertone is paused during ${command}`, async () => {
      await open(TEXT);
      const { workers, activities, personas } = await internals();
      const messages = await messagesDuring(async () => {
        const done = run(`undertone.${command}`, argument);
        await eventually(() => workers.pidOf('generator') && activities.current);
        await run('undertone.togglePause');
        await done;
      });
      const left = [workers.pidOf('generator'), personas.current];
      await run('undertone.togglePause');
      assert.deepEqual([messages, left], [[], [undefined, undefined]]);
    });

  it('do not outlive a book that is closed with an update queued', async () => {
    await run('undertone.openBook', (await open(TEXT)).document.uri);
    const { books, workers } = await internals();
    const { book, panel } = books.current;
    const updates = Promise.allSettled([book.update(), book.update()]);
    panel.dispose();
    assert.equal((await updates)[1].reason.name, 'CancelledError');
    assert.equal(workers.pidOf('book'), undefined);
  });

  it('fail one request, say why, and log it without the text', async () => {
    const { document } = await open(TEXT);
    const { scorer, workers } = await internals();
    await scorer.settle();
    const pid = workers.pidOf('scorer');
    const spoil = (ask, own, question, parameters, job) =>
      ask(own, question, question === 'passageAt' ? { span: null } : parameters, job);
    const messages = await wrapping(scorer, 'ask', spoil, () => messagesDuring(() => run('undertone.rewrite')));
    assert.match(messages.join(), /Cannot read properties of null/);
    await assert.rejects(scorer.ask(document, 'departures', { intents: SECRET }), { name: 'TypeError' });
    await messagesDuring(() => run('undertone.removeEmotion', SECRET));
    assert.equal((await scorer.ask(document, 'textsIn', { span: { start: 0, end: 0 } }))[0].text, TEXT);
    assert.equal(workers.pidOf('scorer'), pid);

    await run('undertone.showLog');
    const logged = () =>
      vscode.workspace.textDocuments
        .find(({ uri }) => uri.scheme === 'output' && /Undertone/.test(uri.path))
        ?.getText();
    const lines = await eventually(() => logged()?.includes('A command failed: InputError') && logged());
    await run('workbench.action.closePanel');
    assert.match(lines, /"passageAt" to the scorer process failed: TypeError\s+at .*selectedBy/);
    assert.doesNotMatch(lines, new RegExp(SECRET));
  });

  it('rewrite the file that a word was asked for, though another is showing by then', async () => {
    const { document } = await open(TEXT);
    await vscode.window.showTextDocument(document, { preview: false });
    const { generator, proposer } = await internals();
    const other = await vscode.workspace.openTextDocument({ content: 'The bus stops here.', language: 'markdown' });
    const switchTabs = async (ask, ...given) => (
      given[0] === 'words' && (await vscode.window.showTextDocument(other)),
      ask(...given)
    );
    await wrapping(generator, 'ask', switchTabs, async () => {
      const done = run('undertone.chooseWord');
      await eventually(
        async () => proposer.current ?? void (await run('workbench.action.acceptSelectedQuickOpenItem')),
      );
      assert.equal(proposer.current.choice.source, TEXT);
      proposer.current.act('cancel');
      await done;
    });
    await vscode.window.showTextDocument(other);
    await run('workbench.action.revertAndCloseActiveEditor');
  });

  it('refuse a function among an API caller’s options, and go on with the other callers', async () => {
    const api = await vscode.extensions.getExtension('undertone.undertone').activate();
    const other = api.score([TEXT]);
    await assert.rejects(api.score([TEXT], { onProgress() {} }), { name: 'InputError' });
    assert.ok((await other)[0].scores.valence < 0);
  });

  it('say once that the native runtime will not load, and refuse the large model before its download', async () => {
    const { workers } = await internals();
    const broken = (task, name, ...rest) =>
      name === 'runtime' ? Promise.resolve({ isNative: false, warning: 'No native runtime.' }) : task(name, ...rest);
    const messages = await wrapping(workers, 'task', broken, () =>
      messagesDuring(async () => {
        for (let tries = 0; tries < 2; tries++) await run('undertone.downloadModel', 'large');
      }),
    );
    assert.deepEqual(
      messages.map((message) => /No native|too large for WebAssembly/.exec(message)?.[0]),
      ['No native', 'too large for WebAssembly', 'too large for WebAssembly'],
    );
  });
});
