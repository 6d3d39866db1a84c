import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { findProgram } from '../../../../scripts/steps/programs';
import { serverAddress, ServerModel } from '../../../../src/models/chat/server';
import { writeGguf } from '../../../support/gguf';
import { runCli } from '../../../support/run-cli';
import { sharedModels } from '../../shared-models';

const PROGRAM = findProgram(['llama-server']);

describe.runIf(PROGRAM)('a real llama-server', () => {
  let address, child, folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'undertone-llama-'));
    const file = join(folder, 'small.gguf');
    writeGguf(sharedModels.engine.store.backboneFolder('small'), file);
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address();
    await once(probe.close(), 'close');
    const flags = `--host 127.0.0.1 --port ${port} --api-key secret --chat-template chatml -t 1 -c 1024 -n 60`;
    child = spawn(PROGRAM, ['--model', file, ...flags.split(' ')], { stdio: 'ignore' });
    address = `http://127.0.0.1:${port}/v1`;
    await vi.waitFor(async () => expect((await fetch(`${address}/health`)).ok).toBe(true), 120_000);
  });
  afterAll(() => {
    child?.kill();
    rmSync(folder, { recursive: true, force: true });
  });

  const rewrite = (key, ...flags) =>
    runCli(
      [
        'rewrite',
        'Ana heard the 2 gates open.',
        '--emotion',
        'fear',
        '--server',
        address,
        '--model',
        'small',
        ...flags,
      ],
      { env: { UNDERTONE_API_KEY: key } },
    );

  it('streams an answer that is read whole', async () => {
    const server = new ServerModel(serverAddress(address), 'small', 'secret');
    const prompt = { text: 'What is the capital of France?', longestReply: 500, seed: 0 };
    expect(await server.reply(prompt, {})).toContain('Paris');
  });

  it('ends in faithful versions or a message, however badly the model writes', async () => {
    const { records } = await rewrite('secret', '--format', 'jsonl');
    const texts = records[0].candidates.map(({ text }) => text);
    expect(texts.filter((text) => !/Ana.* 2 /.test(text))).toEqual([]);
    const { stdout, stderr } = await rewrite('secret');
    expect(stdout + stderr).toMatch(texts[0] ?? /declined|nothing good found/);
  });

  it('says that a wrong key was refused', async () => {
    expect(await rewrite('wrong')).toMatchObject({ status: 1, stderr: expect.stringContaining('wants a key') });
  });
});
