import { folded } from './columns';

const TOTAL = /^(?:(?:grand |sub-?)?totals?|totaal|totale|total général|gesamt(?:ergebnis)?|summe|ergebnis)$/;
/** These could also be an answer or a rating. Only a few words may follow, or "Count Basie" and "Total Recall" would be two. */
const SUMMARY =
  /^(?:overall|(?:overall )?(?:totals?|sum|average|avg|mean|median|count)(?: ?\(.*\)| (?:(?:of|for|per|all) .+|(?:rating|score|value|count|amount|number|response|respondent|answer|review|row|record|ticket)s?))?)$/;
/** As Excel's Subtotal command and its pivot tables write it. */
const SUBTOTAL = /^(?:sub-?total\b.{0,40}|.{1,40} total)$/;
const FIGURE = /^[(\p{Sc}\s+−-]{0,4}\d[\d\s.,'’:]{0,30}[%)\p{Sc}]?$|^#[A-Z/0]+[!?]$/u;
const MAX_LABEL_LENGTH = 60;

/** Finds the rows that sum up others, from a table's rows, which are shown to it in turn. */
export class TotalRows {
  private readonly subtotals: number[] = [];
  /** Those with no ordinary row below them so far. */
  private closing: { line: number; label: string }[] = [];
  /** An ordinary row had one of these, so it is a value of its column, such as the brand Total. */
  private readonly ordinaryLabels = new Set<string>();

  /** `textAt` is the place of the column of texts, if it is known. */
  constructor(private readonly textAt: number | undefined) {}

  get lines(): Set<number> {
    return new Set([...this.subtotals, ...this.closing.map(({ line }) => line)]);
  }

  add(line: number, cells: readonly string[]): void {
    const at = cells.findIndex((cell) => cell.trim() !== '');
    const typed = cells[at] ?? '';
    const label = typed.length > MAX_LABEL_LENGTH ? '' : folded(typed).replace(/ ?:$/, '');
    const kind = this.kindOf(label, at, cells);
    if (kind === 'subtotal') this.subtotals.push(line);
    else if (kind === 'total') this.closing.push({ line, label });
    else {
      for (const each of this.closing) this.ordinaryLabels.add(each.label);
      this.closing = [];
    }
  }

  /** A total is a label with nothing but figures beside it. */
  private kindOf(label: string, at: number, cells: readonly string[]): 'total' | 'subtotal' | undefined {
    if (![TOTAL, SUMMARY, SUBTOTAL].some((form) => form.test(label)) || this.ordinaryLabels.has(label))
      return undefined;
    const others = cells.slice(at + 1).flatMap((cell) => cell.trim() || []);
    if (!others.every((cell) => FIGURE.test(cell))) return undefined;
    const [hasFigure, isText] = [others.length > 0, at === this.textAt];
    if (hasFigure && !isText) return SUBTOTAL.test(label) ? 'subtotal' : 'total';
    return TOTAL.test(label) && (hasFigure || !isText) ? 'total' : undefined;
  }
}
