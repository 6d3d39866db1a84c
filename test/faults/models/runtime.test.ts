import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { tinyHub } from '../tiny';
import { ROOT, scratchFolder } from '../../support/models';

/** What the command line says of the large model, where only WebAssembly works. */
async function complaintsWith(native) {
  const folder = scratchFolder();
  const modules = join(folder, 'dist', 'node_modules');
  mkdirSync(modules, { recursive: true });
  cpSync(join(ROOT, 'dist', 'cli.js'), join(folder, 'dist', 'cli.js'));
  symlinkSync(join(ROOT, 'models'), join(folder, 'models'), 'junction');
  symlinkSync(join(ROOT, 'dist', 'node_modules', 'onnxruntime-web'), join(modules, 'onnxruntime-web'), 'junction');
  if (native) {
    mkdirSync(join(modules, 'onnxruntime-node'));
    writeFileSync(join(modules, 'onnxruntime-node', 'index.js'), native);
  }
  const { endpoint, requests } = await tinyHub();
  const env = { ...process.env, HF_ENDPOINT: endpoint, UNDERTONE_HOME: scratchFolder() };
  const said = await text(
    spawn(process.execPath, [join(folder, 'dist', 'cli.js'), 'models', 'fetch', 'large'], { env }).stderr,
  );
  expect(requests).toEqual([]);
  return said.trim().split('\n');
}

const REFUSAL = expect.stringContaining('too large for WebAssembly');

it('says once that the native runtime will not load, and refuses the large model before its download', async () => {
  expect(await complaintsWith('throw new Error("libstdc++ is too old");')).toEqual([
    expect.stringMatching(/WebAssembly.* could not be loaded .*libstdc\+\+ is too old/),
    REFUSAL,
  ]);
});

it('has nothing to warn of in the package that has only WebAssembly', async () => {
  expect(await complaintsWith()).toEqual([REFUSAL]);
});
