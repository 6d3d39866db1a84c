import { grouped, InputError } from '../../base';
import { checkNesting } from '../json-nesting';
import { columnsNamed, folded } from './columns';
import type { Row, RowSource } from './rows';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const STRING_OR_NON_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity/g;
const MAX_COLUMNS = 16_384;
/** Values that lie further down, or later in a list, have no path. */
const MAX_PATH_LENGTH = 300;
const MAX_ITEMS = 100;
const MAX_PATHS_LISTED = 5;

/** One row, as JSON on one line. */
export interface JsonRecord {
  readonly line: number;
  readonly json: string;
}

type Fields = Record<string, unknown>;

/** Rows of JSON. A row may spell a key in another case than the others, or lack it. */
export async function openJson(
  records: () => AsyncIterable<JsonRecord> | Iterable<JsonRecord>,
  name: string,
): Promise<RowSource> {
  const [keys, paths] = [new Set<string>(), new Set<string>()];
  /** For a key or a path, the complaint about the first line where it holds no text. */
  const complaints = new Map<string, string>();
  let count = 0;
  for await (const { line, json } of records()) {
    count++;
    const fields = parseRow(withNulls(json), `Line ${line} of ${name}`);
    for (const key of Object.keys(fields)) keys.add(key);
    if (keys.size > MAX_COLUMNS) throw new InputError(`${name} has more than ${grouped(MAX_COLUMNS)} different keys.`);
    walk(fields, '', (path, value) => {
      if (!keys.has(path) && paths.size + complaints.size >= MAX_COLUMNS) return;
      if (!isContainer(value)) paths.add(path);
      else if (!complaints.has(path))
        complaints.set(
          path,
          `Line ${line} of ${name} has ${Array.isArray(value) ? 'a list' : 'an object'} in ${JSON.stringify(path)}, not text.`,
        );
    });
  }
  return {
    name,
    columns: [...keys],
    paths: [...paths].filter((path) => !complaints.has(path)),
    count,
    notices: [],
    column(wanted) {
      const named = count > 0 ? keysNamed(wanted, [...new Set([...keys, ...paths])], complaints, name) : [];
      return ({ cells, nested }) =>
        named.map((key) => cells.get(key) ?? nested?.get(key)).find((cell) => cell !== undefined) ?? '';
    },
    async *rows(): AsyncGenerator<Row> {
      let row = 0;
      for await (const { line, json: typed } of records()) {
        const json = withNulls(typed);
        yield { row: ++row, line, fieldsJson: json, ...cellsOf(parseRow(json, `Line ${line} of ${name}`), json) };
      }
    },
  };
}

/** `answers[0].text` is `answers.0.text`, and so is `text` if no other path ends in it. */
function keysNamed(wanted: string, known: readonly string[], complaints: Map<string, string>, name: string): string[] {
  const matching = (path: string) => known.filter((key) => folded(key) === folded(path));
  const path = matching(wanted).length > 0 ? wanted : wanted.replace(/\[(\d+)\]/g, '.$1');
  const listed = (some: readonly string[]) =>
    some
      .slice(0, MAX_PATHS_LISTED)
      .map((key) => JSON.stringify(key))
      .join(', ');
  const complain = (key: string) => {
    const found = [...complaints].find(([each]) => folded(each) === folded(key));
    if (!found) return;
    const inside = known.filter((each) => each.startsWith(`${found[0]}.`));
    throw new InputError(`${found[1]}${inside.length > 0 ? ` Name a value in it, such as ${listed(inside)}.` : ''}`);
  };
  complain(path);
  const ending = matching(path).length > 0 ? [] : known.filter((key) => folded(key).endsWith(`.${folded(path)}`));
  if (new Set(ending.map(folded)).size > 1)
    throw new InputError(`${name} has ${JSON.stringify(wanted)} in several places. Name one: ${listed(ending)}.`);
  const [full = path] = ending;
  complain(full);
  return columnsNamed(full, known, name);
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Visits every value with its path, a container before what it holds. */
function walk(container: object, prefix: string, visit: (path: string, value: unknown) => void): void {
  const entries = Object.entries(Array.isArray(container) ? container.slice(0, MAX_ITEMS) : container);
  for (const [key, value] of entries) {
    const path = prefix + key;
    if (prefix !== '' && path.length > MAX_PATH_LENGTH) continue;
    visit(path, value);
    if (isContainer(value)) walk(value, `${path}.`, visit);
  }
}

/** Python writes a missing value as NaN, which JSON does not have. */
function withNulls(json: string): string {
  return json.replace(STRING_OR_NON_NUMBER, (token) => (token.startsWith('"') ? token : 'null'));
}

function parseRow(json: string, place: string): Fields {
  checkNesting(json, place);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    // The parser's own message quotes the text.
    throw new InputError(`${place} is not valid JSON. Each row must be one whole object.`);
  }
  if (!isContainer(value) || Array.isArray(value))
    throw new InputError(`${place} is not a JSON object. Each row must be one, such as {"text": "Fine."}.`);
  return value as Fields;
}

function cellsOf(fields: Fields, json: string): Pick<Row, 'cells' | 'nested'> {
  // Quoting every number keeps it as typed.
  const typed = JSON.parse(
    json.replace(STRING_OR_NUMBER, (token) => (token.startsWith('"') ? token : `"${token}"`)),
  ) as Fields;
  const textOf = (value: unknown) => (typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value));
  const cells = new Map(
    Object.entries(fields).map(([key, value]) => [key, textOf(isContainer(value) ? value : typed[key])]),
  );
  const nested = new Map<string, string>();
  walk(typed, '', (path, value) => {
    if (!isContainer(value) && !cells.has(path)) nested.set(path, textOf(value));
  });
  return { cells, nested: nested.size > 0 ? nested : undefined };
}
