import type { Span } from '../../base';
import type { Emotion, Scores } from '../../emotion';
import { LESS_HARSH, type Candidate } from '../../features/rewrite/types';
import { csvLine, jsonLine, type Printer } from '../../presentation/export/lines';
import type { Format } from './options';
import { printable } from './terminal';
import { scoreCells, scoreColumns, TerminalTable } from './terminal-table';

export interface HarshResult extends Span {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly scores: Scores;
  /** Undefined if no writer was asked. */
  readonly candidates?: readonly Candidate[];
  /** Why the writer could not take it. */
  readonly skipped?: 'too long';
}

/** Without a `writer`, the sentences were only found. */
export function harshPrinter(format: Format, emotions: readonly Emotion[], writer?: string): Printer<HarshResult> {
  if (format === 'jsonl') return { header: '', print: (result) => jsonLine({ ...result, writer }) };
  return format === 'csv' ? csv(emotions, writer) : table(writer);
}

/** A line for the sentence, with rank 0, and one for each version. */
function csv(emotions: readonly Emotion[], writer?: string): Printer<HarshResult> {
  return {
    header: csvLine(['file', 'start', 'end', 'line', 'rank', 'text', ...emotions, 'skipped', 'writer']),
    print: (result) => {
      const { file, start, end, line, skipped, candidates = [] } = result;
      return [result, ...candidates]
        .map(({ text, scores }, rank) =>
          csvLine([file, start, end, line, rank, text, ...emotions.map((name) => scores[name]), skipped, writer]),
        )
        .join('');
    },
  };
}

function table(writer?: string): Printer<HarshResult> {
  const shown = [LESS_HARSH.emotion];
  const layout = new TerminalTable([{ title: 'line', width: 5 }, ...scoreColumns(shown)]);
  const header = layout.header(writer === undefined ? 'sentence' : `sentence (writer: ${writer})`);
  let lastFile: string | undefined;
  return {
    header: '',
    print: (result) => {
      const { file, line, skipped, candidates } = result;
      const heading = file === lastFile ? '' : `${lastFile === undefined ? '' : '\n'}${printable(file)}\n${header}`;
      lastFile = file;
      const rows = [result, ...(candidates ?? [])].map(({ text, scores }, rank) =>
        layout.row([rank === 0 ? String(line) : '→', ...scoreCells(shown, scores)], text),
      );
      const note = skipped
        ? '(too long for the writer; split it)'
        : '(nothing good found; try another --seed or a larger --writer)';
      return heading + rows.join('') + (candidates?.length === 0 ? layout.row([], note) : '');
    },
  };
}
