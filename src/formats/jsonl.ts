import { InputError } from '../core/errors';
import { columnsNamed, type Row } from './rows';

/** The rows of a JSON Lines file. `name` is for messages. */
export function readJsonlRows(text: string, column: string, name: string): Row[] {
  const lines = text.split(/\r\n?|\n/).flatMap((typed, index) => {
    const fieldsJson = typed.trim();
    const place = `Line ${String(index + 1)} of ${name}`;
    return fieldsJson === '' ? [] : [{ place, fieldsJson, fields: parseRow(fieldsJson, place) }];
  });
  const columns = [...new Set(lines.flatMap(({ fields }) => Object.keys(fields)))];
  const keys = lines.length > 0 ? columnsNamed(column, columns, name) : [];

  return lines.map(({ place, fields, fieldsJson }, index) => {
    const key = keys.find((candidate) => Object.hasOwn(fields, candidate));
    return { row: index + 1, fields, fieldsJson, text: key === undefined ? '' : textOf(fields[key], key, place) };
  });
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
