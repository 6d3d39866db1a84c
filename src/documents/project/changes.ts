import { posix } from 'node:path';
import { isWithin } from './paths';
import type { Dismissal, Project } from './project';
import type { ProjectChange } from './project-file';

/** What makes `name` stand for `character`. It takes its own other names along, and leaves any list that it was in. */
export function aliasChanges(characters: Project['characters'], name: string, character: string): ProjectChange[] {
  const changes: ProjectChange[] = [...characters]
    .filter(([other, aliases]) => other !== character && other !== name && aliases.includes(name))
    .map(([other, aliases]) => [['characters', other], aliases.filter((alias) => alias !== name)]);
  if (name !== character && characters.has(name)) changes.push([['characters', name], undefined]);
  const aliases = new Set([...(characters.get(character) ?? []), name, ...(characters.get(name) ?? [])]);
  aliases.delete(character);
  return [...changes, [['characters', character], [...aliases]]];
}

const keyOf = ({ kind, character, emotion, change, quotes }: Dismissal) =>
  JSON.stringify([kind, character, emotion, change, quotes]);

/** What adds those of some dismissals that a project lacks. */
export function dismissChanges({ dismissed }: Project, added: readonly Dismissal[]): ProjectChange[] {
  const known = new Set(dismissed.map(keyOf));
  return added.filter((each) => !known.has(keyOf(each))).map((each) => [['dismissed', -1], each]);
}

/** What takes some dismissals out of a project. */
export function restoreChanges({ dismissed }: Project, removed: readonly Dismissal[]): ProjectChange[] {
  const unwanted = new Set(removed.map(keyOf));
  return entryRemovals('dismissed', dismissed, (each) => unwanted.has(keyOf(each)));
}

/** What keeps a project pointing at a file or folder that has moved. Both paths count from the project's folder. */
export function renameChanges(
  { chapters, intents, ignore, beliefs }: Project,
  from: string,
  to: string,
): ProjectChange[] {
  const moved = (path = '') => (isWithin(from, path) ? [movedPath(path, from, to)] : []);
  return [
    ...chapters.flatMap((entry, index) => moved(entry).map((path): ProjectChange => [['chapters', index], path])),
    ...Object.entries({ intents, beliefs }).flatMap(([list, entries]) =>
      entries.flatMap(({ file }, index) => moved(file).map((path): ProjectChange => [[list, index, 'file'], path])),
    ),
    ...[...ignore].flatMap(([file, texts]) =>
      moved(file).flatMap((path): ProjectChange[] => [
        [['ignore', path], texts],
        [['ignore', file], undefined],
      ]),
    ),
  ];
}

/** What takes out all that a project says of some files. */
export function removalChanges(
  { intents, ignore, beliefs }: Project,
  isGone: (path: string) => boolean,
): ProjectChange[] {
  return [
    ...Object.entries({ intents, beliefs }).flatMap(([list, entries]) =>
      entryRemovals<{ file?: string }>(list, entries, ({ file }) => file !== undefined && isGone(file)),
    ),
    ...[...ignore.keys()].filter(isGone).map((file): ProjectChange => [['ignore', file], undefined]),
  ];
}

/** The last goes first, so that the others keep their indices. */
export function entryRemovals<Entry>(
  list: string,
  entries: readonly Entry[],
  isGone: (entry: Entry) => boolean,
): ProjectChange[] {
  return entries
    .flatMap((entry, index): ProjectChange[] => (isGone(entry) ? [[[list, index], undefined]] : []))
    .reverse();
}

/** What gives another project all that this one says of a file or folder. `to` counts from the other's folder. */
export function arrivalChanges({ intents, ignore, beliefs }: Project, from: string, to: string): ProjectChange[] {
  return [
    ...Object.entries({ intents, beliefs }).flatMap(([list, entries]) =>
      entries.flatMap(({ file, ...entry }): ProjectChange[] =>
        file !== undefined && isWithin(from, file) ? [[[list, -1], { ...entry, file: movedPath(file, from, to) }]] : [],
      ),
    ),
    ...[...ignore]
      .filter(([file]) => isWithin(from, file))
      .map(([file, texts]): ProjectChange => [['ignore', movedPath(file, from, to)], texts]),
  ];
}

function movedPath(path: string, from: string, to: string): string {
  return posix.join(to, `.${path.slice(from.length)}`);
}
