import { afterEach, expect, it, vi } from 'vitest';
import { ModelMissingError } from '../../../../src/base/errors';
import { tokenFor } from '../../../../src/models/store/hub';
import { expectInstalled, serve, storeWithHub } from './fake-hub';

afterEach(() => void vi.unstubAllEnvs());

it('sends HF_TOKEN to the hub, and not to where the hub redirects', async () => {
  vi.stubEnv('HF_TOKEN', 'hf_made_up\n');
  const [{ store, hub }, cdn] = [await storeWithHub(), await storeWithHub()];
  const seen = [];
  hub.weights = ({ headers, url }, response) => {
    seen.push(headers.authorization);
    response.writeHead(302, { location: new URL(url, cdn.options.endpoint).href }).end();
  };
  cdn.hub.weights = (request, ...rest) => {
    seen.push(request.headers.authorization);
    serve(request, ...rest);
  };
  await store.fetch('small');
  await expectInstalled(store);
  expect(seen).toEqual(['Bearer hf_made_up', undefined]);
});

it('keeps the token off a network without TLS, and out of messages', () => {
  vi.stubEnv('HF_TOKEN', 'hf_made_up');
  expect(['http', 'https'].map((scheme) => tokenFor(new URL(`${scheme}://hub.invalid`)))).toEqual([
    undefined,
    'hf_made_up',
  ]);
  vi.stubEnv('HF_TOKEN', 'hf_made\nup');
  expect(() => tokenFor(new URL('https://hub.invalid'))).toThrow(/^(?!.*hf_made)HF_TOKEN/);
});

it('names HF_TOKEN when the hub refuses', async () => {
  const { store, hub } = await storeWithHub();
  hub.weights = (_, response) => response.writeHead(401).end();
  await expect(store.fetch('small')).rejects.toThrow(/401.*HF_TOKEN/);
});

it.each(['1', 'TRUE', 'on', 'yes'])('makes no request under HF_HUB_OFFLINE=%s, and uses what it has', async (value) => {
  const { store, hub } = await storeWithHub();
  vi.stubEnv('HF_HUB_OFFLINE', value);
  await expect(store.fetch('small')).rejects.toThrow(ModelMissingError);
  expect(hub.requests).toBe(0);
  vi.stubEnv('HF_HUB_OFFLINE', '0');
  await store.fetch('small');
  vi.stubEnv('HF_HUB_OFFLINE', value);
  await store.fetch('small');
  await expectInstalled(store);
});
