import { spawn, type SpawnOptions } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { delimiter, join } from 'node:path';
import { causeOf, InputError } from '../../src/base/errors';
import { ROOT } from './paths';

const SUFFIXES = process.platform === 'win32' ? ['.cmd', '.exe'] : [''];

/** The first of `names` that is on PATH, or else the first of `places` that exists. */
export function findProgram(names: readonly string[], places: readonly string[] = []): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = names.flatMap((name) => folders.flatMap((folder) => SUFFIXES.map((end) => join(folder, name + end))));
  return [...onPath, ...places].find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Whether a window opened from here would reach a screen. */
export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  return process.platform === 'linux' ? [DISPLAY, WAYLAND_DISPLAY].some(Boolean) : !SSH_CONNECTION;
}

/** Runs a program in the repository's root, on this terminal, and says whether it exited with 0. */
export function succeeds(
  program: string,
  args: readonly string[],
  { priority, ...options }: SpawnOptions & { priority?: number } = {},
): Promise<boolean> {
  const settings: SpawnOptions = { cwd: ROOT, stdio: 'inherit', ...options };
  // Only a shell can start a batch file, and Node does not quote for it.
  const child = program.endsWith('.cmd')
    ? spawn([program, ...args].map((word) => `"${word}"`).join(' '), { ...settings, shell: true })
    : spawn(program, args, settings);
  // Only an administrator may raise a priority, which is to lower its number.
  if (priority !== undefined && child.pid !== undefined) setPriority(child.pid, Math.max(priority, getPriority()));
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code) => {
      resolve(code === 0);
    });
  });
}

/** Runs a script's body, and turns a failure into one line and an exit status. */
export function main(body: () => Promise<void>): void {
  body().catch((error: unknown) => {
    console.error(causeOf(error));
    process.exitCode = error instanceof InputError ? 2 : 1;
  });
}
