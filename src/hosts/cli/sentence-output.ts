import type { Sentence } from '../../base';
import { formatScore, LEVELS, medianOf, scoresOf, trajectoryOf, type Emotion, type Reading } from '../../emotion';
import { bandColumns } from '../../features/tables/export-rows';
import { csvLine, jsonLine, type Printer } from '../../presentation/export/lines';
import { prefixesOf } from '../../presentation/export/prefixes';
import type { Format } from './options';
import { printable } from './terminal';
import { scoreCells, scoreColumns, sparkline, TerminalTable, TRAJECTORY_CELLS } from './terminal-table';

export interface SentenceResult {
  readonly file: string;
  readonly line: number;
  readonly sentence: Sentence;
  /** Undefined if the sentence was skipped. */
  readonly reading?: Reading;
}

export function sentencePrinter(
  format: Format,
  emotions: readonly Emotion[],
  prefixes: boolean,
  /** Whether any file is a script. */
  speakers: boolean,
): Printer<SentenceResult> {
  return { jsonl, csv, table }[format](emotions, prefixes, speakers);
}

function recordOf({ file, line, sentence, reading }: SentenceResult) {
  const { start, end, text, skipped, finished, speaker } = sentence;
  return { file, start, end, line, text, speaker, finished, scores: reading ? scoresOf(reading) : null, skipped };
}

function jsonl(_: readonly Emotion[], prefixes: boolean): Printer<SentenceResult> {
  return {
    header: '',
    print: (result) =>
      jsonLine({ ...recordOf(result), ...(prefixes && { levels: LEVELS, prefixes: prefixesOf(result) }) }),
  };
}

/** With prefixes there is a line for each, which repeats its sentence. */
function csv(emotions: readonly Emotion[], prefixes: boolean, speakers: boolean): Printer<SentenceResult> {
  const bands = prefixes ? bandColumns(emotions) : [];
  return {
    header: csvLine([
      'file',
      'start',
      'end',
      'line',
      'text',
      ...emotions,
      'skipped',
      ...bands,
      ...(speakers ? ['speaker'] : []),
    ]),
    print: (result) => {
      const { file, start, end, line, text, scores, skipped, speaker } = recordOf(result);
      const last = speakers ? [speaker] : [];
      const cells = [file, start, end, line, text, ...emotions.map((emotion) => scores?.[emotion]), skipped];
      if (!prefixes || skipped) return csvLine([...cells, ...bands.map(() => ''), ...last]);
      return prefixesOf(result)
        .map((prefix) => csvLine([...cells, prefix.end, ...Object.values(prefix.quantiles).flat(), ...last]))
        .join('');
    },
  };
}

/** The small trajectory, and with prefixes each word's band, are those of the first emotion. */
function table(emotions: readonly Emotion[], prefixes: boolean): Printer<SentenceResult> {
  const [drawn = 'valence'] = emotions;
  const layout = new TerminalTable([
    { title: 'line', width: 5 },
    { title: 'trajectory', width: TRAJECTORY_CELLS, left: true },
    ...scoreColumns(emotions),
  ]);
  let lastFile: string | undefined;
  return {
    header: '',
    print: (result) => {
      const { file, line, text: prose, speaker, scores, skipped } = recordOf(result);
      const text = speaker === undefined ? prose : `${speaker}: ${prose}`;
      const heading =
        file === lastFile
          ? ''
          : `${lastFile === undefined ? '' : '\n'}${printable(file)}\n${layout.header('sentence')}`;
      lastFile = file;
      const reading = result.reading?.[drawn];
      const trajectory = reading && trajectoryOf(result.sentence, drawn, reading);
      const cells = [String(line), trajectory ? sparkline(trajectory) : '', ...scoreCells(emotions, scores)];
      const steps = (prefixes && trajectory ? trajectory.steps : []).map(({ word, quantiles }) => {
        const [low, median, high] = [quantiles[0], medianOf(quantiles), quantiles.at(-1)].map((value) =>
          formatScore(drawn, value ?? NaN).padStart(5),
        );
        return `${' '.repeat(9)}${median ?? ''}  (${low ?? ''} to ${high ?? ''})  ${printable(word)}\n`;
      });
      return heading + layout.row(cells, skipped ? `(not scored: ${skipped}) ${text}` : text) + steps.join('');
    },
  };
}
