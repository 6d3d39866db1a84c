/** The cells in use of an .xlsx workbook. Its XML is streamed, since libraries fill in every cell up to the last. */
import type { SaxesTagNS } from 'saxes';
import { InputError } from '../../../base';
import { attributeOf } from '../../office-xml';
import { Archive } from './archive';
import { dateText, EPOCHS, isDateFormat, isoText, numberText, unescapedText } from './values';

export interface SheetRow {
  /** From 1. */
  readonly line: number;
  readonly isHidden: boolean;
  /** The column of each text, from 1. */
  readonly numbers: number[];
  readonly texts: string[];
}

export interface Sheet {
  readonly title: string;
  readonly isHidden: boolean;
  /** Those that are not blank. */
  readonly rows: readonly SheetRow[];
}

/** What the cells of every sheet refer to. */
interface Shared {
  readonly strings: readonly string[];
  /** For each style, whether it shows a date. */
  readonly showsDate: readonly boolean[];
  readonly epoch: number;
}

const LETTERS = 26;

const isTrue = (value: string | undefined) => value === '1' || value === 'true';

/** The worksheets, without any sheet that is only a chart. */
export function readSheets(bytes: Uint8Array, name: string): Sheet[] {
  try {
    return sheetsIn(new Archive(bytes, name), name);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is damaged, or is not an .xlsx workbook.`, { cause: error });
  }
}

function sheetsIn(archive: Archive, name: string): Sheet[] {
  const book = archive.relationsOf('').find(({ kind }) => kind === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const relations = archive.relationsOf(book);
  const paths = new Map(relations.flatMap(({ id, kind, path }) => (kind === 'worksheet' ? [[id, path]] : [])));
  const listed: { title: string; isHidden: boolean; path: string }[] = [];
  let epoch = EPOCHS[1900];
  archive.read(book, {
    open: (tag) => {
      if (tag.local === 'workbookPr' && isTrue(attributeOf(tag, 'date1904'))) epoch = EPOCHS[1904];
      const path = tag.local === 'sheet' ? paths.get(attributeOf(tag, 'id') ?? '') : undefined;
      const isHidden = (attributeOf(tag, 'state') ?? 'visible') !== 'visible';
      if (path !== undefined) listed.push({ title: unescapedText(attributeOf(tag, 'name') ?? ''), isHidden, path });
    },
  });
  if (listed.length === 0)
    throw new InputError(`${name} is an archive with no .xlsx sheet in it. Save the table as .xlsx or as CSV.`);
  if (new Set(listed.flatMap(({ path }) => (archive.has(path) ? path : []))).size < listed.length)
    throw new Error('A sheet has no part of its own.');
  const pathOf = (kind: string) => relations.find((each) => each.kind === kind)?.path ?? `xl/${kind}.xml`;
  const strings = stringsIn(archive, pathOf('sharedStrings'));
  const shared = { strings, showsDate: dateStylesIn(archive, pathOf('styles')), epoch };
  return listed.map(({ path, ...sheet }) => ({ ...sheet, rows: rowsIn(archive, path, shared) }));
}

/** Reads a part, and hands `close` the text of the values since the last `unit` opened. Phonetic guides are no part of it. */
function readValues(
  archive: Archive,
  path: string,
  unit: string,
  { open, close }: { open?: (tag: SaxesTagNS) => void; close: (tag: SaxesTagNS, value: string) => void },
): void {
  let [value, isValue, isGuide] = ['', false, false];
  archive.read(path, {
    open: (tag) => {
      // A cell may have its text both as a value and inline.
      if (tag.local === unit || tag.local === 'is') value = '';
      isGuide ||= tag.local === 'rPh';
      isValue = !isGuide && (tag.local === 't' || tag.local === 'v');
      open?.(tag);
    },
    text: (text) => {
      if (isValue) value += text;
    },
    close: (tag) => {
      isValue = false;
      isGuide &&= tag.local !== 'rPh';
      close(tag, value);
    },
  });
}

function stringsIn(archive: Archive, path: string): string[] {
  const strings: string[] = [];
  readValues(archive, path, 'si', {
    close: ({ local }, value) => local === 'si' && strings.push(unescapedText(value)),
  });
  return strings;
}

function dateStylesIn(archive: Archive, path: string): boolean[] {
  const codes = new Map<number, string | undefined>();
  const styles: boolean[] = [];
  let areCellStyles = false;
  archive.read(path, {
    open: (tag) => {
      const id = Number(attributeOf(tag, 'numFmtId'));
      areCellStyles ||= tag.local === 'cellXfs';
      if (tag.local === 'numFmt') codes.set(id, attributeOf(tag, 'formatCode'));
      else if (tag.local === 'xf' && areCellStyles) styles.push(isDateFormat(id, codes.get(id)));
    },
    close: ({ local }) => (areCellStyles &&= local !== 'cellXfs'),
  });
  return styles;
}

/** A row or a cell that does not give its place follows the one before. */
function rowsIn(archive: Archive, path: string, shared: Shared): SheetRow[] {
  const rows: SheetRow[] = [];
  let row: SheetRow = { line: 0, isHidden: false, numbers: [], texts: [] };
  let column = 0;
  readValues(archive, path, 'c', {
    open: (tag) => {
      if (tag.local === 'c') column = columnOf(tag.attributes.r?.value ?? '') || column + 1;
      if (tag.local !== 'row') return;
      const line = Math.max(Number(attributeOf(tag, 'r')) || 0, row.line + 1);
      [row, column] = [{ line, isHidden: isTrue(attributeOf(tag, 'hidden')), numbers: [], texts: [] }, 0];
    },
    close: (tag, value) => {
      if (tag.local === 'row' && row.texts.some((text) => text.trim() !== '')) rows.push(row);
      if (tag.local !== 'c' || value === '') return;
      row.numbers.push(column);
      row.texts.push(textOf(tag, value, shared));
    },
  });
  return rows;
}

/** 28 for AB7, and 0 for no reference. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference.toUpperCase())?.[0] ?? '';
  return Array.from(letters).reduce((number, letter) => number * LETTERS + parseInt(letter, 36) - 9, 0);
}

function textOf({ attributes: { t: type, s: style } }: SaxesTagNS, value: string, shared: Shared): string {
  switch (type?.value ?? 'n') {
    case 'n':
      return shared.showsDate[Number(style?.value ?? 0)] ? dateText(value, shared.epoch) : numberText(value);
    case 's': {
      const text = shared.strings[Number(value)];
      if (text === undefined) throw new Error('A cell refers to a text that the workbook lacks.');
      return text;
    }
    case 'b':
      return isTrue(value) ? 'TRUE' : 'FALSE';
    case 'd':
      return isoText(value);
    case 'e':
      return '';
    default:
      return unescapedText(value);
  }
}
