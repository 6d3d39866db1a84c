import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { filesUnder } from '../../src/models/store/disk';
import { ROOT } from './paths';

/**
 * What is needed to run on a CPU. On macOS the library is there twice, and the binding loads the one with the short version.
 * On Windows it loads its two graphics libraries only when a session asks for a GPU.
 */
const NEEDED = {
  'onnxruntime-node': /^(?:dist\/[^/]+\.js|bin\/(?!.*(?:\d\.\d+\.\d+\.dylib|cuda|tensorrt|DirectML|dxcompiler)).*)$/,
  'onnxruntime-web': /^dist\/(?:ort\.node\.min\.js|ort-wasm-simd-threaded\.(?:mjs|wasm))$/,
  'onnxruntime-common': /^dist\/cjs\/[^/]+\.js$/,
};

/**
 * Puts ONNX Runtime beside the bundles. As a dependency it would run its install script for whoever installs the package,
 * and that fetches CUDA libraries unless their own npm settings forbid it.
 */
export async function vendorRuntime(): Promise<void> {
  for (const [name, needed] of Object.entries(NEEDED)) {
    const [from, to] = [join(ROOT, 'node_modules', name), join(ROOT, 'dist', 'node_modules', name)];
    const { version, license, main } = JSON.parse(await readFile(join(from, 'package.json'), 'utf8')) as Record<
      string,
      unknown
    >;
    const lengths = await lengthsOf(from, needed);
    const manifest = `${JSON.stringify({ name, version, license, main, lengths })}\n`;
    // It is written last, so it stands for the whole.
    if ((await readFile(join(to, 'package.json'), 'utf8').catch(() => '')) === manifest) continue;
    await rm(to, { recursive: true, force: true });
    for (const path of Object.keys(lengths)) {
      await mkdir(dirname(join(to, path)), { recursive: true });
      await copyFile(join(from, path), join(to, path));
    }
    await writeFile(join(to, 'package.json'), manifest);
  }
}

async function lengthsOf(folder: string, needed: RegExp): Promise<Record<string, number>> {
  const files = (await filesUnder(folder)).filter(({ name }) => needed.test(name));
  return Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
}
