import type { Project } from '../core/project';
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
