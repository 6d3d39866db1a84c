import type { Project } from '../core/project';
import type { ProjectChange } from './project-file';

/** What keeps a project pointing at a file or folder that has moved. Both paths count from the project's folder. */
export function renameChanges(
  { chapters, intents, ignore, beliefs }: Project,
  from: string,
  to: string,
): ProjectChange[] {
  const moved = (path = '') => (`${path}/`.startsWith(`${from}/`) ? [to + path.slice(from.length)] : []);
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
