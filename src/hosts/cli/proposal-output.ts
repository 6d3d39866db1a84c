import type { SkipReason } from '../../base';
import { DEFAULT_EMOTIONS, type Scores } from '../../emotion';
import type { Candidate, SteeringTarget } from '../../features/rewrite/types';
import { csvLine, jsonLine, type Printer } from '../../presentation/export/lines';
import type { Format } from './options';
import { scoreCells, scoreColumns, TerminalTable } from './terminal-table';

export interface ProposalResult {
  readonly text: string;
  readonly scores: Scores | null;
  readonly skipped?: SkipReason;
  readonly candidates: readonly Candidate[];
}

export function proposalPrinter(
  format: Format,
  { emotion, word, tail, alpha, seed }: SteeringTarget,
  writer: string,
): Printer<ProposalResult> {
  if (format === 'jsonl')
    return { header: '', print: (result) => jsonLine({ ...result, emotion, word, tail, alpha, seed, writer }) };
  if (format === 'csv') {
    const emotions = [...new Set([...DEFAULT_EMOTIONS, emotion])];
    return {
      header: csvLine(['original', 'rank', 'text', ...emotions, 'skipped', 'writer']),
      print: (result) =>
        [result, ...result.candidates]
          .map(({ text, scores }, rank) =>
            csvLine([result.text, rank, text, ...emotions.map((name) => scores?.[name]), result.skipped, writer]),
          )
          .join(''),
    };
  }
  const layout = new TerminalTable([{ title: '', width: 8 }, ...scoreColumns([emotion])]);
  return {
    header: layout.header(`sentence (writer: ${writer})`),
    print: (result) => {
      const rows = [result, ...result.candidates].map(({ text, scores }, rank) =>
        layout.row([rank === 0 ? 'original' : String(rank), ...scoreCells([emotion], scores)], text),
      );
      const note = result.skipped
        ? `(not scored: ${result.skipped})`
        : '(nothing good found; try another --seed or a larger --writer)';
      return rows.join('') + (result.candidates.length === 0 ? layout.row([], note) : '');
    },
  };
}
