import { NO_GROUP } from './types';

const MAX_SPELLINGS_KEPT = 4;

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
      const listed = new Intl.ListFormat('en-GB').format(others.map((other) => `“${other}”`));
      return others.length === 0 ? [] : [`${listed} ${others.length === 1 ? 'is' : 'are'} counted as “${name}”.`];
    });
  }

  nameOf(cell: string): string {
    const typed = cell.trim().normalize() || NO_GROUP;
    const key = typed
      .normalize('NFKC')
      .replace(/\s+/g, ' ')
      .replace(/(?<=\p{L})\.$/u, '')
      .toLowerCase();
    const known = this.spellings.get(key) ?? [];
    if (!known.includes(typed) && known.length < MAX_SPELLINGS_KEPT) this.spellings.set(key, [...known, typed]);
    return known[0] ?? typed;
  }
}
