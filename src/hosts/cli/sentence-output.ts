import type { Sentence } from '../../base';
import { toldSpans } from '../../documents/prose/prose';
import {
  formatScore,
  LEVELS,
  medianOf,
  scoresOf,
  toldIn,
  toldWords,
  trajectoryOf,
  type Emotion,
  type Reading,
} from '../../emotion';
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

/** What a record has besides its text. */
interface SentenceLayout {
  readonly emotions: readonly Emotion[];
  readonly prefixes: boolean;
  readonly told: boolean;
  /** Whether any file is a script. */
  readonly speakers: boolean;
}

export function sentencePrinter(format: Format, layout: SentenceLayout): Printer<SentenceResult> {
  return { jsonl, csv, table }[format](layout);
}

function recordOf({ file, line, sentence, reading }: SentenceResult) {
  const { start, end, text, skipped, finished, speaker } = sentence;
  return { file, start, end, line, text, speaker, finished, scores: reading ? scoresOf(reading) : null, skipped };
}

function jsonl({ prefixes, told }: SentenceLayout): Printer<SentenceResult> {
  return {
    header: '',
    print: (result) =>
      jsonLine({
        ...recordOf(result),
        ...(told && { told: toldSpans(result.sentence) }),
        ...(prefixes && { levels: LEVELS, prefixes: prefixesOf(result) }),
      }),
  };
}

/** With prefixes there is a line for each, which repeats its sentence. */
function csv({ emotions, prefixes, told, speakers }: SentenceLayout): Printer<SentenceResult> {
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
      ...(told ? ['told', 'told_words'] : []),
    ]),
    print: (result) => {
      const { file, start, end, line, text, scores, skipped, speaker } = recordOf(result);
      const named = told ? [JSON.stringify(toldSpans(result.sentence)), skipped ? '' : toldWords(text).join(', ')] : [];
      const last = [...(speakers ? [speaker] : []), ...named];
      const cells = [file, start, end, line, text, ...emotions.map((emotion) => scores?.[emotion]), skipped];
      if (!prefixes || skipped) return csvLine([...cells, ...bands.map(() => ''), ...last]);
      return prefixesOf(result)
        .map((prefix) => csvLine([...cells, prefix.end, ...Object.values(prefix.quantiles).flat(), ...last]))
        .join('');
    },
  };
}

function withToldMarked(text: string): string {
  return toldIn(text).reduceRight(
    (marked, { start, end }) => `${marked.slice(0, start)}«${marked.slice(start, end)}»${marked.slice(end)}`,
    text,
  );
}

/** The small trajectory, and with prefixes each word's band, are those of the first emotion. */
function table({ emotions, prefixes, told }: SentenceLayout): Printer<SentenceResult> {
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
      const { file, line, text: plain, speaker, scores, skipped } = recordOf(result);
      const prose = told && !skipped ? withToldMarked(plain) : plain;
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
