import { listed, singleSpaced } from '../../base';
import { NO_GROUP } from './types';

const MAX_SPELLINGS_KEPT = 4;

export function keyOfGroup(typed: string): string {
  return singleSpaced(typed.normalize('NFKC'))
    .replace(/(?<=\p{L})\.$/u, '')
    .toLowerCase();
}

/** The group of a row that has a value in each grouping column. */
export function joinGroups(names: readonly string[]): string {
  return names.join(' / ');
}

/** The values of a column. Those that differ only in case, spacing or a closing full stop are one, by its first spelling. */
export class Groups {
  private readonly spellings = new Map<string, string[]>();

  get size(): number {
    return this.spellings.size;
  }

  get names(): string[] {
    return [...this.spellings.values()].map(([name = '']) => name);
  }

  get notices(): string[] {
    return [...this.spellings.values()].flatMap(([name = '', ...others]) => {
      const spellings = listed(others.map((other) => `“${other}”`));
      return others.length === 0 ? [] : [`${spellings} ${others.length === 1 ? 'is' : 'are'} counted as “${name}”.`];
    });
  }

  nameOf(cell: string): string {
    const typed = cell.trim().normalize() || NO_GROUP;
    const key = keyOfGroup(typed);
    const known = this.spellings.get(key) ?? [];
    if (!known.includes(typed) && known.length < MAX_SPELLINGS_KEPT) this.spellings.set(key, [...known, typed]);
    return known[0] ?? typed;
  }
}
