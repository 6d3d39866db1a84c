import { execFile } from 'node:child_process';
import { posix } from 'node:path';
import { codeOf, InputError } from '../../base';
import { planBook, type BookFile } from './chapters';
import type { Disk, Entry } from './project';

const MAX_BYTES = 200e6;
const MAX_LISTED = 100;

export interface NamedRevision {
  /** What Git knows it by. */
  readonly revision: string;
  readonly subject: string;
  /** Its tags and branches. */
  readonly names: string;
  readonly age: string;
}

export interface Repository {
  /** Any folder in it, on this machine. */
  readonly folder: string;
  /** Git's path. By default it is sought on PATH. */
  readonly program?: string;
}

/** Runs Git in a folder. It only reads, and never fetches what a partial clone lacks. */
function git({ folder, program = 'git' }: Repository, parameters: readonly string[], input = ''): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, LC_ALL: 'C', GIT_NO_LAZY_FETCH: '1' };
    const child = execFile(
      program,
      ['-C', folder, ...parameters],
      { encoding: 'buffer', maxBuffer: MAX_BYTES, env },
      (error, output, complaint) => {
        const said =
          complaint
            .toString()
            .split('\n', 1)[0]
            ?.replace(/^fatal: /, '') ?? '';
        if (!error) resolve(output);
        else if (codeOf(error) === 'ENOENT')
          reject(
            new InputError(
              'Comparing with a revision needs Git, which was not found. Install it, or add its folder to PATH.',
            ),
          );
        else if (said.startsWith('not a git repository'))
          reject(new InputError('The book is not in a Git repository.'));
        else reject(new InputError(`Git could not read the book: ${said || error.message}`));
      },
    );
    child.stdin?.on('error', () => undefined).end(input);
  });
}

/** The latest commits that touch a folder. */
export async function recentRevisions(repository: Repository): Promise<NamedRevision[]> {
  const log = await git(repository, [
    'log',
    '--no-show-signature',
    `-${MAX_LISTED}`,
    '--format=%h%x00%s%x00%D%x00%cr',
    '--',
    '.',
  ]);
  return (log.toString().match(/.+/g) ?? []).map((line) => {
    const [revision = '', subject = '', names = '', age = ''] = line.split('\0');
    return { revision, subject, names, age };
  });
}

/**
 * The files that a book had at a revision. `target` counts from the `folder`, with forward slashes.
 * What the draft has `leftOut`, such as notes, was no chapter then either, unless the project listed it.
 */
export async function filesAt(
  repository: Repository,
  target: string,
  revision: string,
  leftOut: readonly string[] = [],
): Promise<BookFile[]> {
  const [commit] = await objects(repository, [`${revision.replace(/\s+/g, ' ')}^{commit}`]);
  if (!commit) throw new InputError(`Git knows no revision "${revision}".`);
  const blobs = new Map<string, string>();
  const folders = new Map<string, Map<string, Entry>>();
  for (const line of (await git(repository, ['ls-tree', '-r', '-z', commit.id])).toString().split('\0')) {
    const [, id, name] = /^100\d+ blob (\w+)\t(.*)$/s.exec(line) ?? [];
    if (id === undefined || name === undefined) continue;
    blobs.set(`/${name}`, id);
    for (let path = `/${name}`; path !== '/'; path = posix.dirname(path)) {
      const entries = folders.get(posix.dirname(path)) ?? new Map<string, Entry>();
      folders.set(
        posix.dirname(path),
        entries.set(path, { name: posix.basename(path), isFolder: path !== `/${name}` }),
      );
    }
  }
  const disk: Disk = {
    read: async (path) =>
      blobs.has(path) ? (await objects(repository, [blobs.get(path) ?? '']))[0]?.content : undefined,
    list: (path) => Promise.resolve(folders.has(path) ? [...(folders.get(path)?.values() ?? [])] : undefined),
  };
  const root = posix.join('/', target);
  if (!blobs.has(root) && !folders.has(root))
    throw new InputError(`At ${revision} there was no ${target || 'file in this folder'}.`);
  const plan = await planBook(disk, root);
  const paths = plan.paths
    .map((path) => posix.join(plan.folder, path))
    .filter((path) => plan.project.chapters.length > 0 || !leftOut.includes(path.slice(1)));
  const contents = await objects(
    repository,
    paths.map((path) => blobs.get(path) ?? ''),
  );
  return paths.map((path, index) => ({ path: path.slice(1), content: contents[index]?.content ?? '' }));
}

/** Names go in on standard input, where none can be taken for an option. */
async function objects(
  repository: Repository,
  names: readonly string[],
): Promise<({ id: string; content: Buffer } | undefined)[]> {
  const output = await git(repository, ['cat-file', '--batch'], names.map((name) => `${name}\n`).join(''));
  let at = 0;
  return names.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const [, id, size] = /^(\w+) \w+ (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
    at = id === undefined ? start : start + Number(size) + 1;
    return id === undefined ? undefined : { id, content: output.subarray(start, at - 1) };
  });
}
