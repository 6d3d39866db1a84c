import { once } from 'node:events';
import { afterEach, expect, it, vi } from 'vitest';
import { readReply } from '../../../../src/models/chat/reply';
import { serverAddress, ServerModel } from '../../../../src/models/chat/server';
import { event, streaming, withChatServer } from '../../../support/chat-server';

const PROMPT = { text: 'A secret.', longestReply: 200, seed: 7 };
const EVENTS = { 'content-type': 'text/event-stream' };
const ask = (address, job = {}, key = undefined) =>
  new ServerModel(serverAddress(address), 'm', key).reply(PROMPT, job);
const replyOf = (answer) => withChatServer(answer, (address) => ask(address));
const status =
  (code, headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end('{"error":"A secret."}');

afterEach(() => vi.useRealTimers());

it.each(['', '/', '/chat/completions'])('sends the model, the seed and the key to an address that ends in %j', (end) =>
  withChatServer(streaming('Née — “so”.\nTwo.'), async (address, requests) => {
    expect(await ask(address + end, {}, 'k-1')).toBe('Née — “so”.\nTwo.');
    expect(requests).toMatchObject([
      {
        url: '/v1/chat/completions',
        headers: { authorization: 'Bearer k-1' },
        body: { model: 'm', seed: 7, messages: [{ role: 'user', content: 'A secret.' }] },
      },
    ]);
  }),
);

it.each([
  ['is not streamed', (response) => response.end(JSON.stringify({ choices: [{ message: { content: 'One.' } }] }))],
  ['thinks first', streaming(`<think>${'Hm.\n'.repeat(100)}</think>One.`)],
  ['only closes its thinking', streaming(`${'Okay, so.\n'.repeat(100)}</think>One.`)],
  [
    'reasons in a field of its own',
    (response) =>
      response
        .writeHead(200, EVENTS)
        .end(event({ content: null, reasoning_content: 'Hm.' }) + event({ content: 'One.' })),
  ],
])('reads a reply that %s', async (_, answer) => expect(await replyOf(answer)).toBe('One.'));

it.each([
  [status(401), /wants a key/],
  [status(404), /Check the model's name/],
  [status(429), /too many requests/],
  [status(500), /error 500/],
  [(response) => response.end('<html>A secret.</html>'), /did not answer as an OpenAI-compatible/],
  [(response) => response.writeHead(200, EVENTS).end('data: {"error":"A secret."}\n\n'), /failed while/],
  [(response) => response.writeHead(200, EVENTS).end(event({ refusal: 'A secret.' })), /declined/],
  [streaming(''), /empty answer/],
  [(response) => response.destroy(), /broke off/],
])('names failure %# without the text', async (answer, cause) => {
  const { message } = await replyOf(answer).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).not.toContain('secret');
});

it('does not follow a redirect to another server', () =>
  withChatServer(streaming('One.'), async (other, requests) => {
    await expect(replyOf(status(307, { location: `${other}/chat/completions` }))).rejects.toThrow('error 307');
    expect(requests).toEqual([]);
  }));

it('keeps the whole lines of an endless reply, and hangs up', async () => {
  let closed;
  const endless = (response) => {
    response.writeHead(200, EVENTS);
    const timer = setInterval(() => response.write(event({ content: 'Again and again.\nAg' })), 1);
    closed = once(response, 'close').then(() => clearInterval(timer));
  };
  await withChatServer(endless, async (address) => {
    expect(await ask(address)).toMatch(/^[^]{150,200}(?<=\n)$/);
    await closed;
  });
});

it('stops a model that thinks for ever', async () => {
  async function* thinking() {
    for (;;) yield '<think>Hm, hm.\n'.repeat(100);
  }
  await expect(readReply('m', PROMPT, {}, thinking)).rejects.toThrow('went on without giving an answer');
});

it('gives up on a silent model, and keeps the lines of one that stalls', async () => {
  vi.useFakeTimers();
  const stalling = (first) =>
    async function* () {
      yield first;
      await new Promise(() => undefined);
    };
  const replies = Promise.allSettled(['', 'One.\nTw'].map((first) => readReply('m', PROMPT, {}, stalling(first))));
  await vi.runAllTimersAsync();
  expect(await replies).toMatchObject([
    { reason: { message: 'm gave no answer in 180 seconds.' } },
    { value: 'One.\n' },
  ]);
});

it('stops when it is cancelled', () => {
  const controller = new AbortController();
  return withChatServer(
    () => controller.abort(),
    (address) => expect(ask(address, { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' }),
  );
});

it.each([
  ['http://localhost:1/v1', 'm', undefined],
  ['http://[::1]:1/v1', 'm', undefined],
  ['http://localhost.example.com/v1', 'm', 'http://localhost.example.com'],
  ['http://127.0.0.1:1/v1', 'big:120b-cloud', 'the cloud service behind 127.0.0.1:1'],
])('knows who gets the text at %s with %s', (address, model, recipient) => {
  expect(new ServerModel(serverAddress(address), model).recipient).toBe(recipient);
});

it.each(['localhost:11434', 'file:///v1', 'https://me:key@example.com/v1', ''])('refuses the address %j', (typed) => {
  expect(() => serverAddress(typed)).toThrow(/address/);
});
