import { strToU8, zipSync } from 'fflate';
import { readProse } from '../../src/documents/prose/prose';
import { sourceOf } from '../../src/documents/source';
import { openTableBytes } from '../../src/documents/table/open-table';
import { Tally } from '../../src/features/tables/tally';
import { median } from '../timing';
import { figure, spread, type Bench, type Row } from './bench';

const ROWS_PER_GROUP = 10;
const WORD_NAMESPACE = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';

/** A table may have no more than 200 groups, so the scores go straight to the summary. */
function summingUp(groups: number) {
  const settings = { table: '', column: '', emotions: ['valence'], language: '', groupBy: 'g' };
  return () => {
    const tally = new Tally(settings);
    for (let at = 0; at < groups * ROWS_PER_GROUP; at++) {
      const row = { row: at, line: at, cells: new Map<string, string>(), fieldsJson: '{}' };
      tally.add({ row, text: '', sentences: [], scores: { valence: Math.sin(at) } }, { group: `g${at % groups}` });
    }
    return tally.summary();
  };
}

function openingEqualHeaders(columns: number) {
  const bytes = strToU8(`${'a,'.repeat(columns)}text\n${'1,'.repeat(columns)}Good.\n`);
  return () => openTableBytes({ bytes, name: 'a.csv', column: 'text' });
}

function readingSpaces(spaces: number) {
  const paragraph = `<w:p><w:r><w:t>Name${' '.repeat(spaces)}Date.</w:t></w:r></w:p>`;
  const xml = `<w:document xmlns:w="${WORD_NAMESPACE}"><w:body>${paragraph}</w:body></w:document>`;
  const bytes = zipSync({ 'word/document.xml': strToU8(xml) });
  return () => readProse(sourceOf(bytes, 'a.docx'), 'markdown');
}

const CASES = [
  { doing: 'Summing up', unit: 'groups', size: 200, prepare: summingUp },
  { doing: 'Opening a table of', unit: 'equal headers', size: 5000, prepare: openingEqualHeaders },
  { doing: 'Reading a Word paragraph of', unit: 'spaces', size: 100_000, prepare: readingSpaces },
];

/** Inputs that invite quadratic time, at one size and at ten times that. Linear time gives a ratio near 10. */
export async function measureGrowth({ rounds }: Bench): Promise<Row[]> {
  const timesOf = async (work: () => unknown) => {
    const times = [];
    for (let round = 0; round <= rounds; round++) {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
    // The first run waits for the compiler.
    return times.slice(1);
  };
  const rows = [];
  for (const { doing, unit, size, prepare } of CASES) {
    const [usual, huge] = [await timesOf(prepare(size)), await timesOf(prepare(10 * size))];
    rows.push({
      measure: `${doing} ${figure(10 * size)} ${unit}`,
      own: spread(huge, 'ms'),
      peer: `${figure(size)} ${unit}: ${spread(usual, 'ms')}`,
      ratio: median(huge) / median(usual),
    });
  }
  return rows;
}
