import { extname } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { causeOf, codeOf, UndertoneError } from '../../base';
import { replaceFile, replaceFiles } from '../../models/store/replace-file';
import { exportAs, type Exportable } from '../../presentation/export/exportable';
import { FOR_EXCEL } from '../../presentation/export/lines';
import { recordPathOf, type ExportKind } from '../../presentation/export/record';
import { write } from './terminal';

export const STANDARD_OUTPUT = '-';

const WRITE_PROBLEMS: Record<string, string | undefined> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied, or another program has it open',
  EBUSY: 'another program has it open',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'its folder is gone, or takes no files',
};

export interface OutputFile<Kind extends string> {
  readonly path: string;
  readonly kind: Kind;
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

export function writeProblemOf(error: unknown): string {
  return WRITE_PROBLEMS[codeOf(error) ?? ''] ?? causeOf(error);
}

/** Words a failure of the file system. Any other error passes as it is. */
export async function explainWriteError(path: string, work: Promise<void>, advice = ''): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new UndertoneError(`${path} could not be written: ${writeProblemOf(error)}.${advice}`);
  }
}

/** A byte order mark is for a file alone. */
export function save(path: string, text: string): Promise<void> {
  if (path === STANDARD_OUTPUT) return write(text.startsWith(FOR_EXCEL) ? text.slice(1) : text);
  return explainWriteError(path, replaceFile(path, text));
}

/** Each with its record beside it. */
export async function saveExports(files: readonly OutputFile<ExportKind>[], result: Exportable): Promise<void> {
  for (const { path, kind } of files) {
    const { bytes, record } = await exportAs(kind, result);
    const saving = replaceFiles(async (begin) => {
      await (await begin(path)).writeFile(bytes);
      if (record) await (await begin(recordPathOf(path))).writeFile(record);
    });
    await explainWriteError(path, saving);
  }
}
