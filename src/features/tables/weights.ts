import { counted, InputError } from '../../base';

const WEIGHT = /^\+?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** Its comma may mark the thousands or the decimals. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;
/** More people than there are. Sums of squares stay finite below it. */
const MAX_WEIGHT = 1e12;

/** 0 for a blank, and NaN for what is no weight. */
export function parseWeight(cell: string): number {
  const text = cell.trim();
  const weight = text === '' || WEIGHT.test(text) ? Number(text.replace(',', '.')) : NaN;
  return weight <= MAX_WEIGHT ? weight : NaN;
}

/** Checks a column of weights, whose cells are shown to it in turn. */
export class WeightPoll {
  private rows = 0;
  private weightless = 0;
  private hasDecimalComma = false;
  private ambiguous?: { text: string; line: number };

  constructor(
    private readonly table: string,
    private readonly column: string,
  ) {}

  add(cell: string, line: number): void {
    const [text, weight] = [cell.trim(), parseWeight(cell)];
    if (Number.isNaN(weight))
      throw this.problem(`has, at line ${line}, something that is no weight. A weight is a number, 0 or more.`);
    this.rows++;
    if (weight === 0) this.weightless++;
    if (AMBIGUOUS.test(text)) this.ambiguous ??= { text, line };
    else this.hasDecimalComma ||= text.includes(',');
  }

  /** Throws unless the weights can be used, and gives what the analyst should know of them. */
  settle(): string[] {
    const { rows, weightless, ambiguous } = this;
    if (rows > 0 && weightless === rows) throw this.problem('has no weight above 0.');
    if (ambiguous && !this.hasDecimalComma)
      throw this.problem(
        `has ${ambiguous.text} at line ${ambiguous.line}, whose comma may mark thousands or decimals. Write weights as 1234.5.`,
      );
    return weightless === 0
      ? []
      : [`The figures leave out ${counted(weightless, 'row')} whose weight in “${this.column}” is blank or 0.`];
  }

  private problem(text: string): InputError {
    return new InputError(`The column ${JSON.stringify(this.column)} of ${this.table} ${text}`);
  }
}
