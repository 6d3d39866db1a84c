import { expect, it, vi } from 'vitest';
import { planBook } from '../../../../src/documents/project/chapters';
import { diskPathOf, LOCAL_DISK, systemPathOf } from '../../../../src/hosts/cli/local-disk';

const disk = vi.hoisted(() => ({ asked: [], files: new Map() }));

vi.mock('node:path', async (original) => {
  const { win32 } = await original();
  return { ...win32, default: win32 };
});
vi.mock('node:fs/promises', () => {
  const absent = () => Promise.reject(Object.assign(new Error('absent'), { code: 'ENOENT' }));
  return {
    readFile: async (path) => (disk.asked.push(path), disk.files.get(path) ?? absent()),
    readdir: async (path) =>
      disk.files.has(`${path}\\one.md`)
        ? [{ name: 'one.md', isSymbolicLink: () => false, isFile: () => true }]
        : absent(),
  };
});

const [SHARE, DRIVE] = ['\\\\server\\share\\', 'D:\\'];

it.each([SHARE, DRIVE, `${SHARE}a book\\one.md`, `${DRIVE}book`, '\\\\wsl.localhost\\Ubuntu\\home', '\\\\?\\C:\\book'])(
  'gives %s back as it was',
  (path) => expect(systemPathOf(diskPathOf(path))).toBe(path),
);

it.each([SHARE, DRIVE])('finds a book on %s, and seeks its project file there alone', async (root) => {
  Object.assign(disk, { asked: [], files: new Map([[`${root}book\\one.md`, Buffer.from('Fine.')]]) });
  const { title, folder, paths } = await planBook(LOCAL_DISK, diskPathOf(`${root}book`.replaceAll('\\', '/')));
  expect([title, systemPathOf(`${folder}/${paths[0]}`)]).toEqual(['book', `${root}book\\one.md`]);
  expect(disk.asked).toEqual([`${root}book\\undertone.json`, `${root}undertone.json`]);
});
