/** Which project file is a book's own, and how one is made from a file that several books share. */
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { removalChanges, renameChanges } from './changes';
import { isWithin } from './paths';
import type { Project } from './project';
import { editProject, parseProject } from './project-file';

const PART_OF_A_BOOK = /^[\d\W_]*(?:chapters?|parts?|acts?|scenes?|manuscript|text|src)(?![a-z])/i;

/** The folder of the book that has chapters in `folder`: that one, unless its name is such as "chapters" or "part-2". */
export function bookFolderOf(folder: string, top: string): string {
  const isPart = folder.length > top.length && PART_OF_A_BOOK.test(posix.basename(folder));
  return isPart ? bookFolderOf(posix.dirname(folder), top) : folder;
}

/** Whether a project's list of chapters reaches into a folder below its own. */
export function listsChaptersIn({ chapters }: Project, folder: string): boolean {
  return chapters.some((entry) => {
    const { base } = picomatch.scan(entry);
    return isWithin(folder, base) || isWithin(base, folder);
  });
}

/**
 * The text of a project file for a folder, and what is left of the one above it. What is about the folder's files moves,
 * and what is about every file is in both.
 */
export function splitProject(text: string, folder: string): { own: string; rest: string } {
  const shared = parseProject(text);
  const kept = editProject(text, [
    ...removalChanges(shared, (path) => !isWithin(folder, path)),
    [['title'], undefined],
    [['chapters'], undefined],
  ]);
  return {
    own: editProject(kept, renameChanges(parseProject(kept), folder, '')),
    rest: editProject(
      text,
      removalChanges(shared, (path) => isWithin(folder, path)),
    ),
  };
}
