import { randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { UndertoneError } from '../../base';
import { chunksOf, filesUnder, removeTree, sizeOf, undefinedIfAbsent } from './disk';
import { renamePatiently } from './replace-file';

const INVENTORY = '.inventory.json';

interface InventoryEntry {
  readonly name: string;
  readonly bytes: number;
  readonly crc32: number;
}

/** Whether every file of the graph has its recorded length and CRC-32. This reads the whole graph. */
export async function isGraphIntact(folder: string, signal?: AbortSignal): Promise<boolean> {
  const inventory = await completeInventory(folder);
  for (const entry of inventory ?? []) {
    if ((await checksumOf(join(folder, entry.name), signal).catch(undefinedIfAbsent)) !== entry.crc32) return false;
  }
  return inventory !== undefined;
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
    const inventory: InventoryEntry[] = [];
    for (const file of await filesUnder(temporary)) {
      inventory.push({ ...file, crc32: await checksumOf(join(temporary, file.name), signal) });
    }
    if (inventory.length === 0) throw new UndertoneError('Converting the model produced no files.');
    await writeFile(join(temporary, INVENTORY), JSON.stringify(inventory));
    await renamePatiently(temporary, folder);
  } finally {
    await removeTree(workshop);
  }
}

async function checksumOf(path: string, signal?: AbortSignal): Promise<number> {
  let checksum = 0;
  for await (const chunk of chunksOf(path, { signal })) checksum = crc32(chunk, checksum);
  return checksum;
}

async function completeInventory(folder: string): Promise<InventoryEntry[] | undefined> {
  const inventory = await readFile(join(folder, INVENTORY), 'utf8')
    .then((text): unknown => JSON.parse(text))
    .catch(() => undefined);
  if (!Array.isArray(inventory) || inventory.length === 0 || !inventory.every(isEntry)) return undefined;
  for (const { name, bytes } of inventory) if ((await sizeOf(join(folder, name))) !== bytes) return undefined;
  return inventory;
}

function isEntry(value: unknown): value is InventoryEntry {
  const entry = value as Partial<InventoryEntry> | null;
  return typeof entry?.name === 'string' && typeof entry.bytes === 'number' && typeof entry.crc32 === 'number';
}
