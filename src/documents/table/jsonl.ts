import { grouped, InputError } from '../../base';
import { checkNesting } from '../json-nesting';
import { columnsNamed } from './columns';
import { MAX_ROW_LENGTH, type Row, type RowSource } from './rows';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const MAX_COLUMNS = 16_384;

/** The rows of a JSON Lines file. A row may spell a key in another case than the others, or lack it. */
export async function openJsonl(pieces: () => AsyncIterable<string>, name: string): Promise<RowSource> {
  async function* records() {
    let [row, line] = [0, 0];
    for await (const typed of linesIn(pieces(), name)) {
      line++;
      const fieldsJson = typed.trim();
      if (fieldsJson !== '')
        yield { row: ++row, line, fieldsJson, fields: parseRow(fieldsJson, `Line ${line} of ${name}`) };
    }
  }
  /** For each key, the complaint about the first line where it holds no text. */
  const keys = new Map<string, string | undefined>();
  let count = 0;
  for await (const { line, fields } of records()) {
    count++;
    for (const [key, value] of Object.entries(fields)) {
      const kind =
        typeof value === 'object' && value !== null ? (Array.isArray(value) ? 'a list' : 'an object') : undefined;
      keys.set(
        key,
        keys.get(key) ?? (kind && `Line ${line} of ${name} has ${kind} in ${JSON.stringify(key)}, not text.`),
      );
    }
    if (keys.size > MAX_COLUMNS) throw new InputError(`${name} has more than ${grouped(MAX_COLUMNS)} different keys.`);
  }
  const columns = [...keys.keys()];
  return {
    name,
    columns,
    count,
    column(wanted) {
      const named = count > 0 ? columnsNamed(wanted, columns, name) : [];
      const complaint = named.map((key) => keys.get(key)).find(Boolean);
      if (complaint) throw new InputError(complaint);
      return ({ cells }) => cells.get(named.find((key) => cells.has(key)) ?? wanted) ?? '';
    },
    async *rows(): AsyncGenerator<Row> {
      for await (const { fields, ...row } of records()) yield { ...row, cells: cellsOf(fields, row.fieldsJson) };
    },
  };
}

async function* linesIn(pieces: AsyncIterable<string>, name: string): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of pieces) {
    // A return at the very end may be half of a line end.
    const lines = (rest + piece).split(/\r\n|\r(?!$)|\n/);
    rest = lines.pop() ?? '';
    if ([...lines, rest].some(({ length }) => length > MAX_ROW_LENGTH))
      throw new InputError(
        `${name} has a line of more than ${grouped(MAX_ROW_LENGTH)} characters. Each line must hold one row.`,
      );
    yield* lines;
  }
  yield rest;
}

function parseRow(json: string, place: string): Record<string, unknown> {
  checkNesting(json, place);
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

function cellsOf(fields: Record<string, unknown>, json: string): Map<string, string> {
  // Quoting every number keeps it as typed.
  const typed = JSON.parse(
    json.replace(STRING_OR_NUMBER, (token) => (token.startsWith('"') ? token : `"${token}"`)),
  ) as Record<string, unknown>;
  return new Map(
    Object.entries(fields).map(([key, value]) => [
      key,
      typeof typed[key] === 'string' ? typed[key] : value === null ? '' : JSON.stringify(value),
    ]),
  );
}
