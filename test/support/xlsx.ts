import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/**
 * A workbook of these sheets. A sheet is its rows, or 'chartsheet'. A row is its cells, or XML. A cell is text, or
 * `{ stored }` for a number, with `date` if it is formatted as one.
 */
export function xlsx(sheets, otherParts = {}): Buffer {
  const cellOf = (cell, at) =>
    typeof cell === 'string'
      ? `<c r="${at}" t="inlineStr"><is><t>${cell}</t></is></c>`
      : `<c r="${at}" s="${cell.date ? 1 : 0}"><v>${cell.stored}</v></c>`;
  const rowOf = (cells, index) =>
    typeof cells === 'string'
      ? cells
      : `<row r="${index + 1}">${cells.map((cell, at) => cellOf(cell, 'ABCDEF'[at] + (index + 1))).join('')}</row>`;
  const each = (make) =>
    Object.keys(sheets)
      .map((name, index) => make(name, index + 1))
      .join('');
  const isChart = (sheet) => sheet === 'chartsheet';
  const parts = {
    ...otherParts,
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((name, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/${isChart(sheets[name]) ? 'chartsheet' : 'worksheet'}" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet ${MAIN}><sheetData>${isChart(rows) ? '' : rows.map(rowOf).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
