import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { basename, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../support/models';
import { runTinyCli, TINY } from '../../tiny';

/** A proxy that answers every connection itself, under a certificate of its own. The hub redirects to a second name. */
async function inspectingProxy() {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(scratchFolder(), name));
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=Proxy -addext subjectAltName=DNS:hub.invalid,DNS:cdn.invalid';
  spawnSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert]);
  const tokens = new Set();
  const inside = createSecureServer(
    { key: readFileSync(key), cert: readFileSync(cert) },
    ({ url, headers }, response) => {
      tokens.add(`${headers.host} ${headers.authorization ?? 'none'}`);
      if (headers.host === 'hub.invalid') response.writeHead(302, { location: `https://cdn.invalid${url}` }).end();
      else createReadStream(join(TINY.backboneFolder, basename(url))).pipe(response);
    },
  );
  const proxy = createServer().on('connect', (_, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    inside.emit('connection', socket);
  });
  onTestFinished(() => void proxy.close());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return { cert, tokens, address: `http://127.0.0.1:${proxy.address().port}` };
}

it.runIf(spawnSync('openssl', ['version']).status === 0)('names NODE_EXTRA_CA_CERTS, which then mends it', async () => {
  const { cert, tokens, address } = await inspectingProxy();
  const env = {
    UNDERTONE_HOME: scratchFolder(),
    HF_ENDPOINT: 'https://hub.invalid',
    HF_TOKEN: 'hf_made_up',
    https_proxy: address,
    no_proxy: '',
    NO_PROXY: '',
  };
  const refused = await runTinyCli(['models', 'fetch'], { env });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/not trusted.*NODE_EXTRA_CA_CERTS/) });
  expect(tokens.size).toBe(0);
  expect((await runTinyCli(['models', 'fetch'], { env: { ...env, NODE_EXTRA_CA_CERTS: cert } })).status).toBe(0);
  expect([...tokens]).toEqual(['hub.invalid Bearer hf_made_up', 'cdn.invalid none']);
});
