import { once } from 'node:events';
import { clearProgress } from './progress';

/** Writes to standard output, and waits while whatever reads it is behind. */
export async function write(text: string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Users' text must not move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}
