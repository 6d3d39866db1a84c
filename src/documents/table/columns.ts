import { InputError } from '../../base';

const MAX_COLUMNS_LISTED = 20;
const MAX_LISTED_LENGTH = 60;

/** What is left of a header when its case, its spaces and what cannot be seen in it do not count. */
export function folded(title: string): string {
  return title
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .toLowerCase();
}

/** The columns that go by a name, an exact match first. `name` is the table's, for the message if there is none. */
export function columnsNamed(column: string, columns: readonly string[], name: string): string[] {
  const keys = columns.filter((key) => folded(key) === folded(column));
  if (keys.length === 0) throw missingColumn(column, columns, name);
  return keys.sort((a, b) => Number(b === column) - Number(a === column));
}

function missingColumn(column: string, columns: readonly string[], name: string): InputError {
  const listed = columns
    .slice(0, MAX_COLUMNS_LISTED)
    .map((key) => JSON.stringify(key.length > MAX_LISTED_LENGTH ? `${key.slice(0, MAX_LISTED_LENGTH)}…` : key));
  if (columns.length > listed.length) listed.push(`and ${columns.length - listed.length} more`);
  const present = columns.length === 0 ? 'It is empty.' : `Its columns are ${listed.join(', ')}.`;
  return new InputError(`${name} has no column ${JSON.stringify(column)}. ${present}`);
}
