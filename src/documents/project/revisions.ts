import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '../../base';
import { planBook, type BookFile, type BookPlan } from './chapters';
import { placesOf } from './former-places';
import { fieldsOf, git, objects, type Repository } from './git';
import { isWithin } from './paths';
import type { Disk, Entry } from './project';
import { PROJECT_FILE } from './project-file';

const MAX_LISTED = 100;

export interface NamedRevision {
  /** What Git knows it by. */
  readonly revision: string;
  readonly subject: string;
  /** Its tags and branches. */
  readonly names: string;
  readonly age: string;
}

/** A book on this machine. Its paths count from `folder`, which may lie above the repository, and have forward slashes. */
export interface SavedBook extends Repository, Pick<BookPlan, 'paths' | 'leftOut'> {
  /** The book's file or folder. */
  readonly target: string;
}

/** A book's history in the repository that holds its chapters. */
export class Revisions {
  private constructor(
    private readonly book: SavedBook,
    /** Its folder is the top, from which Git's paths count. */
    private readonly repository: Repository,
    /** The chapters' folder, as the book's paths and as Git's spell it. */
    private readonly common: { own: string; inGit: string },
    /** Where Git keeps its own files, which change with each commit. */
    readonly gitFolder: string,
  ) {}

  static async of(book: SavedBook): Promise<Revisions> {
    let own = posix.dirname(book.paths[0] ?? '');
    while (own !== '.' && !book.paths.every((path) => isWithin(own, path))) own = posix.dirname(own);
    const asked = ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--show-prefix'];
    const answer = await git({ ...book, folder: join(book.folder, own) }, asked);
    const [top = '', gitFolder = '', inGit = ''] = answer.toString().split('\n');
    return new Revisions(book, { folder: top, program: book.program }, { own, inGit }, gitFolder);
  }

  /** The latest commits that touch the book, under its present name or an earlier one. */
  async recent(): Promise<NamedRevision[]> {
    const places = [];
    for await (const place of this.places()) places.push(place);
    const asked = ['log', '--no-show-signature', `-${MAX_LISTED}`, '--format=%h%x00%s%x00%D%x00%cr', '--', ...places];
    return ((await git(this.repository, asked)).toString().match(/.+/g) ?? []).map((line) => {
      const [revision = '', subject = '', names = '', age = ''] = line.split('\0');
      return { revision, subject, names, age };
    });
  }

  /** The commit that a name such as HEAD stands for now. */
  async commitOf(revision: string): Promise<string> {
    const [commit] = await objects(this.repository, [`${revision.replace(/\s+/g, ' ')}^{commit}`]);
    if (!commit) throw new InputError(`Git knows no revision "${revision}".`);
    return commit.id;
  }

  /** The files that the book had at a revision, named as if it had been where it is now. */
  async filesAt(revision: string): Promise<BookFile[]> {
    const commit = await this.commitOf(revision);
    for await (const place of this.places()) {
      const blobs = await this.blobsAt(commit, place);
      if ([...blobs.keys()].some((path) => isWithin(place, path))) return this.filesIn(blobs, place);
    }
    throw new InputError(`At ${revision} there was no ${this.book.target || 'file in this folder'}.`);
  }

  private get place(): string {
    const path = this.inGit(this.book.target);
    return isWithin('.', path) ? path : '.';
  }

  private places(): AsyncGenerator<string> {
    const paths = this.book.paths.map((path) => this.inGit(path));
    return placesOf(this.repository, this.place, paths);
  }

  private inGit(path: string): string {
    return posix.join(this.common.inGit, posix.relative(`/${this.common.own}`, `/${path}`)).replace(/\/$/, '');
  }

  /** By path, the ids of the files at a place and of the project files above it. */
  private async blobsAt(commit: string, place: string): Promise<Map<string, string>> {
    const above = place.split('/').map((_, depth, names) => posix.join(...names.slice(0, depth), PROJECT_FILE));
    const lines = await fieldsOf(this.repository, ['ls-tree', '-r', '-z', commit, '--', place, ...above]);
    return new Map(
      lines.flatMap((line) => {
        const [, id, path] = /^100\d+ blob (\w+)\t(.*)$/s.exec(line) ?? [];
        return id === undefined || path === undefined ? [] : [[path, id] as const];
      }),
    );
  }

  /** What the draft leaves out, such as notes, was no chapter then either, unless the project listed it. */
  private async filesIn(blobs: ReadonlyMap<string, string>, place: string): Promise<BookFile[]> {
    const read = (paths: readonly string[]) =>
      objects(
        this.repository,
        paths.map((path) => blobs.get(path) ?? ''),
      );
    const plan = await planBook(
      diskOf([...blobs.keys()], async (path) => (await read([path]))[0]?.content),
      posix.join('/', place),
    );
    const files = plan.paths.flatMap((each) => {
      const then = posix.join(plan.folder, each).slice(1);
      const now = posix.join('/', this.place, posix.relative(`/${place}`, `/${then}`));
      const path = posix.join(this.common.own, posix.relative(`/${this.common.inGit}`, now));
      const stayedBehind = !isWithin(this.place, then) && existsSync(join(this.repository.folder, then));
      const isNoChapter = plan.project.chapters.length === 0 && (stayedBehind || this.book.leftOut.includes(path));
      return isNoChapter ? [] : { then, path };
    });
    const contents = await read(files.map(({ then }) => then));
    return files.map(({ path }, index) => ({ path, content: contents[index]?.content ?? '' }));
  }
}

/** A disk that holds some files, whose paths count from its root. */
function diskOf(files: readonly string[], read: Disk['read']): Disk {
  const folders = new Map<string, Map<string, Entry>>();
  for (const file of files) {
    for (let path = `/${file}`; path !== '/'; path = posix.dirname(path)) {
      const entries = folders.get(posix.dirname(path)) ?? new Map<string, Entry>();
      folders.set(
        posix.dirname(path),
        entries.set(path, { name: posix.basename(path), isFolder: path !== `/${file}` }),
      );
    }
  }
  return {
    read: async (path) => (folders.get(posix.dirname(path))?.has(path) ? read(path.slice(1)) : undefined),
    list: (path) => Promise.resolve(folders.has(path) ? [...(folders.get(path)?.values() ?? [])] : undefined),
  };
}
