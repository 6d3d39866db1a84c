import { copyFile, cp, mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addPackagedScorer } from '../../scripts/steps/scorer';
import type { Engine } from '../../src/models/engine';
import { ADAPTER_FILE } from '../../src/models/store/packaged-scorer';

/**
 * Copies a built extension without its activation events. A new window may have a plain text of its own, and would then
 * activate the extension before the clock starts. Given the build's engine, the copy has its scorer as a package does.
 */
export async function copyDormant(build: string, copy: string, engine?: Engine): Promise<void> {
  const manifest = JSON.parse(await readFile(join(build, 'package.json'), 'utf8')) as object;
  await mkdir(join(copy, 'dist'), { recursive: true });
  await writeFile(join(copy, 'package.json'), JSON.stringify({ ...manifest, activationEvents: [] }));
  for (const folder of ['media', join('dist', 'node_modules')])
    await symlink(join(build, folder), join(copy, folder), 'junction');
  const scorerFolder = join(copy, 'models', 'reader');
  await cp(join(build, 'models', 'reader'), scorerFolder, { recursive: true });
  if (engine) {
    await addPackagedScorer(engine, scorerFolder);
    await rm(join(scorerFolder, ADAPTER_FILE));
  }
  // The editor knows an extension by its scripts' real paths, so these are not linked.
  for (const file of await readdir(join(build, 'dist'), { withFileTypes: true }))
    if (file.isFile()) await copyFile(join(build, 'dist', file.name), join(copy, 'dist', file.name));
}
