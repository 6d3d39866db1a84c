import { formatOfPath, recognisedFormat, type TextFormat } from './kinds';
import { sourceOf } from './source';
import { refuseByName, refuseByOpening } from './unread-kinds';

/** What the user says of a file. */
export interface ProseChoice {
  readonly as?: TextFormat;
  readonly encoding?: string;
}

/** A file's text and its format. Unless the user names a format, a kind of file that is not read is refused. */
export function openProse(
  content: Uint8Array | string,
  name: string,
  { as, encoding }: ProseChoice,
): { source: string; format: TextFormat } {
  if (!as) refuseByName(name);
  const source = typeof content === 'string' ? content : sourceOf(content, name, encoding);
  if (as) return { source, format: as };
  const format = recognisedFormat(formatOfPath(name), source);
  if (format === 'text') refuseByOpening(source, name);
  return { source, format };
}
