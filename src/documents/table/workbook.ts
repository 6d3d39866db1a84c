import { InputError } from '../../base';
import { folded } from './columns';
import { openGrid } from './grid';
import { headerIn, placeOf, SAMPLE_LINES, type GridLine } from './header';
import type { RowSource } from './rows';
import { readSheets, type Sheet } from './xlsx/sheets';

/** The rows of one sheet: the one named, or else the only one that has `column`, or else the first. Hidden sheets come last. */
export async function openWorkbook(
  bytes: Uint8Array,
  name: string,
  column?: string,
  sheet?: string,
): Promise<RowSource> {
  const sheets = readSheets(bytes, name).map((each) => gridOf(each, column));
  const matching = sheets.filter(({ title, header }) =>
    sheet === undefined ? placeOf(column, header?.titles ?? []) !== undefined : folded(title) === folded(sheet),
  );
  const listed = (some: typeof sheets) => some.map(({ title }) => JSON.stringify(title)).join(', ');
  if (sheet !== undefined && matching.length === 0)
    throw new InputError(`${name} has no sheet ${JSON.stringify(sheet)}. Its sheets are ${listed(sheets)}.`);
  const shown = matching.filter(({ isHidden }) => !isHidden);
  const chosen = shown.length > 0 ? shown : matching;
  if (chosen.length > 1)
    throw new InputError(`In ${name}, the sheets ${listed(chosen)} all have that column. Choose one with --sheet.`);
  const filled = sheets.filter(({ header }) => header).sort((a, b) => Number(a.isHidden) - Number(b.isHidden));
  const { title = '', lines = () => [], header, columnNumbers } = chosen[0] ?? filled[0] ?? {};
  const fullName = sheets.length > 1 ? `${name} (sheet ${JSON.stringify(title)})` : name;
  const table = await openGrid({ name: fullName, lines, header, columnNumbers }, column);
  const passedOver = matching.filter((each) => !chosen.includes(each));
  const notices = passedOver.length > 0 ? [`Left out of ${name}, as hidden: the sheet ${listed(passedOver)}.`] : [];
  return { ...table, notices: [...notices, ...table.notices], sheets: filled.map((each) => each.title) };
}

/** A line has only the columns that are in use, and is made when it is asked for. */
function gridOf({ rows, ...sheet }: Sheet, column: string | undefined) {
  const inUse = new Set<number>();
  for (const { numbers, texts } of rows) numbers.forEach((number, at) => texts[at]?.trim() && inUse.add(number));
  const columnNumbers = [...inUse].sort((a, b) => a - b);
  const places = new Map(columnNumbers.map((number, at) => [number, at]));
  function* lines(some = rows): Generator<GridLine> {
    for (const { numbers, texts, ...row } of some) {
      const cells: string[] = [];
      numbers.forEach((number, index) => {
        const at = places.get(number);
        if (at === undefined) return;
        while (cells.length < at) cells.push('');
        cells[at] = texts[index] ?? '';
      });
      yield { ...row, cells };
    }
  }
  return { ...sheet, lines, columnNumbers, header: headerIn([...lines(rows.slice(0, SAMPLE_LINES))], column) };
}
