import { setTimeout } from 'node:timers/promises';

/** Waits. Cancelling rejects with the signal's own reason, where Node's timer would wrap it. */
export async function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  try {
    await setTimeout(milliseconds, undefined, { signal });
  } finally {
    signal?.throwIfAborted();
  }
}
