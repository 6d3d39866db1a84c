import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const event = (delta) => `data: ${JSON.stringify({ choices: [{ index: 0, delta }] })}\n\n`;

/** Answers with `reply`, a few characters to an event. */
export const streaming = (reply) => (response) => {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const content of reply.match(/[^]{1,7}/gu) ?? []) response.write(event({ content }));
  response.end('data: [DONE]\n\n');
};

/** A stand-in for an OpenAI-compatible server on this machine, for as long as `work` takes. */
export async function withChatServer(answer, work) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    answer(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await work(`http://127.0.0.1:${server.address().port}/v1`, requests);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}
