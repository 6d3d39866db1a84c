import { posix } from 'node:path';
import { InputError } from '../../base';
import { isSameIntent } from '../../emotion/intents';
import { isWithin } from './paths';
import type { Disk, Project } from './project';
import { readProject, type FoundProject } from './project-file';

/** A book's project, with what the project files in its subfolders say. `paths` are its chapters. */
export async function withInnerProjects(
  disk: Disk,
  { folder, project }: FoundProject,
  paths: readonly string[],
): Promise<{ project: Project; innerFolders: string[]; notices: string[] }> {
  const subfolders = new Set<string>();
  for (const path of paths) for (let at = posix.dirname(path); at !== '.'; at = posix.dirname(at)) subfolders.add(at);
  const [innerFolders, notices]: [string[], string[]] = [[], []];
  for (const subfolder of [...subfolders].sort()) {
    try {
      const inner = await readProject(disk, posix.join(folder, subfolder));
      if (!inner) continue;
      const within = paths.filter((path) => isWithin(subfolder, path));
      project = merged(project, inner, subfolder, within);
      innerFolders.push(subfolder);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notices.push(`In the folder ${subfolder}: ${error.message}`);
    }
  }
  return { project, innerFolders, notices };
}

/** Where both speak of a name, the outer one counts. */
function merged(outer: Project, inner: Project, subfolder: string, paths: readonly string[]): Project {
  const rebased = (path: string) => posix.join(subfolder, path).normalize();
  const aliases = new Set([...outer.characters.values()].flat());
  const characters = new Map(outer.characters);
  for (const [name, others] of inner.characters) {
    const free = others.filter((alias) => !aliases.has(alias) && !outer.characters.has(alias));
    const character = [...outer.characters].find(([, each]) => each.includes(name))?.[0] ?? name;
    characters.set(character, [...(characters.get(character) ?? []), ...free]);
  }
  const intents = inner.intents.flatMap((intent) => {
    if (intent.file !== undefined) return { ...intent, file: rebased(intent.file) };
    const isShared = outer.intents.some((each) => isSameIntent(each, intent));
    return isShared ? [] : paths.map((file) => ({ ...intent, file: file.normalize() }));
  });
  return {
    ...outer,
    characters,
    intents: [...outer.intents, ...intents],
    ignore: new Map([...outer.ignore, ...[...inner.ignore].map(([path, texts]) => [rebased(path), texts] as const)]),
    dismissed: [...outer.dismissed, ...inner.dismissed],
  };
}
