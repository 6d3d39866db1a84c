import type { Architecture } from '../graph';
import type { Input } from './session';

/** Memory that is reserved and never written to costs nothing, and growing would need two copies at once. */
const FIRST_SLOTS = 1536;

/**
 * The keys and values of every token that the generator has read, each in a slot. Slot 0 is always hidden: it is there
 * because a tensor cannot be empty. The lowest free slots are used first, so one request is always laid out alike.
 */
export class GeneratorCache {
  private readonly names: string[];
  private readonly slotSize: number;
  private tensors: Float32Array[];
  private taken: boolean[] = [true];

  constructor(private readonly architecture: Architecture) {
    const { layers, keyHeads, headSize } = architecture;
    this.names = Array.from({ length: layers }, (_, layer) => [`keys_${layer}`, `values_${layer}`]).flat();
    this.slotSize = keyHeads * headSize;
    this.tensors = this.names.map(() => new Float32Array(FIRST_SLOTS * this.slotSize));
  }

  /** The slots up to the last one in use. */
  get length(): number {
    return this.taken.length;
  }

  inputs(): Record<string, Input> {
    const dims = [this.length, this.architecture.keyHeads, this.architecture.headSize];
    return Object.fromEntries(
      this.tensors.map((data, index) => [
        this.names[index] ?? '',
        { data: data.subarray(0, this.length * this.slotSize), dims },
      ]),
    );
  }

  /** Stores a pass's `present` output, and gives the slot of each of its rows. */
  add(present: Float32Array): number[] {
    const { slotSize } = this;
    const rowSize = this.names.length * slotSize;
    return Array.from({ length: present.length / rowSize }, (_, row) => {
      const slot = this.take();
      this.tensors.forEach((tensor, index) => {
        const start = row * rowSize + index * slotSize;
        tensor.set(present.subarray(start, start + slotSize), slot * slotSize);
      });
      return slot;
    });
  }

  keepOnly(slots: Iterable<number>): void {
    const kept = new Set(slots).add(0);
    const taken = this.taken.map((_, slot) => kept.has(slot));
    this.taken = taken.slice(0, taken.lastIndexOf(true) + 1);
  }

  private take(): number {
    const free = this.taken.indexOf(false);
    const slot = free < 0 ? this.length : free;
    this.taken[slot] = true;
    this.tensors = this.tensors.map((tensor) => {
      if (slot * this.slotSize < tensor.length) return tensor;
      const larger = new Float32Array(2 * tensor.length);
      larger.set(tensor);
      return larger;
    });
    return slot;
  }
}
