import Papa from 'papaparse';
import { InputError } from '../core/errors';
import { columnsNamed, type Row } from './rows';

/** The rows of a CSV or TSV file with a header line. Every field stays the text that was typed. */
export function readDelimitedRows(text: string, delimiter: string, column: string, name: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: true });
  const [header = [], ...records] = data;
  if (errors[0]) throw new InputError(`Row ${String(errors[0].row ?? 0)} of ${name} has a misplaced quotation mark.`);
  const repeated = header.find((title, index) => header.indexOf(title) < index);
  if (repeated !== undefined) throw new InputError(`${name} has two columns named ${JSON.stringify(repeated)}.`);
  const [key = ''] = header.length > 0 ? columnsNamed(column, header, name) : [];
  return records.map((cells, index) => {
    if (cells.length > header.length)
      throw new InputError(`Row ${String(index + 1)} of ${name} has more fields than its header.`);
    const entries = header.map((title, at) => [title, cells[at] ?? ''] as const);
    return {
      row: index + 1,
      fields: Object.fromEntries(entries),
      fieldsJson: `{${entries.map((entry) => entry.map((part) => JSON.stringify(part)).join(':')).join()}}`,
      text: cells[header.indexOf(key)] ?? '',
    };
  });
}
