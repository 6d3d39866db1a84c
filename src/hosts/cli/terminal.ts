import { once } from 'node:events';
import { countdown, describeAmount, type Progress } from '../../base';

/** Writes to standard output, and waits while whatever reads it is behind. */
export async function write(text: string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Users' text must not move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}

const BAR_CELLS = 20;
const REDRAW_MS = 100;
const LOG_MS = 10_000;
const QUIET_MS = 3000;

let last = { activity: '', time: 0 };
let drawn = false;

/** A bar on a terminal, and an occasional line in a log. */
export function showProgress(progress: Progress): void {
  const { activity, done, total } = progress;
  const now = Date.now();
  if (activity === last.activity && now - last.time < (process.stderr.isTTY ? REDRAW_MS : LOG_MS)) return;
  last = { activity, time: now };
  if (!process.stderr.isTTY) {
    process.stderr.write(`${activity}: ${describeAmount(progress)}\n`);
    return;
  }
  const bar = '█'.repeat(Math.round((BAR_CELLS * done) / Math.max(total, done, 1))).padEnd(BAR_CELLS, '░');
  process.stderr.write(
    `\r${`${activity} ${bar} ${describeAmount(progress)}`.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`,
  );
  drawn = true;
}

/** For work that is usually quick, and so not worth a line in a log. */
export function showOnTerminal(progress: Progress): void {
  if (process.stderr.isTTY) showProgress(progress);
}

/** Progress with the time left. Work that is over in a moment leaves nothing in a log. */
export function showCountdown(activity: string, total: number): ReturnType<typeof countdown> {
  const began = Date.now();
  const onProgress = (progress: Progress) => (Date.now() - began < QUIET_MS ? showOnTerminal : showProgress)(progress);
  return countdown(activity, total, { onProgress });
}

export function clearProgress(): void {
  if (drawn) process.stderr.write('\r\x1b[K');
  drawn = false;
}

export function say(message: string): void {
  clearProgress();
  process.stderr.write(`${message}\n`);
}
