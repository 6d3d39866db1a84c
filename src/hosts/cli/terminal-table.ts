import { formatScore, heightOf, medianOf, type Emotion, type Scores, type Trajectory } from '../../emotion';
import { printable } from './terminal';

const BLOCKS = '▁▂▃▄▅▆▇█';
export const TRAJECTORY_CELLS = 12;
const WIDTH_IN_A_PIPE = 120;
const MIN_TEXT_WIDTH = 36;
const GAP = '  ';
const SCORE_CELLS = 5;

export interface Column {
  readonly title: string;
  readonly width: number;
  readonly left?: boolean;
}

/** Columns of fixed width, then text that wraps. In a narrow terminal the text goes under its row. */
export class TerminalTable {
  private readonly indent: number;
  private readonly textWidth: number;
  private readonly textBeside: boolean;

  constructor(private readonly columns: readonly Column[]) {
    const width = (process.stdout.isTTY && process.stdout.columns) || WIDTH_IN_A_PIPE;
    const taken = columns.reduce((sum, column) => sum + column.width + GAP.length, 0);
    this.textBeside = width - taken >= MIN_TEXT_WIDTH;
    this.indent = this.textBeside ? taken : (columns[0]?.width ?? 0) + GAP.length;
    this.textWidth = Math.max(MIN_TEXT_WIDTH / 2, width - this.indent - 1);
  }

  header(textTitle: string): string {
    return this.row(
      this.columns.map(({ title }) => title),
      this.textBeside ? textTitle : '',
    );
  }

  row(cells: readonly string[], text: string): string {
    const fixed = this.columns.map(({ width, left }, index) =>
      left ? (cells[index] ?? '').padEnd(width) : (cells[index] ?? '').padStart(width),
    );
    const pieces =
      printable(text).match(new RegExp(`\\S.{0,${this.textWidth - 1}}(?= |$)|\\S{${this.textWidth}}`, 'gu')) ?? [];
    const lines = pieces.map((piece) => piece.trimEnd());
    const first = [...fixed, ...(this.textBeside ? lines.splice(0, 1) : [])].join(GAP).trimEnd();
    return [first, ...lines.map((line) => ' '.repeat(this.indent) + line), ''].join('\n');
  }
}

export function scoreColumns(emotions: readonly Emotion[]): Column[] {
  return emotions.map((title) => ({ title, width: Math.max(SCORE_CELLS, title.length) }));
}

export function scoreCells(emotions: readonly Emotion[], scores: Scores | null): string[] {
  return emotions
    .map((emotion) => scores?.[emotion])
    .map((score, index) => (score === undefined ? '·' : formatScore(emotions[index] ?? 'valence', score)));
}

/** The band's median along the sentence, ending on the score if the sentence is finished. */
export function sparkline({ emotion, steps, score, finished }: Trajectory): string {
  const values = [...steps.map(({ quantiles }) => medianOf(quantiles)), ...(finished ? [score] : [])];
  const count = Math.min(values.length, TRAJECTORY_CELLS - (finished ? 0 : 1));
  const cells = Array.from({ length: count }, (_, cell) => {
    const value = values[Math.round((cell * (values.length - 1)) / Math.max(1, count - 1))] ?? score;
    return BLOCKS.charAt(Math.min(BLOCKS.length - 1, Math.floor(heightOf(emotion, value) * BLOCKS.length)));
  });
  return cells.join('') + (finished ? '' : '…');
}
