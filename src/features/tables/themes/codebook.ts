/** Reads a codebook from a table. */
import { grouped, InputError, singleSpaced } from '../../../base';
import type { RowSource } from '../../../documents/table/rows';
import { unescaped } from '../../../presentation/export/lines';
import { keyOfGroup } from '../groups';
import { EDIT_COLUMNS, NO_THEME, themesIn, type Codebook, type CodebookLine } from './types';

/** Every clause is compared with every line. */
const MAX_LINES = 1000;
/** In characters. */
export const MAX_LENGTHS = { theme: 100, description: 2000, topic: 100, within: 100, quotation: 2000 };

export async function readCodebook(table: RowSource): Promise<Codebook> {
  const has = (name: string) => table.columns.some((column) => column.trim().toLowerCase() === name);
  if (!has('theme'))
    throw new InputError(`${table.name} is no codebook. One is a table with the columns "theme" and "description".`);
  const other = table.columns.find((column) => !(column.trim().toLowerCase() in MAX_LENGTHS));
  if (other !== undefined && !has('description'))
    throw new InputError(
      `${table.name} has no column "description". If "${other}" describes the themes, give it that name. If not, add an empty one.`,
    );
  if (table.count > MAX_LINES) throw new InputError(`${table.name} has over ${grouped(MAX_LINES)} lines.`);
  const columns = (['theme', 'description', ...EDIT_COLUMNS] as const)
    .filter(has)
    .map((name) => [name, table.column(name)] as const);
  const lines: CodebookLine[] = [];
  for await (const row of table.rows()) {
    const cells = columns.map(([name, cellOf]) => [name, singleSpaced(unescaped(cellOf(row)))] as const);
    const line = { theme: '', description: '', ...Object.fromEntries(cells.filter(([, cell]) => cell)) };
    checkLine(line, `Line ${row.line} of ${table.name}`);
    lines.push(line);
  }
  if (themesIn(lines).length === 0) throw new InputError(`${table.name} has no themes.`);
  const codebook = lines.map(({ theme, within, ...rest }) => ({
    ...rest,
    theme: spelledAsIn(lines, theme),
    ...(within && { within: spelledAsIn(lines, within) }),
  }));
  const stray = codebook.find(({ within }) => within && !themesIn(lines).includes(within));
  if (stray)
    throw new InputError(
      `In ${table.name}, "${stray.theme}" is within "${stray.within ?? ''}", which is not one of its themes.`,
    );
  return codebook;
}

export function checkLine(line: CodebookLine, place: string): void {
  if (!line.theme && !line.quotation) throw new InputError(`${place} names no theme.`);
  if (line.theme === NO_THEME)
    throw new InputError(`${place} names a theme "${NO_THEME}", which stands for the rows that fit none.`);
  for (const [name, most] of Object.entries(MAX_LENGTHS) as [keyof CodebookLine, number][])
    if ((line[name]?.length ?? 0) > most)
      throw new InputError(`${place} has a ${name} of over ${grouped(most)} characters.`);
}

/** Names that differ only as a group's spellings may, such as in case or a closing full stop, are one theme's. */
export function spelledAsIn(codebook: Codebook, name: string): string {
  return codebook.find(({ theme }) => keyOfGroup(theme) === keyOfGroup(name))?.theme ?? name;
}
