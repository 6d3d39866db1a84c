import { statfs } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { dirname } from 'node:path';
import { MODEL_SIZES, type ModelSize } from '../sizes';
import type { ModelListing } from './model-store';

/** In bytes: the generator process at its peak, with its scorer, and the converted graph. */
export const COSTS: Record<ModelSize, { memory: number; graph: number }> = {
  small: { memory: 0.7e9, graph: 0.2e9 },
  medium: { memory: 1e9, graph: 0.5e9 },
  large: { memory: 2.5e9, graph: 1.9e9 },
};

/** How often a blind judge kept a source's first rewrite. A test holds these to the writers' card. */
export const KEPT_PERCENT = { small: 34, medium: 37, large: 55, strong: 100 };

/** What a generator should leave free for everything else. */
const SPARE = { memory: 0.5e9, disk: 1e9 };

/** What is free, in bytes. */
export interface Room {
  readonly memory: number;
  readonly disk: number;
}

export interface WriterCost extends Room {
  readonly size: ModelSize;
  /** 0 if it is installed. */
  readonly download: number;
  /** What the machine has too little of, if anything. */
  readonly lacking?: keyof Room;
  readonly recommended: boolean;
}

/** The largest generator that fits is recommended, and the smallest if none does. */
export function writerCosts(
  listings: readonly Pick<ModelListing, 'size' | 'bytes' | 'installed' | 'bytesOnDisk'>[],
  room: Room,
): WriterCost[] {
  const costs = listings.map(({ size, bytes, installed, bytesOnDisk }) => {
    const cost = { memory: COSTS[size].memory, disk: bytes + COSTS[size].graph };
    const needed = { memory: cost.memory, disk: Math.max(0, cost.disk - bytesOnDisk) };
    const lacking = (['memory', 'disk'] as const).find(
      (kind) => needed[kind] > 0 && needed[kind] + SPARE[kind] > room[kind],
    );
    return { size, ...cost, download: installed ? 0 : bytes, lacking };
  });
  const best = costs.findLast(({ lacking }) => !lacking)?.size ?? MODEL_SIZES[0];
  return costs.map((cost) => ({ ...cost, recommended: cost.size === best }));
}

export async function roomAt(folder: string): Promise<Room> {
  // This allows for a container's limit. macOS keeps almost nothing free, and does not say how much it could give up.
  const memory = Math.max(process.availableMemory(), process.platform === 'darwin' ? totalmem() / 2 : 0);
  return { memory, disk: await freeDiskAt(folder) };
}

/** The store may not have been made yet. */
async function freeDiskAt(folder: string): Promise<number> {
  const found = await statfs(folder).catch(() => undefined);
  if (found) return found.bavail * found.bsize;
  return dirname(folder) === folder ? Infinity : freeDiskAt(dirname(folder));
}
