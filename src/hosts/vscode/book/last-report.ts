import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { version } from '../../../../package.json';
import type { BookReport, BookUpdate, BookView } from '../../../features/book/types';
import { replaceFile } from '../../../models/store/replace-file';

const CIPHER = 'aes-256-gcm';
const IV_BYTES = 12;
const TAG_BYTES = 16;

const hashOf = (data: string | Uint8Array) => createHash('sha256').update(data).digest();

/** Tells one state of a book from another, though each update has only the files that have changed. */
export class BookDigest {
  private files = new Map<string, string | undefined>();

  after({ changed, ...book }: BookUpdate): string {
    for (const { path, content } of changed) this.files.set(path, hashOf(content).toString('hex'));
    this.files = new Map(book.paths.map((path) => [path, this.files.get(path)]));
    const { title, project, notices } = book;
    const withMaps = (_: string, value: unknown) => (value instanceof Map ? [...value] : value);
    return hashOf(JSON.stringify([title, project, notices, this.files], withMaps)).toString('hex');
  }
}

/**
 * The last report that was finished, to be shown while the same book is read again. It quotes the book, so it is
 * encrypted with the book's digest: only someone who has the whole text can read it.
 */
export class LastReport {
  constructor(private readonly path: string) {}

  /** Undefined unless it is whole, and is of this state of the book in this view. */
  async load(digest: string, view: BookView): Promise<BookReport | undefined> {
    try {
      const bytes = await readFile(this.path);
      const decipher = createDecipheriv(CIPHER, keyOf(digest, view), bytes.subarray(0, IV_BYTES));
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      const json = Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]);
      return JSON.parse(json.toString()) as BookReport;
    } catch {
      return undefined;
    }
  }

  async save(digest: string, view: BookView, report: BookReport): Promise<void> {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv(CIPHER, keyOf(digest, view), iv);
    const bytes = Buffer.concat([iv, cipher.update(JSON.stringify(report)), cipher.final(), cipher.getAuthTag()]);
    await mkdir(dirname(this.path), { recursive: true });
    await replaceFile(this.path, bytes);
  }
}

function keyOf(digest: string, view: BookView): Buffer {
  return hashOf(JSON.stringify([version, digest, view]));
}
