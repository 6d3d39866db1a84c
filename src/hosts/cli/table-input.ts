import { mkdtemp, open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UndertoneError } from '../../base';
import { openTable, type TableChoice } from '../../documents/table/open-table';
import { PIECE_BYTES, type RowSource } from '../../documents/table/rows';
import { nameOf, unreadable } from './input';

/** They stay open to the end of the process, since their tables can be gone through at any time. */
const files = new Set<FileHandle>();

/** A table in a file, or on standard input for `-`. It is gone through more than once, and never held whole. */
export async function readTable(path: string, choice: TableChoice): Promise<RowSource> {
  try {
    const given = path === '-' ? undefined : await open(path);
    const isRewindable = given && !(await given.stat()).isFIFO();
    const file = isRewindable ? given : await copyOf(given?.createReadStream() ?? process.stdin);
    files.add(file);
    return await openTable(() => piecesOf(file), nameOf(path), choice);
  } catch (error) {
    throw error instanceof UndertoneError ? error : unreadable(path, error);
  }
}

/** In a file that has no name, and so is gone with the process. */
async function copyOf(pipe: AsyncIterable<Buffer>): Promise<FileHandle> {
  const folder = await mkdtemp(join(tmpdir(), 'undertone-'));
  const file = await open(join(folder, 'input'), 'w+', 0o600).finally(() =>
    rm(folder, { recursive: true, force: true }),
  );
  for await (const piece of pipe) await file.appendFile(piece);
  return file;
}

async function* piecesOf(file: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(PIECE_BYTES), 0, PIECE_BYTES, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}
