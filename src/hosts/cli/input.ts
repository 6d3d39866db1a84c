import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { causeOf, codeOf, InputError, MAX_DOCUMENT_LENGTH } from '../../base';
import { openProse, type ProseChoice } from '../../documents/open-prose';
import { describeNotices } from '../../documents/prose/notices';
import { ProseDocument } from '../../documents/prose/prose-document';
import { sourceOf } from '../../documents/source';
import { refuseByName } from '../../documents/unread-kinds';
import { printable, say } from './terminal';

/** No encoding takes more than three bytes for a UTF-16 unit. */
const MAX_BYTES = 3 * MAX_DOCUMENT_LENGTH;

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder; name the files in it',
  EACCES: 'permission was denied',
};

export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** The decoded text of a file, or of standard input for `-`. */
export async function readInput(path: string, { encoding }: ProseChoice): Promise<string> {
  return sourceOf(await readBytes(path), nameOf(path), encoding);
}

/** The same with its format. It warns of markup that is never closed. */
export async function readProseInput(path: string, choice: ProseChoice) {
  // Before it is read, since a Scrivener project is a folder and an e-book may be over the limit.
  if (!choice.as) refuseByName(path);
  const { source, format } = openProse(await readBytes(path), nameOf(path), choice);
  const notices = new ProseDocument(source, format).notices();
  for (const notice of describeNotices(notices, source, nameOf(path))) say(printable(notice));
  return { source, format };
}

export function unreadable(path: string, error: unknown): InputError {
  return new InputError(`${nameOf(path)} cannot be read: ${CAUSES[codeOf(error) ?? ''] ?? causeOf(error)}.`);
}

export async function readBytes(path: string): Promise<Buffer> {
  const tooLarge = new InputError(
    `${nameOf(path)} is larger than the limit of ${MAX_BYTES / 1e6} MB. Split it into parts.`,
  );
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    if (path !== '-' && (await stat(path)).size > MAX_BYTES) throw tooLarge;
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((bytes += chunk.length) > MAX_BYTES) throw tooLarge;
    }
  } catch (error) {
    if (error === tooLarge) throw error;
    throw unreadable(path, error);
  }
  return Buffer.concat(chunks);
}
