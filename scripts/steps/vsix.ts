import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { ROOT } from './paths';

const BINARIES = 'dist/node_modules/onnxruntime-node/bin/napi-v6';

/** Packs dist/ for one platform, such as `linux-x64`, and returns the package's path. */
export async function packVsix(target = `${process.platform}-${process.arch}`): Promise<string> {
  const binaries = `${BINARIES}/${target.replace('-', '/')}`;
  if (!existsSync(join(ROOT, binaries, 'onnxruntime_binding.node'))) {
    throw new Error(`ONNX Runtime has no build for ${target}, so there can be no package for it.`);
  }
  // vsce's target only labels a package; the ignore file chooses what goes in.
  const ignoreFile = join(ROOT, 'out', `${target}.vscodeignore`);
  await mkdir(join(ROOT, 'out'), { recursive: true });
  await writeFile(ignoreFile, `${await readFile(join(ROOT, '.vscodeignore'), 'utf8')}\n!${binaries}/*\n`);

  const manifest = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8')) as { repository?: unknown };
  const packagePath = join(ROOT, `undertone-${target}.vsix`);
  await createVSIX({
    cwd: ROOT,
    packagePath,
    target,
    ignoreFile,
    dependencies: false,
    allowMissingRepository: true,
    // Without a repository to point them at, vsce rejects the README's relative links.
    rewriteRelativeLinks: manifest.repository !== undefined,
  });
  return packagePath;
}
