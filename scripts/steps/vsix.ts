import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { itemAt } from '../../src/base/lists';
import { ROOT } from './paths';
import { withPackagedScorer } from './scorer';

/** It runs on WebAssembly. The Marketplace gives it to any system that has no package of its own. */
export const UNIVERSAL = 'universal';

/** The others are those for which onnxruntime-node has a build. */
export const TARGETS = ['linux-x64', 'linux-arm64', 'win32-x64', 'win32-arm64', 'darwin-arm64', UNIVERSAL];

const MODULES = 'dist/node_modules';

/** Beside WebAssembly, which every package has. */
function nativeRuntimeOf(target: string): string[] {
  if (target === UNIVERSAL) return [];
  return ['package.json', 'dist/*', `bin/napi-v6/${target.replace('-', '/')}/*`].map(
    (path) => `onnxruntime-node/${path}`,
  );
}

/** The one that suits this machine. Node's report names glibc only where there is one. */
export function ownTarget(): string {
  const own = `${process.platform}-${process.arch}`;
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return TARGETS.includes(own) && (process.platform !== 'linux' || header.glibcVersionRuntime) ? own : UNIVERSAL;
}

function checkTarget(target: string): void {
  if (!TARGETS.includes(target))
    throw new Error(`There is no package for ${target}. Choose among ${TARGETS.join(', ')}.`);
}

/** vsce's target only labels a package; this file chooses what goes in. */
export async function writeIgnoreFile(target: string): Promise<string> {
  const path = join(ROOT, 'out', `${target}.vscodeignore`);
  const shared = await readFile(join(ROOT, '.vscodeignore'), 'utf8');
  await mkdir(join(ROOT, 'out'), { recursive: true });
  await writeFile(path, [shared, ...nativeRuntimeOf(target).map((pattern) => `!${MODULES}/${pattern}`)].join('\n'));
  return path;
}

/** The Marketplace can follow a page's relative links only into a repository. Without one, they become plain text. */
export async function writePages(root: string): Promise<{ readmePath: string; changelogPath: string }> {
  const { repository } = JSON.parse(await readFile(join(root, 'package.json'), 'utf8')) as { repository?: unknown };
  const copy = async (name: string) => {
    const text = await readFile(join(root, name), 'utf8');
    const plain = text.replace(/^!\[.*\n+/gm, '').replace(/!?\[([^\]]+)\]\((?!https?:)[^)]+\)/g, '$1');
    await writeFile(join(root, 'out', name), repository === undefined ? plain : text);
    return `out/${name}`;
  };
  return { readmePath: await copy('README.md'), changelogPath: await copy('CHANGELOG.md') };
}

/** Packs dist/ and the converted scorer for some of `TARGETS`, and returns the packages' paths. */
export async function packVsixes(targets: readonly string[], folder = ROOT): Promise<string[]> {
  targets.forEach(checkTarget);
  const pathOf = (target: string) => join(folder, `undertone-${target}.vsix`);
  await withPackagedScorer(async () => {
    for (const target of targets)
      await createVSIX({
        cwd: ROOT,
        packagePath: pathOf(target),
        target: target === UNIVERSAL ? undefined : target,
        ignoreFile: await writeIgnoreFile(target),
        ...(await writePages(ROOT)),
        dependencies: false,
        allowMissingRepository: true,
      });
  });
  return targets.map(pathOf);
}

/** The same for this machine. */
export async function packVsix(folder = ROOT): Promise<string> {
  return itemAt(await packVsixes([ownTarget()], folder), 0);
}
