import { createHash } from 'node:crypto';
import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { DIGEST_LENGTH } from '../core/digest';

/** A record is a key, a digest, and the CRC-32 of the two. */
const KEY_BYTES = 12;
const CHECKED_BYTES = KEY_BYTES + 2 * DIGEST_LENGTH;
const RECORD_BYTES = CHECKED_BYTES + 4;
/** Of a key: as many as a number holds. */
const INDEXED_BYTES = 6;

/** Half of it is always kept: the last 90,000 sentences, or some 1.4 million words. */
const MOST_BYTES = 60e6;

/** One file's records, as far as they have been read. */
class Generation {
  private bytes = Buffer.alloc(0);
  private length = 0;
  private readonly offsets = new Map<number, number>();
  private file = { id: '', read: 0 };

  constructor(
    readonly path: string,
    private readonly most: number,
  ) {}

  get isFull(): boolean {
    return Math.max(this.length, this.file.read) >= this.most;
  }

  find(key: Buffer): Buffer | undefined {
    const at = this.offsets.get(key.readUIntLE(0, INDEXED_BYTES));
    const record = at === undefined ? undefined : this.bytes.subarray(at, at + RECORD_BYTES);
    return record?.subarray(0, KEY_BYTES).equals(key) ? record : undefined;
  }

  /** Takes in what any process has added. A file that cannot be read is an empty one. */
  refresh(): void {
    let handle: number | undefined;
    try {
      handle = openSync(this.path, 'r');
      const { ino, birthtimeMs, size } = fstatSync(handle);
      const id = `${String(ino)} ${String(birthtimeMs)}`;
      if (id !== this.file.id || size < this.file.read) this.clear(id);
      const tail = Buffer.allocUnsafe(Math.min(size - this.file.read, 2 * this.most));
      const count = readSync(handle, tail, 0, tail.length, this.file.read);
      this.file.read += this.absorb(tail.subarray(0, count));
    } catch {
      // The cache only saves time.
    } finally {
      if (handle !== undefined) closeSync(handle);
    }
  }

  clear(id = ''): void {
    this.offsets.clear();
    [this.bytes, this.length, this.file] = [Buffer.alloc(0), 0, { id, read: 0 }];
  }

  /** Steps over damage, a byte at a time. Gives the number of bytes that it is done with. */
  absorb(records: Buffer): number {
    if (this.length + records.length > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], Math.ceil(1.25 * (this.length + records.length)));
    let at = 0;
    while (at + RECORD_BYTES <= records.length) {
      const isSound = crc32(records.subarray(at, at + CHECKED_BYTES)) === records.readUInt32LE(at + CHECKED_BYTES);
      if (isSound) {
        this.offsets.set(records.readUIntLE(at, INDEXED_BYTES), this.length);
        this.length += records.copy(this.bytes, this.length, at, at + RECORD_BYTES);
      }
      at += isSound ? RECORD_BYTES : 1;
    }
    return at;
  }
}

/**
 * Digests on disk, by a hash of the model and the sentence. Processes share it without a lock, since records are only
 * appended. When the recent file is full it replaces the older one, and what is still in use is copied forward.
 */
export class ScoreCache {
  private readonly recent: Generation;
  private readonly older: Generation;

  constructor(
    private readonly folder: string,
    private readonly model: string,
    mostBytes = MOST_BYTES,
  ) {
    this.recent = new Generation(join(folder, 'recent'), mostBytes / 2);
    this.older = new Generation(join(folder, 'older'), mostBytes / 2);
  }

  get(texts: readonly string[]): (Int16Array | undefined)[] {
    this.recent.refresh();
    this.older.refresh();
    const stillUsed = new Map<string, Buffer>();
    const digests = texts.map((text) => {
      const key = this.keyOf(text);
      const fresh = this.recent.find(key);
      const record = fresh ?? this.older.find(key);
      if (record && !fresh) stillUsed.set(text, record);
      return record && new Int16Array(Uint8Array.prototype.slice.call(record, KEY_BYTES, CHECKED_BYTES).buffer);
    });
    this.append([...stillUsed.values()]);
    return digests;
  }

  put(entries: readonly (readonly [text: string, values: Int16Array])[]): void {
    this.append(
      entries.map(([text, { buffer, byteOffset, byteLength }]) => {
        const record = Buffer.concat([this.keyOf(text), new Uint8Array(buffer, byteOffset, byteLength)], RECORD_BYTES);
        record.writeUInt32LE(crc32(record.subarray(0, CHECKED_BYTES)), CHECKED_BYTES);
        return record;
      }),
    );
  }

  private keyOf(text: string): Buffer {
    return createHash('sha256').update(`${this.model}\n${text}`).digest().subarray(0, KEY_BYTES);
  }

  private append(records: readonly Buffer[]): void {
    if (records.length === 0) return;
    const { recent, older } = this;
    const bytes = Buffer.concat(records);
    try {
      mkdirSync(this.folder, { recursive: true });
      appendFileSync(recent.path, bytes, { mode: 0o600 });
      recent.refresh();
      if (!recent.isFull) return;
      renameSync(recent.path, older.path);
      recent.clear();
    } catch {
      // On a disk that is full or read-only, it lasts as long as the process.
      if (recent.isFull) recent.clear();
      recent.absorb(bytes);
    }
  }
}
