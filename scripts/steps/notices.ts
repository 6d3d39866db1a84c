import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from './paths';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(?:licen[cs]e|notice|copying)(?:[.-]|$)/i;

/** The licences of the packages that `inputs` come from. Bundling drops them, and they require to be passed on. */
export async function noticesFor(inputs: readonly string[]): Promise<string> {
  const folders = new Set(
    inputs.flatMap((input) => PACKAGE_FOLDER.exec(input.replace(/^\(disabled\):/, ''))?.[0] ?? []),
  );
  const notices = await Promise.all([...folders].sort().map((folder) => noticeOf(join(ROOT, folder))));
  return notices.join('\n\n');
}

async function noticeOf(folder: string): Promise<string> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  const about = JSON.parse(await read('package.json')) as { name: string; version: string; license?: string };
  const files = (await readdir(folder, { withFileTypes: true })).filter((f) => f.isFile() && LEGAL_FILE.test(f.name));
  const texts = await Promise.all(files.map((file) => read(file.name)));
  return [`===== ${about.name} ${about.version} (${about.license ?? 'see below'})`, ...texts].join('\n\n');
}
