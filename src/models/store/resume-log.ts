import { appendFile, mkdir, open, readdir, rm, stat, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { highest, type Span } from '../../base';
import { hashOfJson, isDenied } from './disk';

const MAX_RUNS = 12;

/**
 * What each step of a long run gave, so that the same run goes on where it stopped. It holds no text, and may be
 * deleted. A line is a checksum and `[step, answer]`, and one that is damaged is worked out again.
 */
export class ResumeLog {
  /** Whether the last answer came from the file, or before the first, whether any can. */
  isReplaying: boolean;

  private constructor(
    private readonly path: string,
    private readonly file: FileHandle,
    /** Where each step's line is. The answers stay on disk, since a table's may not fit in memory. */
    private readonly lines: ReadonlyMap<string, Span>,
  ) {
    this.isReplaying = lines.size > 0;
  }

  static async open(path: string): Promise<ResumeLog> {
    // This also ends a line that was cut short.
    await appendFile(path, '\n', { mode: 0o600 });
    const [file, lines] = [await open(path, 'a+'), new Map<string, Span>()];
    let start = 0;
    for await (const line of file.readLines({ encoding: 'latin1', start, autoClose: false })) {
      const step = /^\d+ \["?(\w+)/.exec(line)?.[1];
      if (step) lines.set(step, { start, end: start + line.length });
      start += line.length + 1;
    }
    return new ResumeLog(path, file, lines);
  }

  /** One of the last few runs in a store, named by a hash of all that was asked. Undefined if the user may not write there. */
  static async inStore(home: string, identity: unknown): Promise<ResumeLog | undefined> {
    const folder = join(home, 'answers');
    const log = await mkdir(folder, { recursive: true })
      .then(() => ResumeLog.open(join(folder, `${hashOfJson(identity)}.jsonl`)))
      .catch((error: unknown) => {
        if (!isDenied(error)) throw error;
      });
    if (!log) return undefined;
    const paths = (await readdir(folder)).map((name) => join(folder, name));
    const dated = await Promise.all(
      paths.map(async (path) => ({ path, found: await stat(path).catch(() => undefined) })),
    );
    for (const { path } of highest(dated, Infinity, ({ found }) => found?.mtimeMs ?? 0).slice(MAX_RUNS))
      await rm(path, { force: true });
    return log;
  }

  /** `step` is a number or a hash. */
  async answer<Answer>(step: number | string, work: () => Promise<Answer>): Promise<Answer> {
    const { start, end } = this.lines.get(String(step)) ?? { start: 0, end: 0 };
    const { buffer } = await this.file.read(Buffer.alloc(end - start), 0, end - start, start);
    const [, checksum, known = ''] = /^(\d+) (.*)$/.exec(buffer.toString()) ?? [];
    this.isReplaying = Number(checksum) === crc32(known);
    if (this.isReplaying) return (JSON.parse(known, revived) as [unknown, Answer])[1];
    const answer = await work();
    const json = JSON.stringify([step, answer], flattened);
    await this.file.appendFile(`${crc32(json)} ${json}\n`);
    return answer;
  }

  async close({ remove = false } = {}): Promise<void> {
    await this.file.close();
    if (remove) await rm(this.path, { force: true });
  }
}

function flattened(_: string, value: unknown): unknown {
  if (!(value instanceof Float32Array)) return value;
  return { float32: Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64') };
}

function revived(_: string, value: unknown): unknown {
  const { float32 } = Object(value) as { float32?: string };
  return float32 === undefined ? value : new Float32Array(Uint8Array.from(Buffer.from(float32, 'base64')).buffer);
}
