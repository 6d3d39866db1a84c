import { execFile } from 'node:child_process';
import { codeOf, InputError } from '../../base';

const MAX_BYTES = 200e6;

export interface Repository {
  /** Any folder in it, on this machine. */
  readonly folder: string;
  /** Git's path. By default it is sought on PATH. */
  readonly program?: string;
}

/** Runs Git in a folder. It only reads, and never fetches what a partial clone lacks. */
export function git(
  { folder, program = 'git' }: Repository,
  parameters: readonly string[],
  input = '',
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, LC_ALL: 'C', GIT_NO_LAZY_FETCH: '1', GIT_LITERAL_PATHSPECS: '1' };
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

/** The fields of a command's output, for one that is given `-z`. */
export async function fieldsOf(repository: Repository, parameters: readonly string[]): Promise<string[]> {
  return (await git(repository, parameters)).toString().split('\0').slice(0, -1);
}

/** Names go in on standard input, where none can be taken for an option. */
export async function objects(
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
