import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { KEY_BYTES, RECORD_BYTES, recordOf, ScoreFile, valuesIn } from './score-file';

/** Half of it is always kept: the last 85,000 sentences, or some 1.3 million words. */
const MAX_BYTES = 60e6;

/**
 * Summaries on disk, by a hash of the model and the passage. Processes share it without a lock, since records are only
 * appended. When the recent file is full it replaces the older one, and what is still in use is copied forward.
 */
export class ScoreCache {
  private readonly recent: ScoreFile;
  private readonly older: ScoreFile;
  /** What a full or read-only disk would not take, by key. It lasts as long as the process. */
  private unsaved?: LRUCache<string, Buffer>;

  constructor(
    private readonly folder: string,
    private readonly model: string,
    private readonly maxBytes = MAX_BYTES,
  ) {
    this.recent = new ScoreFile(join(folder, 'recent'), maxBytes);
    this.older = new ScoreFile(join(folder, 'older'), maxBytes);
  }

  get(names: Iterable<string>): (Int16Array | undefined)[] {
    const keys = Array.from(names, (name) => this.keyOf(name));
    const found = this.recent.find(keys);
    const fresh = keys.map((key, index) => found[index] ?? this.unsaved?.get(nameOf(key)));
    const old = this.older.find(keys.filter((_, index) => !fresh[index]));
    this.append([...new Map(old.flatMap((record) => (record ? [[nameOf(record), record]] : []))).values()]);
    let next = 0;
    return fresh.map((record) => record ?? old[next++]).map((record) => record && valuesIn(record));
  }

  put(entries: readonly (readonly [name: string, values: Int16Array])[]): void {
    this.append(entries.map(([name, values]) => recordOf(this.keyOf(name), values)));
  }

  private keyOf(name: string): Buffer {
    return createHash('sha256').update(`${this.model}\n${name}`).digest().subarray(0, KEY_BYTES);
  }

  private append(records: readonly Buffer[]): void {
    if (records.length === 0) return;
    const { recent, older, maxBytes } = this;
    try {
      mkdirSync(this.folder, { recursive: true });
      appendFileSync(recent.path, Buffer.concat(records), { mode: 0o600 });
      if (statSync(recent.path).size >= maxBytes / 2) renameSync(recent.path, older.path);
    } catch {
      this.unsaved ??= new LRUCache({ max: Math.ceil(maxBytes / 2 / RECORD_BYTES) });
      for (const record of records) this.unsaved.set(nameOf(record), record);
    }
  }
}

/** Of a key, or of a record, which starts with one. */
function nameOf(bytes: Buffer): string {
  return bytes.toString('base64', 0, KEY_BYTES);
}
