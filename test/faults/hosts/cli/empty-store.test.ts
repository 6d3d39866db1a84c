import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../support/models';
import { runCli, WITHOUT_NETWORK } from '../../../support/run-cli';
import { runTinyCli, TINY } from '../../tiny';

const files = { ...WITHOUT_NETWORK.files, 'a.txt': 'Fine.' };

describe('an empty store', () => {
  it('says how to get the model when offline', async () => {
    const { status, stderr } = await runCli(['analyze', 'a.txt', '--offline'], {
      ...WITHOUT_NETWORK,
      files,
      env: { UNDERTONE_HOME: scratchFolder() },
    });
    expect(status).toBe(1);
    expect(stderr).toContain('undertone models fetch small');
  });

  it('fetches from HF_ENDPOINT, and says so when that sends a web page', async () => {
    const server = createServer((_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<html>Sign in</html>'),
    );
    onTestFinished(() => server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const env = { UNDERTONE_HOME: scratchFolder(), HF_ENDPOINT: `http://127.0.0.1:${server.address().port}` };
    const { status, stderr } = await runCli(['analyze', 'a.txt'], { files, env });
    expect(status).toBe(1);
    expect(stderr).toMatch(/web page|HTML/);
  });

  it('goes through the proxy that the environment names', async () => {
    const asked = [];
    const refuse = ({ url }) => (asked.push(url), 'HTTP/1.1 403 Forbidden\r\n\r\n');
    const proxy = createServer().on('connect', (request, socket) => socket.end(refuse(request)));
    onTestFinished(() => proxy.close());
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const env = {
      UNDERTONE_HOME: scratchFolder(),
      HF_ENDPOINT: 'https://hub.invalid',
      https_proxy: `http://127.0.0.1:${proxy.address().port}`,
    };
    const { status, stderr } = await runCli(['models', 'fetch'], { env });
    expect({ status, asked: asked[0] }).toEqual({ status: 1, asked: 'hub.invalid:443' });
    expect(stderr).toMatch(/hub\.invalid.*could not be reached.*403/);
  });

  it('takes a model from a folder, lists it and removes it', async () => {
    const options = { ...WITHOUT_NETWORK, files, env: { UNDERTONE_HOME: scratchFolder() } };
    const installed = async () =>
      (await runTinyCli(['models', 'list', '--format', 'jsonl'], options)).records.map((model) => model.installed);
    expect((await runTinyCli(['models', 'import', TINY.backboneFolder], options)).status).toBe(0);
    expect(await installed()).toEqual([true, false, false, false]);
    expect((await runTinyCli(['analyze', 'a.txt', '--offline', '--format', 'jsonl'], options)).records).toHaveLength(1);
    await runTinyCli(['models', 'remove', 'small'], options);
    expect(await installed()).toEqual([false, false, false, false]);
  });
});
