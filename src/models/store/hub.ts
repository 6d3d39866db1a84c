/** Hugging Face's environment variables, read as its own tools read them. */
import { InputError, ModelMissingError } from '../../base';
import type { ModelName } from '../sizes';
import type { ManifestEntry } from './manifest';
import { isLoopback } from './proxy';

const DEFAULT_ENDPOINT = 'https://huggingface.co';

export function endpointOf(given?: string): string {
  return ([given, process.env.HF_ENDPOINT].find(Boolean) ?? DEFAULT_ENDPOINT).replace(/\/+$/, '');
}

export function checkOnline(size: ModelName): void {
  if (/^(?:1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? ''))
    throw new ModelMissingError(
      `The ${size} model is not installed, and HF_HUB_OFFLINE forbids a download. Unset it, or import the model from a folder.`,
    );
}

/** The address that a model's files are under. */
export function sourceOf(endpoint: string, { repo, revision }: ManifestEntry): URL {
  const address = `${endpoint}/${repo}/resolve/${revision}/`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // The address is not quoted, because it may hold a password.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError('The download address (HF_ENDPOINT) must be an http or https URL with no password in it.');
  }
  return url;
}

/** It never crosses a network unencrypted. */
export function tokenFor(source: URL): string | undefined {
  const token = process.env.HF_TOKEN?.trim();
  if (!token || !(source.protocol === 'https:' || isLoopback(source))) return undefined;
  // The error that `fetch` gives for a bad header quotes it.
  if (/[^!-~]/.test(token)) throw new InputError('HF_TOKEN has a space or another character that no token has.');
  return token;
}
