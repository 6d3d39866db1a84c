import type { Project } from '../../documents/project/project';
import { UNKNOWN } from './types';

const TITLE = /^(?:mrs?|ms|miss|dr|sir|lady|lord|madame?|monsieur|aunt|uncle|father|mother|captain|doctor)$/;

/**
 * The character that each name stands for. `names` are those of the tags and cues, once for each use. The writer's own
 * aliases come first. Otherwise names that differ in case are one, and so are "Mary" and "Mary Lennox", and "Holmes" and
 * "Mr. Holmes" if nobody else is a Holmes.
 */
export function castOf(names: readonly string[], characters: Project['characters']): Map<string, string> {
  const keyOf = (name: string) =>
    name
      .toLowerCase()
      .replace(/[.]/g, '')
      .replaceAll('’', "'")
      .replace(/^the (?=\S)/, '');
  const uses = new Map<string, { name: string; count: number }>();
  for (const name of names) {
    const known = uses.get(keyOf(name));
    uses.set(keyOf(name), { name: known?.name ?? name, count: (known?.count ?? 0) + 1 });
  }
  const chosen = new Map(
    [...characters].flatMap(([name, others]) => others.map((other) => [keyOf(other), name] as const)),
  );
  for (const name of characters.keys()) chosen.set(keyOf(name), name);

  const endings = new Map<string, number>();
  const lastWord = (key: string) => key.slice(key.lastIndexOf(' ') + 1);
  for (const key of uses.keys())
    if (key.includes(' ')) endings.set(lastWord(key), (endings.get(lastWord(key)) ?? 0) + 1);
  const isOwnName = (key: string) => /^\p{Lu}\p{Ll}/u.test(uses.get(key)?.name ?? '');
  const shortFormOf = (key: string) => {
    const [first = '', second] = key.split(' ');
    if (second === undefined || key.includes("'s ") || !isOwnName(key)) return key;
    if (isOwnName(first) && !TITLE.test(first)) return first;
    return isOwnName(lastWord(key)) && endings.get(lastWord(key)) === 1 && !key.startsWith('mrs ')
      ? lastWord(key)
      : key;
  };
  const characterOf = (name: string) => {
    const [key, short] = [keyOf(name), shortFormOf(keyOf(name))];
    return chosen.get(key) ?? chosen.get(short) ?? uses.get(short)?.name ?? UNKNOWN;
  };
  const all = new Set([...names, ...characters.keys(), ...[...characters.values()].flat()]);
  return new Map([...all].map((name) => [name, characterOf(name)]));
}
