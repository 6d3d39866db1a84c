import { grouped, highest, InputError } from '../../base';
import type { TextFormat } from '../../documents/kinds';
import { answerOf, LanguagePoll, type Answer } from '../../documents/table/answers';
import type { Row, RowSource } from '../../documents/table/rows';
import { formatScore, titleOf, type ReadOptions, type Scorer, type ScorerProvider } from '../../emotion';
import type { Table } from '../../presentation/table';
import { methodsOf } from './methods';
import { planTable, type TablePlan } from './plan';
import { scoreRows } from './score-rows';
import { nameOfPart, quoted, summaryTables } from './summary-tables';
import { Tally } from './tally';
import type { PartRequest, ScoredRow, SummaryReport, TableRequest } from './types';

export { describeColumns } from './columns';
export { checkSample } from './validation';

const MAX_LISTED = 200;

/** One request on one table. The rows stream through it, and it keeps only what the summary needs. */
export class TableAnalysis {
  private readonly tally: Tally;

  private constructor(
    readonly table: RowSource,
    readonly plan: TablePlan,
  ) {
    this.tally = new Tally(plan.settings);
  }

  /** Whatever is wrong with the request is said here, before a model loads. */
  static async of(table: RowSource, request: TableRequest): Promise<TableAnalysis> {
    return new TableAnalysis(table, await planTable(table, request));
  }

  /** What is scored of each row. It needs no model. */
  async *answers(format?: TextFormat): AsyncGenerator<Answer & { row: Row; text: string }> {
    const { textOf, settings } = this.plan;
    for await (const row of this.table.rows())
      yield { row, text: textOf(row), ...answerOf(textOf(row), settings.language, format) };
  }

  /** Every row once, in order, a chunk at a time. Unless `isSummed`, nothing is kept. */
  async *score(
    scorer: Scorer,
    { isSummed, ...options }: Omit<ReadOptions, 'emotions'> & { format?: TextFormat; isSummed: boolean },
  ): AsyncGenerator<ScoredRow[]> {
    const { table, plan } = this;
    let done = 0;
    for await (const chunk of scoreRows(scorer, table.rows(), { ...plan.settings, textOf: plan.textOf, ...options })) {
      if (isSummed) for (const row of chunk) this.tally.add(row, plan.partOf(row.row));
      done += chunk.length;
      yield chunk;
    }
    if (done !== table.count) throw new InputError(`${table.name} changed while it was being read. Run this again.`);
  }

  report(models: ScorerProvider): SummaryReport {
    const summary = this.tally.summary();
    const provenance = models.provenance(summary.settings.emotions);
    const { notices } = this.plan;
    return { summary, notices, provenance, tables: summaryTables(summary), methods: methodsOf(summary, provenance) };
  }

  /** The strongest of a group's rows, of a period's, or of both. */
  list(rows: readonly ScoredRow[], { emotion, group, period }: PartRequest): Table {
    const own = rows.filter(({ row, scores }) => {
      const part = this.plan.partOf(row);
      return scores && (group ?? part.group) === part.group && (period ?? part.period) === part.period;
    });
    const listed = highest(own, MAX_LISTED, ({ scores }) => Math.abs(scores?.[emotion] ?? 0));
    return {
      id: 'rows',
      title: `Rows: ${nameOfPart({ group, period })}`,
      note: `${listed.length < own.length ? `${MAX_LISTED} of ` : ''}${grouped(own.length)} scored rows, the strongest in ${emotion} first.`,
      columns: [{ text: 'Row' }, { text: titleOf(emotion), isNumber: true }, { text: 'Text' }],
      rows: listed.map(({ row: { row }, scores, text }) => [
        { text: String(row), link: row },
        { text: formatScore(emotion, scores?.[emotion] ?? 0), isNumber: true },
        { text: quoted(text) },
      ]),
    };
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
