import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { streaming, withChatServer } from '../support/chat-server';
import { eventually, internals, messagesDuring, open, run, saveAndClose, withSetting } from './workbench';

const TEXT = 'It was noon. He heard the **gate** open.\n\n---\n\nThe will was in the drawer.\n';
const REPLY =
  '<think>Hm.</think>Here you are:\n1. He heard the gate open. He did not hear it close.\n2. Bo heard the gate creak.';
const VERSION = 'He heard the **gate** open. He did not hear it close.';

const rewrite = () => run('undertone.rewrite', { emotion: 'anxiety' });
const withSource = (source, model, work) =>
  withSetting('undertone.rewrite.source', source, () => withSetting('undertone.rewrite.model', model, work));

/** The questions that were put in a dialog during `work`, each of which gets `answer`. */
async function questionsDuring(answer, work) {
  const { showInformationMessage } = vscode.window;
  const questions = [];
  Object.assign(vscode.window, { showInformationMessage: async (question) => (questions.push(question), answer) });
  try {
    await work();
  } finally {
    Object.assign(vscode.window, { showInformationMessage });
  }
  return questions;
}

/** Keeps the first version, and gives the list that it was in. */
async function keepFirst() {
  const { proposer } = await internals();
  const done = rewrite();
  const list = await eventually(() => proposer.current?.list.versions[0]?.trajectory && proposer.current.list);
  proposer.current.act('keep');
  await done;
  return list;
}

describe('a stronger model', () => {
  afterEach(saveAndClose);

  it('on a server of this machine rewrites unasked, and is named in the list', () =>
    withChatServer(streaming(REPLY), (address, requests) =>
      withSetting('undertone.rewrite.server', address, () =>
        withSource('server', 'm', async () => {
          const { document } = await open(TEXT, { offset: 20 });
          let list;
          assert.deepEqual(await questionsDuring(undefined, async () => (list = await keepFirst())), []);
          assert.deepEqual([list.writerName, list.versions.length], [`m at ${new URL(address).host}`, 1]);
          assert.ok(document.getText().includes(VERSION));
          assert.doesNotMatch(JSON.stringify(requests), /drawer/);
        }),
      ),
    ));

  it('cannot be set by a workspace', async () => {
    for (const key of ['source', 'server', 'model'])
      await assert.rejects(async () =>
        vscode.workspace.getConfiguration().update(`undertone.rewrite.${key}`, 'server', false),
      );
  });

  it("of the editor's gets nothing until the user agrees, is asked about once, and has its failures named", async () => {
    const model = await vscode.extensions.getExtension('undertone-test.model-provider').activate();
    model.reply = () => REPLY;
    await withSource('editor', 'stand-in/echo', async () => {
      const { document } = await open(TEXT, { offset: 20 });
      assert.match(String(await questionsDuring(undefined, rewrite)), /provider "stand-in".*400 characters before/);
      assert.deepEqual(model.prompts, []);
      assert.equal((await questionsDuring('Send', keepFirst)).length, 1);
      assert.ok(document.getText().includes(VERSION));

      await open(TEXT, { offset: 20 });
      model.reply = () => {
        throw vscode.LanguageModelError.Blocked('He heard the gate open.');
      };
      let messages;
      assert.deepEqual(await questionsDuring(undefined, async () => (messages = await messagesDuring(rewrite))), []);
      assert.match(String(messages), /^Undertone: Echo from stand-in has had too many requests/);
    });
  });

  it('that is gone is not replaced by another', () =>
    withSource('editor', 'gone/model', async () => {
      await open(TEXT, { offset: 20 });
      assert.match(String(await messagesDuring(rewrite)), /does not offer gone\/model/);
    }));
});
