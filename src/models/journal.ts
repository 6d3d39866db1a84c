import { createHash } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import type { Scorer, Reading, ReadOptions } from '../emotion/scorer';

/** An entry is a hash of the question, a hash of the answer, the answer's length, and the answer. */
const HASH_BYTES = 16;
const HEAD_BYTES = 2 * HASH_BYTES + 4;

function hashOf(data: string | Buffer): Buffer {
  return createHash('sha256').update(data).digest().subarray(0, HASH_BYTES);
}

/**
 * A scorer that notes each answer in a file, so that a run that is started again can go through the same questions
 * without the model, as far as the last one got. The run writes its output anew, so no row can be lost or doubled. From
 * the first question that differs, or entry that is damaged, the model takes over. The file holds no text.
 */
export class Journal implements Pick<Scorer, 'read'> {
  private position = 0;
  /** Whether answers are still coming from the file. */
  isReplaying = false;

  private constructor(
    private readonly file: FileHandle,
    private readonly path: string,
    private readonly scorer: Pick<Scorer, 'read'>,
    private readonly model: string,
  ) {}

  static async open(path: string, scorer: Pick<Scorer, 'read'>, model: string): Promise<Journal> {
    await (await open(path, 'a')).close();
    const journal = new Journal(await open(path, 'r+'), path, scorer, model);
    journal.isReplaying = (await journal.file.stat()).size > 0;
    return journal;
  }

  async read(texts: readonly string[], options: ReadOptions): Promise<Reading[]> {
    const question = hashOf(JSON.stringify([this.model, options.emotions, options.prefixes ?? false, texts]));
    const known = this.isReplaying && (await this.replay(question));
    if (known) return known;
    if (this.isReplaying) await this.file.truncate(this.position);
    this.isReplaying = false;
    const readings = await this.scorer.read(texts, options);
    const answer = serialize(readings);
    const entry = Buffer.concat([question, hashOf(answer), Buffer.alloc(4), answer]);
    entry.writeUInt32LE(answer.length, 2 * HASH_BYTES);
    this.position += (await this.file.write(entry, 0, entry.length, this.position)).bytesWritten;
    return readings;
  }

  /** Once the output is whole. */
  async remove(): Promise<void> {
    await this.file.close();
    await rm(this.path, { force: true });
  }

  private async replay(question: Buffer): Promise<Reading[] | undefined> {
    const bytesAt = async (offset: number, length: number) =>
      (await this.file.read(Buffer.alloc(length), 0, length, this.position + offset)).buffer;
    const head = await bytesAt(0, HEAD_BYTES);
    const length = head.readUInt32LE(2 * HASH_BYTES);
    if (!head.subarray(0, HASH_BYTES).equals(question) || length > (await this.file.stat()).size) return undefined;
    const answer = await bytesAt(HEAD_BYTES, length);
    if (!head.subarray(HASH_BYTES, 2 * HASH_BYTES).equals(hashOf(answer))) return undefined;
    try {
      const readings = deserialize(answer) as Reading[];
      this.position += HEAD_BYTES + length;
      return readings;
    } catch {
      // A later Node wrote it.
      return undefined;
    }
  }
}
