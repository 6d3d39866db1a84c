import { InputError } from '../core/errors';

/** One record of a table. */
export interface Row {
  /** From 1. Blank lines are not counted. */
  readonly row: number;
  readonly fields: Record<string, unknown>;
  /** The row as it was typed, which keeps big integers and the order of keys. */
  readonly fieldsJson: string;
  /** Empty where the column is null or missing. */
  readonly text: string;
}

const MAX_COLUMNS_LISTED = 20;

/** The columns that go by a name, an exact match first. `name` is the table's, for the message if there is none. */
export function columnsNamed(column: string, columns: readonly string[], name: string): string[] {
  const keys = columns.filter((key) => folded(key) === folded(column));
  if (keys.length === 0) throw missingColumn(column, columns, name);
  return keys.sort((a, b) => Number(b === column) - Number(a === column));
}

function folded(key: string): string {
  return key.trim().toLowerCase();
}

function missingColumn(column: string, columns: readonly string[], name: string): InputError {
  const listed = columns.slice(0, MAX_COLUMNS_LISTED).map((key) => JSON.stringify(key));
  if (columns.length > listed.length) listed.push(`and ${String(columns.length - listed.length)} more`);
  const present = columns.length === 0 ? 'Its rows are empty.' : `Its columns are ${listed.join(', ')}.`;
  return new InputError(`${name} has no column ${JSON.stringify(column)}. ${present}`);
}
