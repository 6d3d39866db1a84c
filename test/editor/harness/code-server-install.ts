import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { TEST_CACHE } from '../../../scripts/steps/paths';
import { findProgram, succeeds } from '../../../scripts/steps/programs';

/** Pinned, because running a suite relies on two hooks that are internal to the workbench. */
export const EDITOR_VERSION = '114.0';

const CODE_SERVER_VERSION = `4.${EDITOR_VERSION}`;

/** The Node and the script that start code-server, installed on first use. Its own wrapper takes the wrong Node. */
export async function codeServerCommand(): Promise<{ node: string; entry: string }> {
  const prefix = join(TEST_CACHE, `code-server-${CODE_SERVER_VERSION}`);
  const command = { node: join(prefix, 'bin/node'), entry: join(prefix, 'share/code-server/out/node/entry.js') };
  if (!Object.values(command).every((path) => existsSync(path)))
    await installFromConda(prefix, `code-server=${CODE_SERVER_VERSION}`);
  return command;
}

export async function installFromConda(prefix: string, spec: string): Promise<void> {
  const micromamba = findProgram(['micromamba']);
  if (micromamba === undefined) throw new Error(`${spec} needs micromamba on PATH, to install it from conda-forge`);
  await rm(prefix, { recursive: true, force: true });
  console.log(`Installing ${spec} in ${prefix}`);
  if (await succeeds(micromamba, ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', spec])) return;
  await rm(prefix, { recursive: true, force: true });
  throw new Error(`micromamba could not install ${spec}`);
}

export function chromiumPath(): string {
  const path = findProgram(
    ['chromium', 'chromium-browser', 'google-chrome'],
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:/Program Files/Google/Chrome/Application/chrome.exe',
    ],
  );
  if (path !== undefined) return path;
  throw new Error('code-server needs Chromium on PATH (apt-get install chromium fonts-dejavu-core fonts-liberation)');
}
