/** Which files a command may write. Every output goes through `checkOutputs` before any work is done. */
import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InputError } from '../../base';
import { isOwnPage } from '../../documents/own-page';
import { hashOf } from '../../models/store/disk';
import { tryWriting } from '../../models/store/replace-file';
import { parseRecord, recordPathOf } from '../../presentation/export/record';
import { kindOf, STANDARD_OUTPUT, writeProblemOf } from './output-files';

/** FAT keeps times to two seconds. */
const CLOCK_GRAIN_MS = 2000;

const statOf = (path: string) => stat(path, { bigint: true }).catch(() => undefined);
const textOf = (path: string) => readFile(path, 'utf8').catch(() => '');

/** Refuses files that cannot be written, or that would overwrite an input, each other or, without `force`, the user's work. */
export async function checkOutputs(
  outputs: readonly (string | undefined)[],
  inputs: readonly string[],
  { force }: { readonly force?: boolean },
): Promise<void> {
  const taken = new Set(await Promise.all(inputs.map(identityOf)));
  for (const path of outputs) {
    if (path === undefined || path === STANDARD_OUTPUT) continue;
    const identity = await identityOf(path);
    if (taken.has(identity))
      throw new InputError(`${path} is named twice, and would be overwritten. Choose another name for the output.`);
    taken.add(identity);
    const obstacle = await obstacleTo(path);
    if (obstacle) throw new InputError(`${path} cannot be written: ${obstacle}.`);
    const risk = force ? undefined : await riskOfReplacing(path);
    if (risk) throw new InputError(`${risk}. Choose another name, or give --force to overwrite it.`);
  }
}

async function identityOf(path: string): Promise<string> {
  const found = await statOf(path);
  return found?.ino ? [found.dev, found.ino].join() : resolve(path);
}

async function obstacleTo(path: string): Promise<string | undefined> {
  if (path === '') return 'the name is empty';
  if (!(await statOf(dirname(path)))?.isDirectory()) return 'its folder does not exist';
  const found = await statOf(path);
  if (found?.isDirectory() ?? /[\\/]$/.test(path)) return 'it is a folder';
  if (found && !found.isFile()) return 'it is a device or a pipe. For standard output, give -o -';
  return tryWriting(path).then(() => undefined, writeProblemOf);
}

/** An emotion's file and a sample to code have no record, since they are the user's from the start. */
async function riskOfReplacing(path: string): Promise<string | undefined> {
  const foreign = (name: string) => `${name} exists, and may be your own work`;
  const recordPath = recordPathOf(path);
  const [file, recordFile] = [await statOf(path), await statOf(recordPath)];
  if (kindOf(path, ['html'])) return file?.size && !isOwnPage(await textOf(path)) ? foreign(path) : undefined;
  const record = parseRecord(await textOf(recordPath));
  if (!record || !recordFile) return file?.size ? foreign(path) : recordFile?.size ? foreign(recordPath) : undefined;
  if (!file?.size) return undefined;
  // A released record has no checksum. A finished one was written just after its file.
  const isChanged =
    record.sha256 === undefined
      ? record.finished && file.mtimeMs - recordFile.mtimeMs > CLOCK_GRAIN_MS
      : record.sha256 !== (await hashOf(path)).digest('hex');
  return isChanged ? `${path} has changed since Undertone wrote it` : undefined;
}
