import * as vscode from 'vscode';
import { InputError } from '../../../base';
import type { LanguageModel } from '../../../models/chat/language-model';
import { serverAddress, ServerModel } from '../../../models/chat/server';
import { askInDialog, withoutIcons } from '../notifications';
import { changeSetting, readSettings } from '../settings';
import { EditorModel } from './editor-model';

const AGREED = 'undertone.agreedRecipients';
const SEND = 'Send';
const CHOOSE_AGAIN = 'Choose another with Undertone: Choose Writer.';

/** The stronger model that the user may choose in place of Undertone's own, with its key and the consent to use it. */
export class LanguageModels {
  constructor(
    private readonly memory: vscode.Memento,
    private readonly secrets: vscode.SecretStorage,
  ) {}

  /** The model that the settings name. Undefined if the user will not have text sent to it. */
  async settle(): Promise<LanguageModel | undefined> {
    const model = await this.chosen();
    const { name, recipient } = model;
    const agreed = this.memory.get<string[]>(AGREED, []);
    if (recipient === undefined || agreed.includes(recipient)) return model;
    const question =
      `Send your text to ${recipient}? To write with ${name}, Undertone sends each sentence that you ask it to ` +
      'rewrite, complete or tone down, with up to 400 characters before it and 200 after. That text may leave this ' +
      'machine. Nothing else is sent, and you will not be asked again for this recipient.';
    if ((await askInDialog(question, SEND)) !== SEND) return undefined;
    await this.memory.update(AGREED, [...agreed, recipient]);
    return model;
  }

  /** These two say whether the user went through with it. */
  async chooseEditorModel(): Promise<boolean> {
    const models = await EditorModel.all();
    if (models.length === 0)
      throw new InputError(
        'The editor offers no language model. Install or sign in to an extension that provides one.',
      );
    const items = models.map(({ id, name }) => ({ id, label: withoutIcons(name) }));
    const chosen = await vscode.window.showQuickPick(items, { title: "Choose one of the editor's models" });
    if (!chosen) return false;
    await changeSetting('rewrite.model', chosen.id);
    await changeSetting('rewrite.source', 'editor');
    return true;
  }

  async chooseServer(): Promise<boolean> {
    const settings = readSettings();
    const ask = (options: vscode.InputBoxOptions) =>
      vscode.window.showInputBox({ title: 'An OpenAI-compatible server', ignoreFocusOut: true, ...options });
    const server = await ask({ prompt: 'Its base address', value: settings.server || 'http://127.0.0.1:11434/v1' });
    if (!server) return false;
    const address = serverAddress(server);
    const model = await ask({ prompt: "The model's name", value: settings.source === 'server' ? settings.model : '' });
    if (!model) return false;
    const value = await this.secrets.get(keyName(address));
    const key = await ask({
      prompt: "Its key, if it needs one. It goes in the editor's secret storage",
      password: true,
      value,
    });
    if (key === undefined) return false;
    await (key.trim() ? this.secrets.store(keyName(address), key.trim()) : this.secrets.delete(keyName(address)));
    await changeSetting('rewrite.server', server.trim());
    await changeSetting('rewrite.model', model.trim());
    await changeSetting('rewrite.source', 'server');
    return true;
  }

  /** There is no fallback: a model that is gone is an error. */
  private async chosen(): Promise<LanguageModel> {
    const { source, server, model } = readSettings();
    if (!model) throw new InputError(`The setting undertone.rewrite.model names no model. ${CHOOSE_AGAIN}`);
    if (source === 'server') {
      const address = serverAddress(server);
      return new ServerModel(address, model, await this.secrets.get(keyName(address)));
    }
    const found = (await EditorModel.all()).find(({ id }) => id === model);
    if (!found) throw new InputError(`The editor does not offer ${model} just now. ${CHOOSE_AGAIN}`);
    return found;
  }
}

/** A key is kept for one server, and is never sent to another. */
function keyName({ origin }: URL): string {
  return `key of ${origin}`;
}
