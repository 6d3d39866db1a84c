import { createHash } from 'node:crypto';
import { access, constants, open, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, InputError } from '../../base';
import { MODEL_NAMES, type ModelName } from '../sizes';
import { totalBytes } from './byte-progress';
import { chunksOf, removeTree, sizeOf, undefinedIfAbsent, type FileJob } from './disk';
import type { Manifest, ModelFile } from './manifest';
import { renamePatiently } from './replace-file';

/** Hugging Face's cache keeps a model's files in `snapshots/REVISION`. Any other folder comes back as it is. */
export async function snapshotIn(folder: string, manifest: Manifest): Promise<string> {
  for (const size of MODEL_NAMES) {
    const snapshot = join(folder, 'snapshots', manifest[size].revision);
    if ((await stat(snapshot).catch(() => undefined))?.isDirectory()) return snapshot;
  }
  return folder;
}

/** Which model a folder holds, going by its files' lengths. Copying then confirms each checksum. */
export async function recognise(folder: string, manifest: Manifest): Promise<ModelName> {
  const names = [...new Set(MODEL_NAMES.flatMap((size) => manifest[size].files.map((file) => file.name)))];
  const lengths = await readableLengths(folder, names);
  const fits = (file: ModelFile): boolean => lengths.get(file.name) === file.bytes;
  const fittingBytes = (size: ModelName): number => totalBytes(manifest[size].files.filter(fits));
  const size = MODEL_NAMES.reduce((best, next) => (fittingBytes(next) > fittingBytes(best) ? next : best));
  const { files, repo, revision } = manifest[size];

  const missing = files.filter((file) => !lengths.has(file.name)).map((file) => file.name);
  if (missing.length > 0) throw new InputError(`${folder} has no ${missing.join(' and no ')}.`);
  const wrong = files.find((file) => !fits(file));
  if (wrong) {
    throw new InputError(
      `${join(folder, wrong.name)} has ${String(lengths.get(wrong.name))} bytes, where the nearest supported model ` +
        `(${repo} at ${revision}) has ${wrong.bytes}.`,
    );
  }
  return size;
}

async function readableLengths(folder: string, names: readonly string[]): Promise<Map<string, number>> {
  const lengths = new Map<string, number>();
  try {
    if (!(await stat(folder).catch(undefinedIfAbsent))?.isDirectory())
      throw new InputError(`${folder} is not a folder.`);
    for (const name of names) {
      const bytes = await sizeOf(join(folder, name));
      if (bytes === undefined) continue;
      await access(join(folder, name), constants.R_OK);
      lengths.set(name, bytes);
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${folder} cannot be read (${causeOf(error)}).`);
  }
  return lengths;
}

/** Copies `source` to `path`, which changes only if the checksum is right. The caller holds the lock. */
export async function copyChecked(source: string, file: ModelFile, path: string, job: FileJob): Promise<void> {
  const copy = `${path}.importing`;
  const hash = createHash('sha256');
  try {
    const handle = await open(copy, 'w');
    try {
      for await (const chunk of chunksOf(source, job)) {
        hash.update(chunk);
        await handle.writeFile(chunk);
      }
      await handle.sync();
    } finally {
      await handle.close();
    }
    if (hash.digest('hex') !== file.sha256) {
      throw new InputError(`${source} has the wrong checksum: it is damaged, or comes from another model or revision.`);
    }
    await renamePatiently(copy, path);
  } finally {
    await removeTree(copy);
  }
}
