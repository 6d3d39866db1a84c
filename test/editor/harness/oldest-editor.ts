import { existsSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../../../package.json';
import { TEST_CACHE } from '../../../scripts/steps/paths';
import { installFromConda } from './code-server-install';
import type { ServerProgram } from './code-server-process';

export const OLDEST_VERSION = manifest.engines.vscode.replace('^', '');

const GALLERY = 'https://open-vsx.org/vscode/gallery';
const WITH_GALLERY = ['product.json', 'out/server-main.js', 'out/vs/code/browser/workbench/workbench.js'];

/** The oldest editor that the manifest allows, installed on first use. conda-forge has no code-server that old. */
export async function oldestEditor(folder: string, profile: readonly string[]): Promise<ServerProgram> {
  const prefix = join(TEST_CACHE, `openvscode-server-${OLDEST_VERSION}`);
  const root = join(prefix, 'share', 'openvscode-server');
  const entry = join(root, 'out', 'server-main.js');
  if (!existsSync(entry)) await installFromConda(prefix, `openvscode-server=${OLDEST_VERSION}`);
  for (const name of WITH_GALLERY) await removeGallery(join(root, name));
  // The test's model provider needs a later editor.
  await rm(join(folder, 'extensions', 'model-provider'), { recursive: true });
  // It keeps a user's settings in the browser, and reads only the machine's from disk.
  await cp(join(folder, 'data', 'User'), join(folder, 'data', 'Machine'), { recursive: true });
  return {
    // VS Code of that version runs on Node 20, and conda-forge pairs this one with Node 18.
    node: process.execPath,
    args: [entry, `--server-data-dir=${join(folder, 'server')}`, ...profile],
    listening: ['--host=127.0.0.1', '--port=0', '--without-connection-token', '--telemetry-level=off'],
  };
}

/** With no gallery it opens no outside connection, and it has no setting for that. */
async function removeGallery(path: string): Promise<void> {
  const text = await readFile(path, 'utf8');
  if (!text.includes(GALLERY)) return;
  // The file is a hard link into micromamba's cache.
  await rm(path);
  await writeFile(path, text.replaceAll(GALLERY, ''));
}
