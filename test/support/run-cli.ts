import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT, scratchFolder } from './models';

/** Runs the built CLI in a folder of its own that holds `files`. */
export async function runCli(args, { input = '', files = {}, env = {}, nodeArgs = [] } = {}) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const child = spawn(process.execPath, [...nodeArgs, join(ROOT, 'dist', 'cli.js'), ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const records = args.includes('jsonl')
    ? stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
  return { status, stdout, stderr, records };
}

/** With this loaded first, opening any connection ends the process. */
export const WITHOUT_NETWORK = {
  files: { 'guard.cjs': `globalThis.fetch = require('node:net').Socket.prototype.connect = () => process.exit(99);` },
  nodeArgs: ['--require', './guard.cjs'],
};
