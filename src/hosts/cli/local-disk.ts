import { readdir, readFile, stat } from 'node:fs/promises';
import { isAbsolute, join, parse, posix, resolve, sep } from 'node:path';
import { codeOf } from '../../base';
import { NO_PROJECT, rulesFor, type Disk, type FileRules } from '../../documents/project/project';
import { findProject } from '../../documents/project/project-file';
import { unreadable } from './input';

/** As a `Disk` wants it. On Windows the drive or the share is the first name, as in /C:/Users and /\\server\share/book. */
export function diskPathOf(path: string): string {
  const whole = resolve(path);
  if (sep === '/') return whole;
  const { root } = parse(whole);
  return posix.join('/', root.replace(/\\$/, ''), whole.slice(root.length).replaceAll(sep, '/'));
}

export function systemPathOf(path: string): string {
  return sep === '/' ? path : resolve(`${path.slice(1)}/`);
}

/** Windows has nothing above its drives and shares, and would take such a name from the current folder. */
const isOnNoDisk = (path: string) => sep !== '/' && !isAbsolute(`${path.slice(1)}/`);

const absentAs = (path: string) => (error: unknown) => {
  if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(codeOf(error) ?? '')) return undefined;
  throw unreadable(systemPathOf(path), error);
};

export const LOCAL_DISK: Disk = {
  read: async (path) => (isOnNoDisk(path) ? undefined : readFile(systemPathOf(path)).catch(absentAs(path))),
  async list(path) {
    const folder = systemPathOf(path);
    const entries = await readdir(folder, { withFileTypes: true }).catch(absentAs(path));
    // A link to a folder may lead in a circle, so only links to files are followed.
    const listed = entries?.map(async (entry) => {
      const isFile = entry.isSymbolicLink()
        ? (await stat(join(folder, entry.name)).catch(() => undefined))?.isFile()
        : entry.isFile();
      return isFile || entry.isDirectory() ? [{ name: entry.name, isFolder: !isFile }] : [];
    });
    return listed && (await Promise.all(listed)).flat();
  },
};

/** What a file's project says of it. Standard input has none. */
export async function rulesOf(file: string): Promise<FileRules> {
  const path = diskPathOf(file);
  const found = file === '-' ? undefined : await findProject(LOCAL_DISK, posix.dirname(path));
  return rulesFor(found?.project ?? NO_PROJECT, posix.relative(found?.folder ?? '/', path));
}
