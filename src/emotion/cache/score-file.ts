import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { SUMMARY_LENGTH } from '../sentence-summary';

/** A record is a key, a summary, and the CRC-32 of the two. */
export const KEY_BYTES = 12;
const CHECKED_BYTES = KEY_BYTES + 2 * SUMMARY_LENGTH;
export const RECORD_BYTES = CHECKED_BYTES + 4;
/** Of a key: as many as a number holds. */
const INDEXED_BYTES = 6;
const CHUNK_BYTES = 1 << 18;
/** A book's sentences were scored in order, so their records lie together and are read this many at a time. */
const READ_AHEAD = 32;

export function recordOf(key: Buffer, { buffer, byteOffset, byteLength }: Int16Array): Buffer {
  const record = Buffer.concat([key, new Uint8Array(buffer, byteOffset, byteLength)], RECORD_BYTES);
  record.writeUInt32LE(crc32(record.subarray(0, CHECKED_BYTES)), CHECKED_BYTES);
  return record;
}

export function valuesIn(record: Buffer): Int16Array {
  return new Int16Array(Uint8Array.prototype.slice.call(record, KEY_BYTES, CHECKED_BYTES).buffer);
}

function isSound(bytes: Buffer, at: number): boolean {
  return crc32(bytes.subarray(at, at + CHECKED_BYTES)) === bytes.readUInt32LE(at + CHECKED_BYTES);
}

/** One of the score cache's files, to which any process may add. Only the places of its records are kept in memory. */
export class ScoreFile {
  private readonly offsets = new Map<number, number>();
  private indexed = { id: '', bytes: 0 };

  constructor(
    readonly path: string,
    private readonly maxIndexed: number,
  ) {}

  /** A file that cannot be read is an empty one: the cache only saves time. */
  find(keys: readonly Buffer[]): (Buffer | undefined)[] {
    let handle: number | undefined;
    try {
      const opened = (handle = openSync(this.path, 'r'));
      this.index(opened);
      return this.read(opened, keys);
    } catch {
      return [];
    } finally {
      if (handle !== undefined) closeSync(handle);
    }
  }

  private read(handle: number, keys: readonly Buffer[]): (Buffer | undefined)[] {
    const bytes = Buffer.allocUnsafe(READ_AHEAD * RECORD_BYTES);
    let [start, end] = [0, 0];
    return keys.map((key) => {
      const offset = this.offsets.get(key.readUIntLE(0, INDEXED_BYTES));
      if (offset === undefined) return undefined;
      if (offset < start || offset + RECORD_BYTES > end)
        [start, end] = [offset, offset + readSync(handle, bytes, 0, bytes.length, offset)];
      const record = Buffer.from(bytes.subarray(offset - start, offset - start + RECORD_BYTES));
      const isWhole = offset + RECORD_BYTES <= end;
      return isWhole && record.subarray(0, KEY_BYTES).equals(key) && isSound(record, 0) ? record : undefined;
    });
  }

  /** Takes in what has been added, and steps over damage a byte at a time. */
  private index(handle: number): void {
    const { ino, birthtimeMs, size } = fstatSync(handle);
    const id = `${ino} ${birthtimeMs}`;
    if (id !== this.indexed.id || size < this.indexed.bytes) {
      this.offsets.clear();
      this.indexed = { id, bytes: 0 };
    }
    let chunk: Buffer | undefined;
    while (this.indexed.bytes + RECORD_BYTES <= Math.min(size, this.maxIndexed)) {
      chunk ??= Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(handle, chunk, 0, CHUNK_BYTES, this.indexed.bytes);
      if (count < RECORD_BYTES) return;
      // If the last record is in its place, none before it was cut short. Each is still checked when it is read.
      const isAligned = isSound(chunk, count - (count % RECORD_BYTES) - RECORD_BYTES);
      let at = 0;
      while (at + RECORD_BYTES <= count) {
        const isRecord = isAligned || isSound(chunk, at);
        if (isRecord) this.offsets.set(chunk.readUIntLE(at, INDEXED_BYTES), this.indexed.bytes + at);
        at += isRecord ? RECORD_BYTES : 1;
      }
      this.indexed.bytes += at;
    }
  }
}
