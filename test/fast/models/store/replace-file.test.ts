import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { replaceFile, replaceFiles } from '../../../../src/models/store/replace-file';
import { folderWith } from '../../../support/run-cli';

/** The errors that the next renames fail with. The retrying library takes hold of `rename` as it loads. */
const refusals = vi.hoisted(() => {
  const [fs, codes] = [process.getBuiltinModule('node:fs'), []];
  const { rename } = fs;
  fs.rename = (from, to, done) =>
    codes.length > 0 ? done(Object.assign(new Error('held'), { code: codes.shift() })) : rename(from, to, done);
  return codes;
});

it('outlasts a virus scanner that holds the file', async () => {
  const path = join(folderWith({ a: 'old' }), 'a');
  refusals.push('EPERM', 'EBUSY', 'EACCES');
  await replaceFile(path, 'new');
  expect([readFileSync(path, 'utf8'), refusals]).toEqual(['new', []]);
});

it('changes no file until all are whole, and leaves nothing behind', async () => {
  const folder = folderWith({ a: 'old' });
  const attempt = replaceFiles(async (begin) => {
    await (await begin(join(folder, 'a'))).writeFile('new');
    await begin(join(folder, 'nowhere', 'b'));
  });
  await expect(attempt).rejects.toThrow('ENOENT');
  expect([readdirSync(folder), readFileSync(join(folder, 'a'), 'utf8')]).toEqual([['a'], 'old']);
});

it.skipIf(process.platform === 'win32')("writes through a link, and keeps the file's permissions", async () => {
  const folder = folderWith({ a: 'old' });
  const [path, link] = [join(folder, 'a'), join(folder, 'link')];
  chmodSync(path, 0o660);
  symlinkSync(path, link);
  await replaceFile(link, 'new', { mode: 0o600 });
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', 0o660]);
});
