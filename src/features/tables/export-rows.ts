import { LEVELS, scoresOf, type Emotion } from '../../emotion';
import type { Exportable } from '../../presentation/export/exportable';
import { csvLine } from '../../presentation/export/lines';
import { prefixesOf } from '../../presentation/export/prefixes';
import type { TablePlan } from './plan';
import {
  namesIn,
  THEME_PREFIX,
  themesIn,
  type Codebook,
  type PartName,
  type ScoredRow,
  type SummaryReport,
  type SummedRow,
} from './types';

export interface RowLayout {
  readonly plan: Pick<TablePlan, 'settings' | 'partOf'>;
  readonly columns: readonly string[];
  readonly codebook?: Codebook;
  /** What has a record of its own. */
  readonly unit: 'row' | 'sentence' | 'prefix';
}

/** It gives a line at a time, since the lines of one long row can be more than a string holds. */
export interface RowPrinter {
  readonly header: string;
  print(result: ScoredRow): Iterable<string>;
}

/** A longer field is only in its row's first record. Otherwise output would grow with the square of a text's length. */
const MAX_REPEATED_LENGTH = 2000;
const JSON_STRING = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

export function bandColumns(emotions: readonly Emotion[]): string[] {
  return [
    'prefix_end',
    ...emotions.flatMap((emotion) => LEVELS.map((level) => `${emotion}_q${level.toFixed(2).slice(2)}`)),
  ];
}

/** Which of a part's names a row has: its column of answers, and its group and period as they are counted. */
function namingOf({ settings: { column, groupBy, trend }, partOf }: RowLayout['plan']) {
  const has = { column: namesIn(column).length > 1, group: groupBy !== undefined, period: trend !== undefined };
  const nameOf = ({ row, column: own }: ScoredRow): PartName => {
    const { group, period } = partOf(row);
    return { column: own, group, period };
  };
  return { keys: (['column', 'group', 'period'] as const).filter((key) => has[key]), nameOf };
}

/** A row that is skipped has one record, whatever the unit. Offsets count in the row's own text. */
export function recordsOf({ sentences, scores, skipped }: ScoredRow, unit: RowLayout['unit']) {
  const blank = {
    sentence: undefined,
    start: undefined,
    end: undefined,
    text: undefined,
    levels: undefined,
    prefixes: undefined,
  };
  if (unit === 'row' || skipped) return [{ ...blank, scores, skipped }];
  return sentences.map((sentence, index) => ({
    ...{ sentence: index + 1, start: sentence.start, end: sentence.end, text: sentence.text },
    ...{ scores: scoresOf(sentence.reading), skipped },
    ...(unit === 'prefix'
      ? { levels: LEVELS, prefixes: prefixesOf({ sentence, reading: sentence.reading }) }
      : { prefixes: undefined }),
  }));
}

/** The fields go out as they were typed: parsing and printing them again would round long numbers. */
export function rowsAsJsonl({ plan, unit }: RowLayout): RowPrinter {
  const { nameOf } = namingOf(plan);
  return {
    header: '',
    *print(result) {
      const { row, fieldsJson } = result.row;
      const repeated = unit === 'row' ? fieldsJson : withoutLongFields(fieldsJson);
      const name = nameOf(result);
      for (const [index, record] of recordsOf(result, unit).entries())
        yield `{"row":${row},"fields":${index === 0 ? fieldsJson : repeated},${JSON.stringify({ ...name, ...record, themes: result.themes }).slice(1)}\n`;
    },
  };
}

function withoutLongFields(fieldsJson: string): string {
  const isLong = (string: string) => string.length > MAX_REPEATED_LENGTH + '""'.length;
  return fieldsJson.replace(JSON_STRING, (match, string: string, colon?: string) =>
    isLong(string) && !colon ? 'null' : match,
  );
}

export function rowsAsCsv({ plan, columns, codebook = [], unit }: RowLayout): RowPrinter {
  const { emotions } = plan.settings;
  const { keys, nameOf } = namingOf(plan);
  const unused = (name: string): string => (columns.includes(name) ? unused(`undertone_${name}`) : name);
  const places = unit === 'row' ? [] : (['sentence', 'start', 'end', 'text'] as const);
  const bands = unit === 'prefix' ? bandColumns(emotions) : [];
  const themes = themesIn(codebook);
  const added = [
    ...places.map((name) => (name === 'sentence' ? name : `sentence_${name}`)),
    ...emotions,
    'skipped',
    ...bands,
    ...keys,
    ...themes.map((name) => THEME_PREFIX + name),
  ];
  return {
    header: csvLine([unused('row'), ...columns, ...added.map(unused)]),
    *print(result) {
      const { row, cells } = result.row;
      const part = nameOf(result);
      const valences = themes.map((theme) => result.themes?.find(({ name }) => name === theme)?.scores.valence);
      let fields = columns.map((column) => cells.get(column) ?? '');
      const repeated = fields.map((field) => (field.length > MAX_REPEATED_LENGTH ? '' : field));
      for (const record of recordsOf(result, unit)) {
        const scored = [
          ...places.map((name) => record[name]),
          ...emotions.map((emotion) => record.scores?.[emotion]),
          record.skipped,
        ];
        const endings = record.prefixes?.map(({ end, quantiles }) => [end, ...Object.values(quantiles).flat()]);
        for (const ending of endings ?? [bands.map(() => '')]) {
          yield csvLine([row, ...fields, ...scored, ...ending, ...keys.map((key) => part[key]), ...valences]);
          fields = repeated;
        }
      }
    },
  };
}

export function exportableRows(
  rows: readonly SummedRow[],
  layout: Omit<RowLayout, 'unit'>,
  { summary: { settings }, themes, provenance, methods }: SummaryReport,
): Exportable<'csv' | 'jsonl'> {
  const byRow = { ...layout, codebook: themes?.choice?.codebook, unit: 'row' } as const;
  const printed = (printer: RowPrinter) => () =>
    printer.header + rows.flatMap((row) => [...printer.print({ ...row, sentences: [] })]).join('');
  return {
    provenance,
    settings: { ...settings, themes: themes?.choice },
    methods,
    render: { csv: printed(rowsAsCsv(byRow)), jsonl: printed(rowsAsJsonl(byRow)) },
  };
}
