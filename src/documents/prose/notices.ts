import { shortened, type Span } from '../../base';
import { lineCounter } from './lines';

/** A place where markup is broken, so that some prose may be left out. */
export interface Notice extends Span {
  readonly message: string;
}

/** More would only repeat them. */
export const MAX_NOTICES = 10;
const MAX_MARK_LENGTH = 40;

/** For the mark at `start`, which opens something that nothing closes. */
export function unclosed(start: number, mark: string, lost: `its ${string}` | 'the file'): Notice {
  const message = `“${shortened(mark, MAX_MARK_LENGTH)}” is never closed, so the rest of ${lost} is not scored.`;
  return { start, end: start + mark.length, message };
}

/** Each as a sentence that names the file and the line. */
export function describeNotices(notices: readonly Notice[], source: string, name: string): string[] {
  if (notices.length === 0) return [];
  const lineOf = lineCounter(source);
  return notices.map(({ start, message }) => `${name}, line ${lineOf(start)}: ${message}`);
}
