import { execFile, spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { codeServerCommand } from './code-server-install';
import { createProfile } from './profile';

const START_TIMEOUT_MS = 120_000;
const LISTENING = /(?:HTTP server listening on http:\/\/|Server bound to )(127\.0\.0\.1:\d+)/;
const QUOTED_OUTPUT_LENGTH = 500;

/** How to start an editor's server. `listening` is added to `args` unless it is only to install a package. */
export interface ServerProgram {
  readonly node: string;
  readonly args: readonly string[];
  readonly listening: readonly string[];
}

export interface ServerOptions {
  /** By default code-server. It is given a scratch folder, and the arguments of the profile there. */
  readonly program?: (folder: string, profile: readonly string[]) => Promise<ServerProgram>;
  /** User settings, laid over quiet defaults and the Dark Modern theme. */
  readonly settings?: Record<string, unknown>;
  /** A package to install before starting. */
  readonly vsix?: string;
  /** Added to the environment of the server, and so of extensions. */
  readonly env?: Record<string, string | undefined>;
  /** Leaves Workspace Trust on. */
  readonly workspaceTrust?: boolean;
}

async function codeServer(folder: string, profile: readonly string[]): Promise<ServerProgram> {
  const { node, entry } = await codeServerCommand();
  const config = join(folder, 'config.yaml');
  await writeFile(config, 'auth: none\n');
  const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-proxy', '--ignore-last-opened'];
  return { node, args: [entry, `--config=${config}`, ...profile], listening: ['--bind-addr=127.0.0.1:0', ...quiet] };
}

/** Starts a server on the loopback address, with a clean profile in `folder`. `kill` also ends its extension hosts. */
export async function spawnServer(folder: string, options: ServerOptions): Promise<{ host: string; kill: () => void }> {
  const { program = codeServer } = options;
  const { node, args, listening } = await program(folder, await createProfile(folder, options.settings));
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
    await promisify(execFile)(node, [...args, '--install-extension', options.vsix], { env });

  const flags = [...listening, ...(options.workspaceTrust ? [] : ['--disable-workspace-trust'])];
  const server = spawn(node, [...args, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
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
