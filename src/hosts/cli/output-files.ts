import { readFile, stat } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, InputError, UndertoneError } from '../../base';
import { exportAs, type Exportable } from '../../presentation/export/exportable';
import { isOwnPage } from '../../presentation/export/html';
import { isRecord, recordPathOf, type ExportKind } from '../../presentation/export/record';

export interface OutputFile<Kind extends string> {
  readonly path: string;
  readonly kind: Kind;
}

export interface Forcing {
  readonly force?: boolean;
}

export function kindOf<Kind extends string>(path: string, kinds: readonly Kind[]): Kind | undefined {
  return kinds.find((each) => `.${each}` === extname(path).toLowerCase());
}

/** Parses a flag that may be repeated, and names a file of one of some kinds. */
export function filesOfKinds<Kind extends string>(kinds: readonly Kind[]) {
  return (path: string, earlier: readonly OutputFile<Kind>[] = []): OutputFile<Kind>[] => {
    const kind = kindOf(path, kinds);
    if (!kind) throw new InvalidArgumentError(`Its name must end in ${kinds.map((each) => `.${each}`).join(', ')}.`);
    return [...earlier, { path, kind }];
  };
}

/** Refuses files that cannot be written, or that would overwrite an input, each other or, without `force`, a file of the user's. */
export async function checkOutputs(
  outputs: readonly string[],
  inputs: readonly string[],
  { force }: Forcing,
): Promise<void> {
  const statOf = (path: string) => stat(path, { bigint: true }).catch(() => undefined);
  const identityOf = async (path: string) => {
    const found = await statOf(path);
    return found?.ino ? [found.dev, found.ino].join() : resolve(path);
  };
  const taken = new Set(await Promise.all(inputs.map(identityOf)));
  for (const path of outputs) {
    if (!(await statOf(dirname(path)))?.isDirectory())
      throw new InputError(`${path} cannot be written: its folder does not exist.`);
    if ((await statOf(path))?.isDirectory()) throw new InputError(`${path} cannot be written: it is a folder.`);
    const identity = await identityOf(path);
    if (taken.has(identity))
      throw new InputError(`${path} is named twice, and would be overwritten. Choose another name for the output.`);
    taken.add(identity);
    if (!force && (await statOf(path))?.size && !(await isOwnOutput(path)))
      throw new InputError(
        `${path} exists, and may be your own work. Choose another name, or give --force to overwrite it.`,
      );
  }
}

async function isOwnOutput(path: string): Promise<boolean> {
  const textOf = (file: string) => readFile(file, 'utf8').catch(() => '');
  return kindOf(path, ['html']) ? isOwnPage(await textOf(path)) : isRecord(await textOf(recordPathOf(path)));
}

export async function explainWriteError<T>(path: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw new UndertoneError(`${path} could not be written (${causeOf(error)}).`);
  }
}

/** Written aside and then renamed, so that a failure leaves the earlier file whole. */
export function save(path: string, content: string | Uint8Array): Promise<void> {
  return explainWriteError(path, writeFileAtomic(path, Buffer.from(content)));
}

/** Each with its record beside it. */
export async function saveExports(files: readonly OutputFile<ExportKind>[], result: Exportable): Promise<void> {
  for (const { path, kind } of files) {
    const { bytes, record } = await exportAs(kind, result);
    await save(path, bytes);
    if (record) await save(recordPathOf(path), record);
  }
}
