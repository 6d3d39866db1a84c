import { readdirSync } from 'node:fs';
import { chmod, copyFile, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { PNG_ASSETS } from '../../src/presentation/export/exportable';
import { LATE_PARTS, withLateParts } from './late-parts';
import { noticesFor } from './notices';
import { CLI, ROOT } from './paths';
import { vendorRuntime } from './runtime';

const EXECUTABLE = 0o755;

/** VS Code supplies its own module, and ONNX Runtime finds its native library beside its own files. */
export const FOR_NODE = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  external: ['vscode', 'onnxruntime-node', 'onnxruntime-web'],
  // Its main file is UMD, whose inner imports cannot be bundled.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  logLevel: 'warning',
} satisfies BuildOptions;

/** For the two bundles that a first band waits for. */
const FOR_QUICK_START = {
  ...FOR_NODE,
  plugins: [withLateParts],
  // `import()` becomes `require`, which spares starting Node's loader of ES modules.
  supported: { 'dynamic-import': false },
} satisfies BuildOptions;

const FOR_BROWSER = {
  bundle: true,
  platform: 'browser',
  format: 'iife',
  target: 'es2022',
  minify: true,
  logLevel: 'warning',
} satisfies BuildOptions;

type Bundle = readonly [entry: string, output: string, options: BuildOptions];

const HOSTS = join(ROOT, 'src', 'hosts');

/** Each file of rpc/workers is a process, and each folder of webview is a view. */
const BUNDLES: readonly Bundle[] = [
  ['vscode/extension.ts', 'dist/extension.js', FOR_QUICK_START],
  ['library/index.ts', 'dist/index.js', FOR_NODE],
  ['library/worker.ts', 'dist/worker-api.js', FOR_NODE],
  ['cli/cli.ts', 'dist/cli.js', FOR_NODE],
  ...readdirSync(join(HOSTS, 'rpc', 'workers')).map((file): Bundle => [
    `rpc/workers/${file}`,
    `dist/worker-${file.replace(/ts$/, 'js')}`,
    file === 'scorer.ts' ? FOR_QUICK_START : FOR_NODE,
  ]),
  ...Object.entries(LATE_PARTS).map(([file, { entry }]): Bundle => [join(ROOT, entry), `dist/${file}`, FOR_NODE]),
  ...readdirSync(join(HOSTS, 'webview'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }): Bundle => [`webview/${name}/page.ts`, `dist/${name}-view.js`, FOR_BROWSER]),
];

/** Writes dist/. Every bundle is tried, so that one run reports every error. */
export async function buildBundles(): Promise<void> {
  const inputs: string[] = [];
  const failed: string[] = [];
  await Promise.all(
    BUNDLES.map(async ([entry, outfile, options]) => {
      try {
        const { metafile } = await build({
          ...options,
          absWorkingDir: ROOT,
          entryPoints: [resolve(HOSTS, entry)],
          outfile,
          metafile: true,
        });
        inputs.push(...Object.keys(metafile.inputs));
      } catch {
        // esbuild has already printed why.
        failed.push(outfile);
      }
    }),
  );
  if (failed.length > 0) throw new Error(`Could not build ${failed.sort().join(', ')}.`);
  await makeExecutable(CLI);
  await vendorRuntime();
  await writeTypes();
  inputs.push('node_modules/onnxruntime-node/package.json', 'node_modules/onnxruntime-web/package.json');
  for (const [name, source] of Object.entries(PNG_ASSETS)) {
    inputs.push(`node_modules/${source}`);
    await copyFile(join(ROOT, 'node_modules', source), join(ROOT, 'dist', name));
  }
  await writeFile(join(ROOT, 'dist', 'third-party-notices.txt'), await noticesFor(inputs));
}

/** The library's declarations, in one file. */
async function writeTypes(): Promise<void> {
  const entry = 'export declare function createUndertone(options?: LibraryOptions): Undertone;\n';
  await writeFile(
    join(ROOT, 'dist', 'index.d.ts'),
    `${await readFile(join(HOSTS, 'library', 'api.ts'), 'utf8')}\n${entry}`,
  );
}

async function makeExecutable(path: string): Promise<void> {
  const code = await readFile(path, 'utf8');
  if (!code.startsWith('#!')) await writeFile(path, `#!/usr/bin/env node\n${code}`);
  await chmod(path, EXECUTABLE);
}
