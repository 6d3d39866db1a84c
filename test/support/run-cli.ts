import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT, scratchFolder } from './models';

export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export function outcomeOf(args, status, stdout, stderr) {
  const lines = args.includes('jsonl') ? stdout.split('\n').filter(Boolean) : [];
  return { status, stdout, stderr, records: lines.map((line) => JSON.parse(line)) };
}

/** Runs the built CLI of `dist` as a process, in a folder of its own that holds `files`. */
export async function runCli(
  args,
  { input = '', files = {}, env = {}, nodeArgs = [], dist = join(ROOT, 'dist') } = {},
) {
  const child = spawn(process.execPath, [...nodeArgs, join(dist, 'cli.js'), ...args], {
    cwd: folderWith(files),
    env: { ...process.env, ...env },
  });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return outcomeOf(args, status, stdout, stderr);
}

/** With this loaded first, opening any connection ends the process. */
export const WITHOUT_NETWORK = {
  files: { 'guard.cjs': `globalThis.fetch = require('node:net').Socket.prototype.connect = () => process.exit(99);` },
  nodeArgs: ['--require', './guard.cjs'],
};
