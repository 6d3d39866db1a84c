import { execFile, spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { codeServerCommand } from './code-server-install';
import { createProfile } from './profile';

const START_TIMEOUT_MS = 120_000;
const LISTENING = /HTTP server listening on http:\/\/(127\.0\.0\.1:\d+)/;
const QUOTED_OUTPUT_LENGTH = 500;

export interface ServerOptions {
  /** User settings, laid over quiet defaults and the Dark Modern theme. */
  readonly settings?: Record<string, unknown>;
  /** A package to install before starting. */
  readonly vsix?: string;
  /** Added to the environment of the server, and so of extensions. */
  readonly env?: Record<string, string | undefined>;
  /** Leaves Workspace Trust on. */
  readonly workspaceTrust?: boolean;
}

/** Starts a server on the loopback address, with a clean profile in `folder`. `kill` also ends its extension hosts. */
export async function spawnServer(folder: string, options: ServerOptions): Promise<{ host: string; kill: () => void }> {
  const { node, entry } = await codeServerCommand();
  const config = join(folder, 'config.yaml');
  await writeFile(config, 'auth: none\n');
  const profile = [entry, `--config=${config}`, ...(await createProfile(folder, options.settings))];
  const env = {
    ...process.env,
    // With no gallery the server opens no outside connection.
    EXTENSIONS_GALLERY: '{}',
    // The first would override the address, and the second would hand the job to the editor whose terminal this is.
    PORT: undefined,
    VSCODE_IPC_HOOK_CLI: undefined,
    ...options.env,
  };
  if (options.vsix !== undefined)
    await promisify(execFile)(node, [...profile, '--install-extension', options.vsix], { env });

  const flags = ['--bind-addr=127.0.0.1:0', '--disable-telemetry', '--disable-update-check', '--disable-proxy'];
  flags.push('--ignore-last-opened', ...(options.workspaceTrust ? [] : ['--disable-workspace-trust']));
  const server = spawn(node, [...profile, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const kill = (): void => {
    process.off('exit', kill);
    try {
      if (server.pid !== undefined) process.kill(-server.pid, 'SIGKILL');
    } catch {
      // The whole group has already gone.
    }
  };
  process.on('exit', kill);

  let output = '';
  let timer: NodeJS.Timeout | undefined;
  try {
    const host = await new Promise<string>((resolve, reject) => {
      const fail = (): void => {
        reject(new Error(`code-server did not start: ${output.slice(-QUOTED_OUTPUT_LENGTH).replace(/\s+/g, ' ')}`));
      };
      const listen = (chunk: Buffer): void => {
        output += chunk.toString();
        const found = LISTENING.exec(output)?.[1];
        if (found !== undefined) resolve(found);
      };
      timer = setTimeout(fail, START_TIMEOUT_MS);
      server.on('error', reject).on('close', fail);
      server.stdout.on('data', listen);
      server.stderr.on('data', listen);
    });
    return { host, kill };
  } catch (error) {
    kill();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
