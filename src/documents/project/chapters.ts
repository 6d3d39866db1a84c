import { posix } from 'node:path';
import picomatch from 'picomatch';
import { counted, groupBy, grouped, InputError } from '../../base';
import { formatOfName, PROSE_NAMES } from '../kinds';
import { isOwnPage } from '../own-page';
import { describeUnread, refuseByName, unreadKindOf } from '../unread-kinds';
import { withInnerProjects } from './inner-projects';
import { inNaturalOrder } from './natural-order';
import { NO_PROJECT, type Disk, type Project } from './project';
import { describeUnknownField, findProject, PROJECT_FILE } from './project-file';

/** Which files make a book, and in what order. */
export interface BookPlan {
  readonly title: string;
  /** Of the project file, or else of the book. `paths` count from it. */
  readonly folder: string;
  readonly project: Project;
  /** The subfolders whose own project files are part of `project`, each before those within it. */
  readonly innerFolders: readonly string[];
  readonly paths: readonly string[];
  /** The prose files that the project's list of chapters passes over. */
  readonly leftOut: readonly string[];
  readonly notices: readonly string[];
}

const MAX_FILES = 2000;
const MAX_FOLDERS = 2000;
/** Of the files that a notice is about. */
const MAX_NAMED = 5;
/** Hidden files, Word's lock files, and what a repository has beside its prose. */
const NO_CHAPTER = /^(?:\.|~\$|node_modules$|(?:readme|licen[cs]e|changelog|contributing|todo)(?:\.\w+)?$)/i;

/** `target` is a file or a folder. */
export async function planBook(disk: Disk, target: string): Promise<BookPlan> {
  const isFolder = (await disk.list(target)) !== undefined;
  const own = isFolder ? target : posix.dirname(target);
  const { folder, project } = (await findProject(disk, own)) ?? { folder: own, project: NO_PROJECT };
  const name = posix.basename(target);
  const slips = project.unknownFields?.map(describeUnknownField) ?? [];
  if (!isFolder) {
    const paths = [posix.relative(folder, target)];
    return { title: name, folder, project, innerFolders: [], paths, leftOut: [], notices: slips };
  }

  refuseByName(name);
  const all = (await filesUnder(disk, target, { files: 0, folders: 0 })).map((path) => posix.relative(folder, path));
  const found = all.filter((path) => !unreadKindOf(path));
  const matches = project.chapters.map((entry) => {
    const isMatch = picomatch(entry);
    return all.filter((path) => `${path.normalize()}/`.startsWith(posix.join(entry, '/')) || isMatch(path.normalize()));
  });
  const wanted = new Set(matches.flat());
  const listed = [...wanted].filter((path) => !unreadKindOf(path));
  const unread = await unreadAmong(disk, folder, listed.length > 0 ? [...wanted] : all);
  const missing = project.chapters.filter((_, index) => target === folder && matches[index]?.length === 0);
  const named = new Set([...project.intents.flatMap(({ file }) => file ?? []), ...project.ignore.keys()]);
  const inTarget = (path: string) => posix.join(folder, path).startsWith(posix.join(target, '/')) && formatOfName(path);
  const strays = [...named].filter((path) => inTarget(path) && !found.some((each) => each.normalize() === path));
  if (found.length === 0) throw new InputError([`${name} holds no ${PROSE_NAMES} file.`, ...unread].join(' '));
  const paths = listed.length > 0 ? listed : found;
  const whole = await withInnerProjects(disk, { folder, project }, paths);
  return {
    title: (target === folder ? project.title : undefined) ?? name,
    folder,
    project: whole.project,
    innerFolders: whole.innerFolders,
    paths,
    leftOut: listed.length > 0 ? found.filter((path) => !listed.includes(path)) : [],
    notices: [
      ...slips,
      ...whole.notices,
      ...unread.map((refusal) => `Left out: ${refusal}`),
      ...missing.map((entry) => `${PROJECT_FILE} lists the chapter "${entry}", which is not there.`),
      ...strays.map((path) => `${PROJECT_FILE} has intents or ignored sentences for "${path}", which is not there.`),
    ],
  };
}

/** A refusal for each kind of file that is not read. A chapter's copy in another format, and a report, are no loss. */
async function unreadAmong(disk: Disk, folder: string, paths: readonly string[]): Promise<string[]> {
  const stemOf = (path: string) => path.replace(/\.\w+$/, '');
  const read = new Set(paths.filter((path) => !unreadKindOf(path)).map(stemOf));
  const lost: string[] = [];
  for (const path of paths.filter((each) => !read.has(stemOf(each)))) {
    const isChecked = /\.html$/i.test(path) && lost.length < MAX_NAMED;
    const bytes = isChecked ? await disk.read(posix.join(folder, path)) : undefined;
    if (!bytes || !isOwnPage(Buffer.from(bytes).toString())) lost.push(path);
  }
  return [...groupBy(lost, unreadKindOf)].flatMap(([kind, [first = '', ...others]]) => {
    const rest = others.length > MAX_NAMED ? counted(others.length, 'more file') : others.join(', ');
    return kind ? describeUnread(kind, first) + (rest && ` The same goes for ${rest}.`) : [];
  });
}

/** Those that hold prose, whether or not it can be read. */
async function filesUnder(disk: Disk, folder: string, seen: { files: number; folders: number }): Promise<string[]> {
  const paths: string[] = [];
  for (const { name, isFolder } of inNaturalOrder((await disk.list(folder)) ?? [])) {
    const path = posix.join(folder, name);
    if (NO_CHAPTER.test(name)) continue;
    if (unreadKindOf(name)) paths.push(path);
    if (unreadKindOf(name) || !(isFolder || formatOfName(name))) continue;
    if (isFolder ? ++seen.folders > MAX_FOLDERS : ++seen.files > MAX_FILES)
      throw new InputError(
        `The folder has over ${grouped(MAX_FILES)} files or folders. Choose the one that holds the chapters.`,
      );
    paths.push(...(isFolder ? await filesUnder(disk, path, seen) : [path]));
  }
  return paths;
}

/** A file of a book, as it is on disk or in an editor. */
export interface BookFile {
  /** From the project's folder, or else the book's. */
  readonly path: string;
  readonly content: Uint8Array | string;
}
