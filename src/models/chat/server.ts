import { EventSourceParserStream } from 'eventsource-parser/stream';
import * as v from 'valibot';
import { codeOf, InputError, UndertoneError, type Job } from '../../base';
import { isLoopback, type Fetch } from '../store/proxy';
import type { LanguageModel, Prompt } from './language-model';
import { readReply } from './reply';

export const KEY_VARIABLE = 'UNDERTONE_API_KEY';

const CONTENT = v.optional(v.object({ content: v.nullish(v.string()), refusal: v.nullish(v.string()) }));
const COMPLETION = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    choices: v.nullish(v.array(v.object({ delta: CONTENT, message: CONTENT })), []),
    error: v.optional(v.unknown()),
  }),
);

/** A server's own words may quote the text, so they are never passed on. */
const FAILURES: Partial<Record<number, string>> = {
  401: `wants a key, or another one. Give it with Undertone: Choose Writer in the editor, and in ${KEY_VARIABLE} on the command line`,
  403: 'refused the key or the request',
  404: "was not found. Check the model's name, and that the address ends as the server wants, usually in /v1",
  429: 'has had too many requests, or its quota is used up. Try again later',
};

/** Ollama passes these on from this machine to its own cloud. */
const PASSED_ON = /[:-]cloud$/;

export function serverAddress(typed: string): URL {
  const url = URL.parse(typed.trim().replace(/(?:\/chat\/completions)?\/*$/, '/'));
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.search || url.hash)
    throw new InputError("A server's address looks like http://127.0.0.1:11434/v1.");
  if (url.username || url.password) throw new InputError(`A key goes in ${KEY_VARIABLE}, and not in the address.`);
  return url;
}

/** A model behind an OpenAI-compatible server, such as Ollama, LM Studio or llama.cpp. */
export class ServerModel implements LanguageModel {
  readonly name: string;
  readonly recipient?: string;

  constructor(
    private readonly address: URL,
    private readonly model: string,
    private readonly key?: string,
    private readonly send: Fetch = fetch,
  ) {
    if (key && /[^\x21-\x7e]/.test(key)) throw new InputError('The key has a space or another sign that no key has.');
    this.name = `${model} at ${address.host}`;
    if (!isLoopback(address)) this.recipient = address.origin;
    else if (PASSED_ON.test(model)) this.recipient = `the cloud service behind ${address.host}`;
  }

  reply(prompt: Prompt, job: Job): Promise<string> {
    return readReply(this.name, prompt, job, (signal) => this.piecesOf(prompt, signal));
  }

  private async *piecesOf({ text, seed }: Prompt, signal: AbortSignal): AsyncGenerator<string> {
    try {
      const response = await this.send(new URL('chat/completions', this.address), {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(this.key && { authorization: `Bearer ${this.key}` }) },
        body: JSON.stringify({ model: this.model, messages: [{ role: 'user', content: text }], seed, stream: true }),
        // The user agreed to this server, and to no other.
        redirect: 'manual',
        signal,
      });
      const { ok, status, body, headers } = response;
      if (!ok || !body) throw this.failure(FAILURES[status] ?? `answered with the error ${status}`);
      if (!headers.get('content-type')?.includes('event-stream')) {
        yield this.contentOf(await response.text());
        return;
      }
      const events = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      for await (const { data } of events) {
        if (data === '[DONE]') return;
        yield this.contentOf(data);
      }
    } catch (error) {
      if (error instanceof UndertoneError) throw error;
      const code = error instanceof Error ? codeOf(error.cause) : undefined;
      throw this.failure(`could not be reached, or broke off${code ? ` (${code})` : ''}. Is the server running?`);
    }
  }

  private contentOf(json: string): string {
    const { success, output } = v.safeParse(COMPLETION, json);
    if (!success) throw this.failure('did not answer as an OpenAI-compatible server does. Check the address');
    if (output.error) throw this.failure('failed while it answered. Its own log may say why');
    const said = output.choices[0]?.delta ?? output.choices[0]?.message;
    if (said?.refusal) throw this.failure('declined to work on this text');
    return said?.content ?? '';
  }

  private failure(what: string): UndertoneError {
    return new UndertoneError(`${this.name} ${what}${what.endsWith('?') ? '' : '.'}`);
  }
}
