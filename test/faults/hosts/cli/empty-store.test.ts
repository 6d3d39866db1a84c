import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ModelStore } from '../../../../src/models/store/model-store';
import { scratchFolder } from '../../../support/models';
import { runCli, WITHOUT_NETWORK } from '../../../support/run-cli';

const files = {
  ...WITHOUT_NETWORK.files,
  'a.txt': 'Fine.',
  'a.pdf': '%PDF-1.7\n\0\0\x01',
  'a.jsonl': '{"id":1,"answer":"Fine."}\n',
  'bad.jsonl': '{"a":"b"}\n{oops\n',
};

describe('bad input is refused before any model is looked for', () => {
  it.each([
    ['analyze a.txt missing.txt', 'missing.txt cannot be read: there is no such file'],
    ['analyze .', 'folder'],
    ['analyze a.pdf', 'PDF'],
    ['analyze a.txt --emotions joy,glee', 'no emotion "glee"'],
    ['analyze a.txt --format xml', 'table, jsonl, csv'],
    ['analyze a.jsonl', '--column'],
    ['analyze a.jsonl --column text', 'answer'],
    ['analyze bad.jsonl --column a', 'Line 2'],
    ['analyze a.txt --group-by team', '--column'],
    ['analyze a.jsonl --column answer --group-by team', 'no column "team"'],
    ['analyze a.jsonl --column answer --trend id', 'holds no dates'],
    ['analyze a.jsonl --column answer -o a.jsonl', 'would be overwritten'],
    ['validate check a.jsonl --column answer', 'no column of codes'],
    ['rewrite Fine.', '--emotion'],
    ['rewrite Fine. --emotion joy --alpha 0', 'above 0 and at most 1'],
    ['rewrite ... --emotion joy', 'no words'],
    [`complete ${'a'.repeat(700)} --emotion joy`, 'at most 600'],
    ['report missing.md', 'no such file'],
    ['report a.txt -o out.pdf', 'must end in'],
    ['report a.txt --against HEAD', 'not in a Git repository'],
    ['report a.txt --character Nell', 'Nobody called'],
    ['models fetch huge', 'small, medium, large'],
    ['models import nowhere', 'nowhere'],
    ['analyse a.txt', 'Did you mean analyze'],
  ])('%#: %s', async (line, cause) => {
    const { status, stdout, stderr } = await runCli(line.split(' '), {
      ...WITHOUT_NETWORK,
      files,
      env: { UNDERTONE_HOME: scratchFolder() },
    });
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^undertone: .*\n$/);
    expect(stderr).toContain(cause);
  });
});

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
      (await runCli(['models', 'list', '--format', 'jsonl'], options)).records.map((model) => model.installed);
    expect((await runCli(['models', 'import', new ModelStore().backboneFolder('small')], options)).status).toBe(0);
    expect(await installed()).toEqual([true, false, false]);
    expect((await runCli(['analyze', 'a.txt', '--offline', '--format', 'jsonl'], options)).records).toHaveLength(1);
    await runCli(['models', 'remove', 'small'], options);
    expect(await installed()).toEqual([false, false, false]);
  });
});
