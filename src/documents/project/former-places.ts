import { posix } from 'node:path';
import { groupBy, highest } from '../../base';
import { fieldsOf, git, type Repository } from './git';
import { isWithin } from './paths';

const MAX_MOVES = 20;
/** A chapter may be much rewritten in the commit that moves it. */
const RENAMES = ['-r', '-z', '--find-renames=30%', '--diff-filter=R', '--name-status'];

type Move = readonly [from: string, to: string];

/** A file or folder, and then each place that it was moved from, the latest first. `paths` are its files. All count from the top. */
export async function* placesOf(
  repository: Repository,
  start: string,
  paths: readonly string[],
): AsyncGenerator<string> {
  let [place, until]: [string | undefined, string] = [start, 'HEAD'];
  for (let count = 0; place !== undefined && count < MAX_MOVES; count++) {
    yield place;
    if (place === '.') return;
    const commits = await git(repository, ['rev-list', until, '--', place]);
    const first: string | undefined = commits.toString().match(/.+/g)?.at(-1);
    const moves: Move[] =
      first === undefined
        ? await uncommittedMoves(repository, place, paths)
        : pairsOf(await fieldsOf(repository, ['diff-tree', '--no-commit-id', ...RENAMES, first]));
    [place, until] = [originOf(place, moves), first === undefined ? until : `${first}^`];
  }
}

/** Those that Git was told of, and files that are gone from one folder and stand under the same names in another. */
async function uncommittedMoves(repository: Repository, place: string, paths: readonly string[]): Promise<Move[]> {
  const staged = pairsOf(await fieldsOf(repository, ['diff-index', '--cached', ...RENAMES, 'HEAD']));
  const gone = groupBy(await fieldsOf(repository, ['ls-files', '-z', '--deleted']), (path) => posix.basename(path));
  const plain = paths.flatMap((to) => (gone.get(posix.basename(to)) ?? []).map((from): Move => [from, to]));
  return staged.some(([, to]) => isWithin(place, to)) ? staged : plain;
}

/** Git gives a status, an old path and a new one. */
function pairsOf(fields: readonly string[]): Move[] {
  return fields.flatMap((from, at): Move[] => (at % 3 === 1 ? [[from, fields[at + 1] ?? '']] : []));
}

/** Where most of what came to a place was before. */
function originOf(place: string, moves: readonly Move[]): string | undefined {
  const depthOf = (path: string) => path.split('/').length;
  const origins = moves
    .filter(([, to]) => isWithin(place, to))
    .map(([from, to]) => posix.join(from, ...Array<string>(depthOf(to) - depthOf(place)).fill('..')))
    .map((origin) => (isWithin('.', origin) ? origin : '.'));
  return highest([...groupBy(origins, String)], 1, ([, votes]) => votes.length)[0]?.[0];
}
