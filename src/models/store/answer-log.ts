import { createHash } from 'node:crypto';
import { appendFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { highest } from '../../base/lists';
import { explainDiskError } from './disk';

const MAX_RUNS = 12;

/**
 * What each step of a long run gave, so that the same run goes on where it stopped. A file is named by a hash of all that
 * was asked, holds none of it, and may be deleted. A line is a checksum and `[step, answer]`.
 */
export class AnswerLog<Answer> {
  private constructor(
    private readonly home: string,
    private readonly path: string,
    readonly known: ReadonlyMap<number, Answer>,
  ) {}

  static async open<Answer>(home: string, identity: unknown): Promise<AnswerLog<Answer>> {
    const folder = join(home, 'answers');
    const path = join(folder, `${createHash('sha256').update(JSON.stringify(identity)).digest('hex')}.jsonl`);
    try {
      await mkdir(folder, { recursive: true });
      // This also ends a line that was cut short.
      await appendFile(path, '\n', { mode: 0o600 });
      const lines = [...(await readFile(path, 'utf8')).matchAll(/^(\d+) (.*)$/gm)];
      await forgetOldest(folder);
      const sound = lines.flatMap(([, checksum, json = '']) => (Number(checksum) === crc32(json) ? json : []));
      return new AnswerLog(home, path, new Map(sound.map((json) => JSON.parse(json) as [number, Answer])));
    } catch (error) {
      throw explainDiskError(error, home);
    }
  }

  async add(step: number, answer: Answer): Promise<void> {
    const json = JSON.stringify([step, answer]);
    await appendFile(this.path, `${String(crc32(json))} ${json}\n`, { mode: 0o600 }).catch((error: unknown) => {
      throw explainDiskError(error, this.home);
    });
  }
}

async function forgetOldest(folder: string): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  const dated = await Promise.all(
    paths.map(async (path) => ({ path, found: await stat(path).catch(() => undefined) })),
  );
  for (const { path } of highest(dated, Infinity, ({ found }) => found?.mtimeMs ?? 0).slice(MAX_RUNS))
    await rm(path, { force: true });
}
