import { InputError } from '../core/errors';

export interface JsonlRow {
  /** From 1. Blank lines are not counted. */
  readonly row: number;
  readonly fields: Record<string, unknown>;
  /** The row as it was typed, which keeps big integers and the order of keys. */
  readonly fieldsJson: string;
  /** Empty where the column is null or missing. */
  readonly text: string;
}

const MAX_COLUMNS_LISTED = 20;

/** The rows of a JSON Lines file. `name` is for messages. */
export function readJsonlRows(text: string, column: string, name: string): JsonlRow[] {
  const lines = text.split(/\r\n?|\n/).flatMap((typed, index) => {
    const fieldsJson = typed.trim();
    const place = `Line ${String(index + 1)} of ${name}`;
    return fieldsJson === '' ? [] : [{ place, fieldsJson, fields: parseRow(fieldsJson, place) }];
  });
  const columns = [...new Set(lines.flatMap(({ fields }) => Object.keys(fields)))];
  const keys = columns.includes(column) ? [column] : [];
  keys.push(...columns.filter((key) => key !== column && folded(key) === folded(column)));
  if (keys.length === 0 && lines.length > 0) throw missingColumn(column, columns, name);

  return lines.map(({ place, fields, fieldsJson }, index) => {
    const key = keys.find((candidate) => Object.hasOwn(fields, candidate));
    return { row: index + 1, fields, fieldsJson, text: key === undefined ? '' : textOf(fields[key], key, place) };
  });
}

function folded(key: string): string {
  return key.trim().toLowerCase();
}

function parseRow(json: string, place: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    // The parser's own message quotes the text.
    throw new InputError(`${place} is not valid JSON. Each line must hold one whole object.`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError(`${place} is not a JSON object. Each line must hold one whole object.`);
  }
  return value as Record<string, unknown>;
}

function textOf(value: unknown, key: string, place: string): string {
  if (value === null) return '';
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw new InputError(
    `${place} has ${Array.isArray(value) ? 'a list' : 'an object'} in ${JSON.stringify(key)}, not text.`,
  );
}

function missingColumn(column: string, columns: readonly string[], name: string): InputError {
  const listed = columns.slice(0, MAX_COLUMNS_LISTED).map((key) => JSON.stringify(key));
  if (columns.length > listed.length) listed.push(`and ${String(columns.length - listed.length)} more`);
  const present = columns.length === 0 ? 'Its rows are empty.' : `Its columns are ${listed.join(', ')}.`;
  return new InputError(`${name} has no column ${JSON.stringify(column)}. ${present}`);
}
