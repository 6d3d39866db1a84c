import { Socket } from 'node:net';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import { expect, vi } from 'vitest';
import { folderWith, outcomeOf } from './run-cli';

let calls = 0;

/**
 * As `runCli`, but from the source and in this process, which needs no build and saves the start. Any attempt at a
 * connection fails the test. It takes over the process's streams and folder, so calls must not overlap.
 */
export async function callCli(args, { input = '', files = {}, env = {}, isTTY = false } = {}) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  Object.assign(stdout, { isTTY });
  const printed = Promise.all([text(stdout), text(stderr)]);
  const streams = { stdin: Readable.from([Buffer.from(input)]), stdout, stderr };
  const connect = vi.fn(() => {
    throw new Error('This test allows no connection.');
  });
  const parse = vi.spyOn(Command.prototype, 'parseAsync');
  const spies = [
    parse,
    vi.spyOn(globalThis, 'fetch').mockImplementation(connect),
    vi.spyOn(Socket.prototype, 'connect').mockImplementation(connect),
    ...Object.entries(streams).map(([name, stream]) => vi.spyOn(process, name, 'get').mockReturnValue(stream)),
  ];
  const [cwd, { argv }] = [process.cwd(), process];
  let status;
  try {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    process.chdir(folderWith(files));
    process.argv = [process.execPath, 'undertone', ...args];
    // The entry point runs as it is imported, and a new query makes it run again.
    const entry = `../../src/hosts/cli/cli.ts?call=${calls++}`;
    await import(/* @vite-ignore */ entry);
    await Promise.allSettled([parse.mock.results[0].value]);
    status = process.exitCode ?? 0;
  } finally {
    Object.assign(process, { argv, exitCode: undefined }).chdir(cwd);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    for (const stream of [stdout, stderr]) stream.end();
  }
  expect(connect).not.toHaveBeenCalled();
  return outcomeOf(args, status, ...(await printed));
}
