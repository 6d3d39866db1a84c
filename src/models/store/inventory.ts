import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { sizeOf, undefinedIfAbsent } from './disk';

/** Summing this much holds the event loop for under a millisecond. */
const CHUNK_BYTES = 1 << 20;

/** Files as they were made, each named relative to one folder. */
export const INVENTORY = v.pipe(
  v.array(v.object({ name: v.string(), bytes: v.number(), crc32: v.number() })),
  v.nonEmpty(),
);

export type Inventory = v.InferOutput<typeof INVENTORY>;

export async function takeInventory(
  folder: string,
  files: readonly { name: string; bytes: number }[],
  signal?: AbortSignal,
): Promise<Inventory> {
  const inventory: Inventory = [];
  for (const file of files) inventory.push({ ...file, crc32: await checksumOf(join(folder, file.name), signal) });
  return inventory;
}

/** The name of a file that is missing, or lacks its recorded length or CRC-32. If there is none, this has read them all. */
export async function findDamage(
  folder: string,
  inventory: Inventory,
  signal?: AbortSignal,
): Promise<string | undefined> {
  for (const { name, bytes } of inventory) if ((await sizeOf(join(folder, name))) !== bytes) return name;
  for (const entry of inventory)
    if ((await checksumOf(join(folder, entry.name), signal).catch(undefinedIfAbsent)) !== entry.crc32)
      return entry.name;
  return undefined;
}

/** It reads into one buffer, since a stream's would all count toward the process's peak memory. */
async function checksumOf(path: string, signal?: AbortSignal): Promise<number> {
  const [file, chunk] = [await open(path), Buffer.allocUnsafe(CHUNK_BYTES)];
  try {
    for (let checksum = 0; ;) {
      signal?.throwIfAborted();
      const { bytesRead } = await file.read(chunk, 0, chunk.length);
      if (bytesRead === 0) return checksum;
      checksum = crc32(chunk.subarray(0, bytesRead), checksum);
    }
  } finally {
    await file.close();
  }
}
