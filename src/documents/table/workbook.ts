import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../base';
import { folded } from './columns';
import { headerIn, names, openGrid, SAMPLE_LINES, widthOf } from './grid';
import type { RowSource } from './rows';

/** Of its sheets and texts, unpacked. A workbook keeps its texts in one list, so it cannot be read a row at a time. */
export const MAX_WORKBOOK_BYTES = 200e6;
/** Excel keeps and shows this many. */
const DIGITS = 15;

/** The rows of one sheet: the one named, or else the only one that has `column`, or else the first. */
export async function openWorkbook(
  bytes: Uint8Array,
  name: string,
  column?: string,
  sheet?: string,
): Promise<RowSource> {
  const sheets = await sheetsOf(bytes, name);
  const headed = sheets.map((each) => ({ ...each, header: headerIn(each.lines.slice(0, SAMPLE_LINES), column) }));
  const chosen = headed.filter(({ title, header }) =>
    sheet === undefined ? header && names(header, column) : folded(title) === folded(sheet),
  );
  const listed = (some: typeof sheets) => some.map(({ title }) => JSON.stringify(title)).join(', ');
  if (sheet !== undefined && chosen.length === 0)
    throw new InputError(`${name} has no sheet ${JSON.stringify(sheet)}. Its sheets are ${listed(sheets)}.`);
  if (chosen.length > 1)
    throw new InputError(`In ${name}, the sheets ${listed(chosen)} all have that column. Choose one with --sheet.`);
  const { title = '', lines = [], header } = chosen[0] ?? headed.find((each) => each.header) ?? {};
  const table = await openGrid(
    () => lines,
    header,
    sheets.length > 1 ? `${name} (sheet ${JSON.stringify(title)})` : name,
    true,
  );
  return { ...table, sheets: headed.flatMap((each) => (each.header ? each.title : [])) };
}

async function sheetsOf(bytes: Uint8Array, name: string) {
  try {
    let unpacked = 0;
    unzipSync(bytes, { filter: (part) => part.name.endsWith('.xml') && (unpacked += part.originalSize) < 0 });
    if (unpacked > MAX_WORKBOOK_BYTES) throw tooLargeWorkbook(name);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer, { trim: false, parseNumber: shortest });
    return sheets.map(({ sheet, data }) => ({
      title: sheet,
      lines: data
        .map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))
        .filter(({ cells }) => widthOf(cells) > 0),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is damaged, or is not an .xlsx workbook.`, { cause: error });
  }
}

export function tooLargeWorkbook(name: string): InputError {
  return new InputError(
    `${name} unpacks to more than ${MAX_WORKBOOK_BYTES / 1e6} MB. Save the sheet as CSV, which may be of any length.`,
  );
}

/** Excel stores a typed 4.1 as 4.0999999999999996. */
function shortest(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(DIGITS)));
}

function textOf(cell: unknown): string {
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (!(cell instanceof Date)) return typeof cell === 'string' ? cell : '';
  const toSeconds = new Date(1000 * Math.round(cell.getTime() / 1000));
  return toSeconds.toISOString().replace(/(?:T00:00:00)?\.000Z$/, '');
}
