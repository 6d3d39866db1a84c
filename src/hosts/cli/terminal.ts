import { once } from 'node:events';
import { countdown, describeAmount, type Progress } from '../../base';

/** What would move the cursor, recolour the terminal or reorder a line. Tabs and line ends do not. */
const CONTROLS = /(?![\t\n]|\r\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

const withoutControls = (text: string) => text.replace(CONTROLS, '\uFFFD');

let [outlastsReader, hasReader] = [false, true];

/** From here on, the command has a file to write, whether or not its output is still read. */
export function outlastReader(): void {
  outlastsReader = true;
}

/** A reader such as `head` may leave early, which is no failure. */
export function onReaderGone(): void {
  hasReader = false;
  if (!outlastsReader) process.exit();
}

/** Writes to standard output, and waits while whatever reads it is behind. A file or a pipe gets the text verbatim. */
export async function write(text: string): Promise<void> {
  const { isTTY } = process.stdout;
  if (isTTY) clearProgress();
  if (!hasReader || process.stdout.write(isTTY ? withoutControls(text) : text)) return;
  // The stream's own listener deals with an error.
  await once(process.stdout, 'drain').catch(() => undefined);
}

/** Users' text as one harmless line, for people to read. */
export function printable(text: string): string {
  return withoutControls(text.replace(/\s+/g, ' '));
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
  process.stderr.write(`${withoutControls(message)}\n`);
}
