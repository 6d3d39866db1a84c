import { expect, it } from 'vitest';
import { streaming, withChatServer } from '../../../support/chat-server';
import { runCli } from '../../../support/run-cli';
import { undertone } from '../../shared-models';

const served = (reply, args, options = {}) =>
  withChatServer(streaming(reply), async (address, requests) => ({
    ...(await runCli([...args, '--server', address, '--model', 'm', '--format', 'jsonl'], options)),
    requests,
  }));
const textsOf = ({ records }) => records[0].candidates.map(({ text }) => text).sort();

it("offers a server's faithful versions in the sentence's markup, though the scorer may not see them move", async () => {
  const reply = [
    'Here are some versions:',
    'Ana heard the 2 gates open. She did not hear them close.',
    'Ana heard the 3 gates creak open.',
    'Bea heard the 2 gates creak open.',
    'Ana just heard the 2 gates open.',
  ].join('\n');
  const env = { UNDERTONE_API_KEY: 'own', OPENAI_API_KEY: 'other' };
  const outcome = await served(reply, ['rewrite', '**Ana** heard the 2 gates open.', '--emotion', 'anxiety'], { env });
  expect(textsOf(outcome)).toEqual([
    '**Ana** heard the 2 gates open. She did not hear them close.',
    '**Ana** just heard the 2 gates open.',
  ]);
  expect(outcome.records[0].writer).toMatch(/^m at 127\.0\.0\.1:\d+$/);
  expect(outcome.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer own']);
});

it('sends only the harsh sentence of a mail and its neighbours, and offers no praise for it', async () => {
  const mail = 'Your last patch was sloppy, lazy garbage.\n\nOn 3 May, Bo wrote:\n> My password is hunter2.\n';
  const reply = 'Your last patch was excellent, lovely work.\nYour last patch needed more care.';
  const outcome = await served(reply, ['tone-down', 'mail.txt'], { files: { 'mail.txt': mail } });
  expect(textsOf(outcome)).toEqual(['Your last patch needed more care.']);
  expect(outcome.requests).toHaveLength(1);
  expect(JSON.stringify(outcome.requests)).not.toContain('hunter2');
});

it('completes from whole sentences or bare endings, without new names', async () => {
  const reply = 'When it came, she wept.\n...the house went cold.\nWhen it came, Zuberi wept.';
  const outcome = await served(reply, ['complete', 'When it came,', '--emotion', 'sadness']);
  expect(textsOf(outcome)).toEqual(['When it came, she wept.', 'When it came, the house went cold.']);
});

it('says so when the model declines, and falls back to nothing', async () => {
  const outcome = await served("I can't help with that.", ['rewrite', 'She opened the old door.', '--emotion', 'fear']);
  expect(outcome).toMatchObject({
    status: 1,
    records: [{ candidates: [] }],
    stderr: expect.stringContaining('may have declined'),
  });
});

it.each([
  [['--server', 'http://127.0.0.1:1/v1'], 'together'],
  [
    ['--server', 'https://example.invalid/v1', '--model', 'm', '--offline'],
    'forbids sending text to https://example.invalid',
  ],
  [['--server', 'http://127.0.0.1:1/v1', '--model', 'm', '--writer', 'small'], 'cannot be used with'],
])('refuses %j before any connection', async (flags, cause) => {
  const { status, stderr } = await undertone(['rewrite', 'She left.', '--emotion', 'fear', ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
