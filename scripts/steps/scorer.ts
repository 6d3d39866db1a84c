/** Puts the converted scorer where a package has it. The clone itself never reads it. */
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { WITH_PROGRESS } from '../../src/hosts/cli/models';
import { Engine } from '../../src/models/engine';
import { ModelProvider } from '../../src/models/provider';
import { SCORER_SIZE } from '../../src/models/sizes';
import { filesUnder, removeTree } from '../../src/models/store/disk';
import { INVENTORY_FILE } from '../../src/models/store/graph-cache';
import { takeInventory } from '../../src/models/store/inventory';
import { ModelStore } from '../../src/models/store/model-store';
import {
  ADAPTER_FILE,
  packagedFolderOf,
  RECORD_FILE,
  type PackageRecord,
} from '../../src/models/store/packaged-scorer';
import { fetchThroughProxy } from '../../src/models/store/proxy';
import { ROOT } from './paths';

const SCORER_FOLDER = join(ROOT, 'models', 'reader');

/** An install from a Git URL shares the root's .npmignore, and needs the adapter. So this file is there only to pack. */
const ignoreFileOf = (scorerFolder: string): string => join(scorerFolder, '..', '.npmignore');

function cloneEngine(): Engine {
  return new Engine({ store: new ModelStore({ fetch: fetchThroughProxy }), scorerFolder: SCORER_FOLDER });
}

/** The graph comes from the engine's store, which fetches and converts it if need be. */
export async function addPackagedScorer(engine = cloneEngine(), scorerFolder = engine.scorerFolder): Promise<void> {
  const { store, files } = engine;
  await new ModelProvider(engine, { ...WITH_PROGRESS, mayFetch: true }).prepare('scorer', SCORER_SIZE);
  const graph = await engine.prepare('scorer', SCORER_SIZE);
  const folder = packagedFolderOf(scorerFolder);
  const converted = (await filesUnder(graph)).filter(({ name }) => name !== INVENTORY_FILE);
  const settings = store.describe(SCORER_SIZE).files.filter(({ name }) => name.endsWith('.json'));
  await removeTree(folder);
  for (const { name } of converted) await copy(join(graph, name), join(folder, name));
  for (const { name } of settings) await copy(join(store.backboneFolder(SCORER_SIZE), name), join(folder, name));
  // npm leaves out a hidden file such as .DS_Store, which would then be missed.
  const heads = (await filesUnder(scorerFolder))
    .filter(({ name }) => name !== ADAPTER_FILE && !name.startsWith('.'))
    .map(({ name, bytes }) => ({ name: `../${basename(scorerFolder)}/${name}`, bytes }));
  const record: PackageRecord = {
    key: basename(graph),
    hashes: { adapter: files.adapterHash, scorer: files.hashOf('scorer'), bands: files.hashOf('bands') },
    files: await takeInventory(folder, [...(await filesUnder(folder)), ...heads]),
  };
  await writeFile(join(folder, RECORD_FILE), JSON.stringify(record));
  await writeFile(ignoreFileOf(scorerFolder), `/${basename(scorerFolder)}/${ADAPTER_FILE}\n`);
}

export async function removePackagedScorer(): Promise<void> {
  await removeTree(ignoreFileOf(SCORER_FOLDER));
  await removeTree(packagedFolderOf(SCORER_FOLDER));
}

export async function withPackagedScorer<T>(work: () => Promise<T>): Promise<T> {
  try {
    await addPackagedScorer();
    return await work();
  } finally {
    await removePackagedScorer();
  }
}

async function copy(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await copyFile(from, to);
}
