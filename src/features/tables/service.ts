import { InputError, Reservoir, seededRandom, singleSpaced } from '../../base';
import type { TextFormat } from '../../documents/kinds';
import { answerOf, LanguagePoll, type Answer } from '../../documents/table/answers';
import { plainCell } from '../../documents/table/plain-cell';
import type { Row, RowSource } from '../../documents/table/rows';
import type { ReadOptions, Scorer } from '../../emotion';
import type { ModelProvider } from '../../models/provider';
import type { Table } from '../../presentation/table';
import { methodsOf } from './methods';
import { planTable, type TablePlan } from './plan';
import { listRows } from './row-list';
import { scoreRows } from './score-rows';
import type { ScoredTable } from './scored-table';
import { summaryTables } from './summary-tables';
import { Tally } from './tally';
import { clauseTextsOf } from './themes/clauses';
import { listRemarks } from './themes/remarks';
import type { ThemeCoder } from './themes/theme-coder';
import { ThemeTally } from './themes/theme-tally';
import {
  namesIn,
  type Agreement,
  type Grouping,
  type KnownProvenance,
  type PartRequest,
  type RemarkList,
  type RemarkRequest,
  type ScoredRow,
  type SummaryReport,
  type SummedRow,
  type TableRequest,
  type ThemeChoice,
} from './types';

export { describeColumns } from './columns';
export { ScoredTable } from './scored-table';
export { readCodebook } from './themes/codebook';
export { edited } from './themes/edits';
export { nounsIn } from './themes/nouns';
export { ThemeCoder } from './themes/theme-coder';
export { checkSample } from './validation';

/** Themes are found in a sample of this many clauses. */
const SAMPLED_CLAUSES = 4000;

/** One request on one table. The rows stream through it, and it keeps only what the summary needs. */
export class TableAnalysis {
  private readonly tally: Tally;
  private readonly themeTally: ThemeTally;

  private constructor(
    readonly table: RowSource,
    readonly plan: TablePlan,
    readonly themes?: ThemeChoice,
  ) {
    this.tally = new Tally(plan.settings);
    this.themeTally = new ThemeTally(themes);
  }

  /** Whatever is wrong with the request is said here, before a model loads. */
  static async of(table: RowSource, request: TableRequest): Promise<TableAnalysis> {
    return new TableAnalysis(table, await planTable(table, request));
  }

  /** Sums up rows that were scored before. They have no sentences, so a row is quoted whole, if its column is known. */
  static async ofScored(
    table: ScoredTable,
    request: Grouping & Partial<Pick<TableRequest, 'column' | 'language'>>,
    choice?: ThemeChoice,
  ): Promise<TableAnalysis> {
    const columns = new Set<string>();
    for await (const { result } of table.rows()) {
      if (result.column === undefined) break;
      columns.add(result.column);
    }
    const order = namesIn(request.column);
    const plan = await planTable(table, {
      ...request,
      column: columns.size > 0 ? [...columns].sort((a, b) => order.indexOf(a) - order.indexOf(b)) : order,
      emotions: table.emotions,
      language: request.language ?? 'english',
      as: 'text',
    });
    const analysis = new TableAnalysis(table, plan, choice);
    for await (const row of table.rows()) {
      const { column, scores } = row.result;
      const text = plan.answersIn(row).find((cell) => (cell.column ?? column) === column)?.text ?? '';
      const reading = Object.fromEntries(Object.entries(scores ?? {}).map(([emotion, score]) => [emotion, { score }]));
      const own = singleSpaced(plainCell(text).text);
      const themes = row.result.themes?.map((theme) => ({ ...theme, text: theme.text ?? own }));
      analysis.add({ ...row.result, themes, row, text, sentences: own === '' ? [] : [{ text: own, reading }] });
    }
    return analysis;
  }

  /** Of the answers: one for each row and column. */
  get count(): number {
    return this.table.count * namesIn(this.plan.settings.column).length;
  }

  /** Each row's cell in each column of answers. */
  async *cells(): AsyncGenerator<{ row: Row; column?: string; text: string }> {
    const { table, plan } = this;
    let done = 0;
    for await (const row of table.rows()) {
      yield* plan.answersIn(row);
      done++;
    }
    if (done !== table.count) throw new InputError(`${table.name} changed while it was being read. Run this again.`);
  }

  /** What is scored of each row. It needs no model. */
  async *answers(format?: TextFormat): AsyncGenerator<Answer & { row: Row; text: string }> {
    for await (const cell of this.cells())
      yield { ...cell, ...answerOf(cell.text, this.plan.settings.language, format) };
  }

  /** The same request with other themes, and no rows counted yet. */
  withThemes(themes?: ThemeChoice): TableAnalysis {
    return new TableAnalysis(this.table, this.plan, themes);
  }

  async findThemes(
    coder: ThemeCoder,
    { format, signal }: { format?: TextFormat; signal?: AbortSignal },
  ): Promise<ThemeChoice> {
    const sample = new Reservoir<string>(SAMPLED_CLAUSES, seededRandom(this.plan.settings.seed ?? 0));
    for await (const { sentences } of this.answers(format))
      for (const clause of sentences.flatMap(({ text }) => clauseTextsOf(text))) sample.offer(clause);
    return { codebook: await coder.find(sample.items, signal), isFound: true };
  }

  /** Every row once for each column of answers, in order, a chunk at a time. Unless `isSummed`, nothing is kept. */
  async *score(
    scorer: Scorer,
    {
      isSummed,
      coder,
      ...options
    }: Omit<ReadOptions, 'emotions'> & { format?: TextFormat; isSummed: boolean; coder?: ThemeCoder },
  ): AsyncGenerator<ScoredRow[]> {
    const { emotions, language } = this.plan.settings;
    for await (const read of scoreRows(scorer, this.cells(), {
      emotions,
      language,
      textOf: ({ text }) => text,
      ...options,
    })) {
      const rows = read.map((each) => ({ ...each, ...each.row }));
      const chunk = coder && this.themes ? await coder.code(rows, this.themes.codebook, scorer, options.signal) : rows;
      if (isSummed) for (const row of chunk) this.add(row);
      yield chunk;
    }
  }

  /** Counts in a row that is scored already. */
  add(row: SummedRow): void {
    const placement = this.plan.partOf(row.row);
    this.tally.add(row, placement);
    this.themeTally.add(row, placement);
  }

  /** `agreements` are of checks of the scores against the analyst's coding of these answers. */
  report(provenance: KnownProvenance, agreements: readonly Agreement[] = []): SummaryReport {
    const summary = this.tally.summary();
    const themes = this.themeTally.report(summary);
    const methods = methodsOf(summary, provenance, agreements, themes);
    return { summary, themes, notices: this.plan.notices, provenance, tables: summaryTables(summary), methods };
  }

  /** Of rows that these models have just scored. */
  async reportWith(models: ModelProvider): Promise<SummaryReport> {
    const { emotions } = this.plan.settings;
    const provenance = models.provenance(emotions);
    return this.report(provenance, await models.engine.store.validations.find(this.cells(), emotions, provenance));
  }

  list(rows: readonly SummedRow[], request: PartRequest): Table {
    return listRows(rows, request, this.plan);
  }

  listRemarks(rows: readonly SummedRow[], request: RemarkRequest): RemarkList {
    return listRemarks(rows, request, this.plan);
  }
}

/** Texts as the rows of one column. */
export async function scoreTexts(
  scorer: Scorer,
  texts: readonly string[],
  options: ReadOptions & { format?: TextFormat },
): Promise<Pick<ScoredRow, 'scores' | 'skipped'>[]> {
  const poll = new LanguagePoll();
  for (const text of texts) poll.add(text);
  const results = [];
  for await (const chunk of scoreRows(scorer, texts, { ...options, textOf: String, language: poll.language }))
    results.push(...chunk.map(({ scores, skipped }) => ({ scores, skipped })));
  return results;
}
