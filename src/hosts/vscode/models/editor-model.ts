import * as vscode from 'vscode';
import { UndertoneError, type Job } from '../../../base';
import type { LanguageModel, Prompt } from '../../../models/chat/language-model';
import { readReply } from '../../../models/chat/reply';

/** A provider's own words may quote the text, so they are never passed on. */
const FAILURES: Partial<Record<string, string>> = {
  NoPermissions: 'may not be used by Undertone. The editor asks for that permission, and keeps it under Accounts',
  NotFound: 'is no longer offered by the editor',
  Blocked: 'has had too many requests, or its quota is used up. Try again later',
};

/** One of the models that the editor offers to extensions. The editor does not say where it runs. */
export class EditorModel implements LanguageModel {
  readonly id: string;
  readonly name: string;
  readonly recipient: string;

  constructor(private readonly chat: vscode.LanguageModelChat) {
    this.id = `${chat.vendor}/${chat.id}`;
    this.name = `${chat.name} from ${chat.vendor}`;
    this.recipient = `the editor's model provider "${chat.vendor}"`;
  }

  static async all(): Promise<EditorModel[]> {
    return (await vscode.lm.selectChatModels()).map((chat) => new EditorModel(chat));
  }

  reply(prompt: Prompt, job: Job): Promise<string> {
    return readReply(this.name, prompt, job, (signal) => this.piecesOf(prompt, signal));
  }

  private async *piecesOf({ text }: Prompt, signal: AbortSignal): AsyncGenerator<string> {
    const cancellation = new vscode.CancellationTokenSource();
    signal.addEventListener('abort', () => cancellation.cancel());
    try {
      const options = { justification: 'To propose versions of the sentence that you chose.' };
      const response = await this.chat.sendRequest(
        [vscode.LanguageModelChatMessage.User(text)],
        options,
        cancellation.token,
      );
      yield* response.text;
    } catch (error) {
      const known = error instanceof vscode.LanguageModelError ? FAILURES[error.code] : undefined;
      throw new UndertoneError(`${this.name} ${known ?? 'failed, or declined to work on this text'}.`);
    }
  }
}
