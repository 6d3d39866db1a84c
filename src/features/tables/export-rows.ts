import { LEVELS, scoresOf, type Emotion } from '../../emotion';
import type { Exportable } from '../../presentation/export/exportable';
import { csvLine, type Printer } from '../../presentation/export/lines';
import { prefixesOf } from '../../presentation/export/prefixes';
import type { ScoredRow, SummaryReport } from './types';

export interface RowLayout {
  readonly emotions: readonly Emotion[];
  readonly columns: readonly string[];
  /** What has a record of its own. */
  readonly unit: 'row' | 'sentence' | 'prefix';
}

export function bandColumns(emotions: readonly Emotion[]): string[] {
  return [
    'prefix_end',
    ...emotions.flatMap((emotion) => LEVELS.map((level) => `${emotion}_q${level.toFixed(2).slice(2)}`)),
  ];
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
export function rowsAsJsonl({ unit }: RowLayout): Printer<ScoredRow> {
  return {
    header: '',
    print: (result) =>
      recordsOf(result, unit)
        .map(
          (record) => `{"row":${result.row.row},"fields":${result.row.fieldsJson},${JSON.stringify(record).slice(1)}\n`,
        )
        .join(''),
  };
}

export function rowsAsCsv({ emotions, columns, unit }: RowLayout): Printer<ScoredRow> {
  const unused = (name: string): string => (columns.includes(name) ? unused(`undertone_${name}`) : name);
  const places = unit === 'row' ? [] : (['sentence', 'start', 'end', 'text'] as const);
  const bands = unit === 'prefix' ? bandColumns(emotions) : [];
  const added = [
    ...places.map((name) => (name === 'sentence' ? name : `sentence_${name}`)),
    ...emotions,
    'skipped',
    ...bands,
  ];
  return {
    header: csvLine([unused('row'), ...columns, ...added.map(unused)]),
    print: (result) =>
      recordsOf(result, unit)
        .flatMap((record) => {
          const { row, cells } = result.row;
          const line = [
            row,
            ...columns.map((column) => cells.get(column)),
            ...places.map((name) => record[name]),
            ...emotions.map((emotion) => record.scores?.[emotion]),
            record.skipped,
          ];
          const endings = record.prefixes?.map(({ end, quantiles }) => [end, ...Object.values(quantiles).flat()]) ?? [
            bands.map(() => ''),
          ];
          return endings.map((ending) => csvLine([...line, ...ending]));
        })
        .join(''),
  };
}

export function exportableRows(
  rows: readonly ScoredRow[],
  columns: readonly string[],
  { summary: { settings }, provenance, methods }: SummaryReport,
): Exportable<'csv' | 'jsonl'> {
  const layout = { emotions: settings.emotions, columns, unit: 'row' } as const;
  const printed = (printer: Printer<ScoredRow>) => () =>
    printer.header + rows.map((row) => printer.print(row)).join('');
  return {
    provenance,
    settings,
    methods,
    render: { csv: printed(rowsAsCsv(layout)), jsonl: printed(rowsAsJsonl(layout)) },
  };
}
