import { copyFile, mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * Copies a built extension without its activation events. A new window may have a plain text of its own, and would then
 * activate the extension before the clock starts.
 */
export async function copyDormant(build: string, copy: string): Promise<void> {
  const manifest = JSON.parse(await readFile(join(build, 'package.json'), 'utf8')) as object;
  await mkdir(join(copy, 'dist'), { recursive: true });
  await writeFile(join(copy, 'package.json'), JSON.stringify({ ...manifest, activationEvents: [] }));
  for (const folder of ['models', 'media', join('dist', 'node_modules')])
    await symlink(join(build, folder), join(copy, folder), 'junction');
  // The editor knows an extension by its scripts' real paths, so these are not linked.
  for (const file of await readdir(join(build, 'dist'), { withFileTypes: true }))
    if (file.isFile()) await copyFile(join(build, 'dist', file.name), join(copy, 'dist', file.name));
}
