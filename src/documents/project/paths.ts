import { posix } from 'node:path';

/** Whether a path is a folder itself, or lies in it. Both are absolute, or both count from the same place. */
export function isWithin(folder: string, path: string): boolean {
  const [outer, inner] = [posix.join(folder, '.', '/'), posix.join(path, '.', '/')];
  return outer === './' ? !inner.startsWith('../') : inner.startsWith(outer);
}
