import { randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { UndertoneError } from '../../base';
import { filesUnder, removeTree } from './disk';
import { findDamage, INVENTORY, takeInventory } from './inventory';
import { renamePatiently } from './replace-file';

export const INVENTORY_FILE = '.inventory.json';

/** Whether every file of the graph has its recorded length and CRC-32. This reads the whole graph. */
export async function isGraphIntact(folder: string, signal?: AbortSignal): Promise<boolean> {
  const inventory = await readFile(join(folder, INVENTORY_FILE), 'utf8')
    .then((text) => v.parse(INVENTORY, JSON.parse(text)))
    .catch(() => undefined);
  return inventory !== undefined && (await findDamage(folder, inventory, signal)) === undefined;
}

/** Builds below `workshop`, and moves the result to `folder` in one step. The caller holds the lock on both. */
export async function buildGraph(
  folder: string,
  workshop: string,
  build: (temporaryFolder: string) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  await removeTree(workshop);
  await removeTree(folder);
  await mkdir(workshop, { recursive: true });
  try {
    // The name is new each time, because a killed holder's converter may still be writing to the last one.
    const temporary = join(workshop, randomUUID());
    // mkdtemp would close the graph to the store's other users, whatever the umask.
    await mkdir(temporary);
    await build(temporary);
    signal?.throwIfAborted();
    const inventory = await takeInventory(temporary, await filesUnder(temporary), signal);
    if (inventory.length === 0) throw new UndertoneError('Converting the model produced no files.');
    await writeFile(join(temporary, INVENTORY_FILE), JSON.stringify(inventory));
    await renamePatiently(temporary, folder);
  } finally {
    await removeTree(workshop);
  }
}
