/** Reads back the rows that `analyze` wrote, as JSONL or CSV. */
import * as v from 'valibot';
import { InputError, SKIP_REASONS, sumOf } from '../../base';
import { folded } from '../../documents/table/columns';
import type { Row, RowSource } from '../../documents/table/rows';
import { boundsOf, type Emotion } from '../../emotion';
import { unescaped } from '../../presentation/export/lines';
import { THEME_PREFIX, type SummedRow } from './types';

const SCORES = v.record(v.string(), v.number());
const RECORD = v.object({
  row: v.optional(v.number()),
  column: v.optional(v.string()),
  scores: v.nullish(SCORES, null),
  skipped: v.nullish(v.picklist(SKIP_REASONS)),
  themes: v.nullish(
    v.array(v.object({ name: v.string(), scores: SCORES, text: v.optional(v.string()), fit: v.optional(v.number()) })),
  ),
});
/** What `analyze` puts before the name of a column that the table has already. */
const PREFIX = /^(?:undertone_)+/;

/** One file's way to hold what was scored, and the table's own fields. */
interface Layout {
  readonly table: RowSource;
  readonly emotions: readonly Emotion[];
  readonly hasSentences: boolean;
  recordOf(row: Row): unknown;
  field(name: string): (row: Row) => string;
}

interface ScoredSourceRow extends Row {
  readonly layout: Layout;
  readonly result: Pick<SummedRow, 'column' | 'scores' | 'skipped' | 'themes'>;
}

function jsonLayout(table: RowSource, paths: readonly string[]): Layout {
  const fields = paths.filter((path) => path.startsWith('fields.'));
  /** The table's own fields come before what was added, such as a theme's `text` and `name`. */
  const pathOf = (name: string) => {
    const [only = name, ...others] = fields.filter((path) => folded(path).endsWith(`.${folded(name)}`));
    if (fields.some((path) => folded(path) === folded(`fields.${name}`))) return `fields.${name}`;
    return others.every((path) => folded(path) === folded(only)) ? only : name;
  };
  return {
    table,
    emotions: paths.flatMap((path) => /^scores\.(.+)/.exec(path)?.[1] ?? []),
    hasSentences: paths.includes('sentence'),
    recordOf: ({ fieldsJson }) => JSON.parse(fieldsJson) as unknown,
    field: (name) => table.column(pathOf(name)),
  };
}

/** The emotions stand just before `skipped`, and the names of the row's part after it. */
function csvLayout(table: RowSource, known: readonly Emotion[]): Layout {
  const names = table.columns.map((name) => name.replace(PREFIX, ''));
  const end = names.lastIndexOf('skipped');
  const emotions: Emotion[] = [];
  for (const name of names.slice(0, Math.max(0, end)).toReversed()) {
    if (!known.includes(name) || emotions.includes(name)) break;
    emotions.unshift(name);
  }
  const cellAt = ({ cells }: Row, at: number) => cells.get(table.columns[at] ?? '')?.trim() || undefined;
  const added = (row: Row, name: string) => cellAt(row, names.indexOf(name, end));
  const themes = [...names.entries()].filter(([at, name]) => at > end && name.startsWith(THEME_PREFIX));
  const themesOf = (row: Row) =>
    themes
      .filter(([at]) => cellAt(row, at))
      .map(([at, name]) => ({ name: name.slice(THEME_PREFIX.length), scores: { valence: Number(cellAt(row, at)) } }));
  return {
    table,
    emotions,
    hasSentences: names[end - emotions.length - 1] === 'sentence_text',
    recordOf(row) {
      const [skipped, column] = [added(row, 'skipped'), added(row, 'column')];
      const scores = emotions.map((emotion, at) => [emotion, Number(cellAt(row, end - emotions.length + at))]);
      return {
        row: Number(cellAt(row, names.indexOf('row'))) || undefined,
        column: column && unescaped(column),
        scores: skipped ? null : (Object.fromEntries(scores) as unknown),
        skipped,
        themes: themes.length > 0 ? themesOf(row) : undefined,
      };
    },
    field(name) {
      const cellOf = table.column(name);
      return (row) => unescaped(cellOf(row));
    },
  };
}

/** Some files of scored rows as one table, such as the parts that a Spark job leaves. */
export class ScoredTable implements RowSource {
  readonly columns: readonly string[];
  readonly count: number;
  readonly notices: readonly string[];
  readonly emotions: readonly Emotion[];
  private readonly layouts: readonly Layout[];

  /** `known` are the emotions that a CSV file may have. By default, all that the first file has are summed up. */
  constructor(
    readonly name: string,
    files: readonly RowSource[],
    { known, emotions }: { known: readonly Emotion[]; emotions?: readonly Emotion[] },
  ) {
    const filled = files.filter(({ count }) => count > 0);
    this.layouts = filled.map((file) => (file.paths ? jsonLayout(file, file.paths) : csvLayout(file, known)));
    this.columns = filled[0]?.columns ?? [];
    this.count = sumOf(filled, ({ count }) => count);
    this.notices = filled.flatMap(({ notices }) => notices);
    const held = this.layouts.find((layout) => layout.emotions.length > 0)?.emotions;
    if (!held)
      throw new InputError(`${name} has no scored rows. Write some with "undertone analyze --column NAME -o FILE".`);
    this.emotions = emotions ?? held;
    const lacking = this.emotions.find((emotion) => !held.includes(emotion));
    if (lacking) throw new InputError(`${name} was not scored for ${lacking}. It has ${held.join(', ')}.`);
    const split = this.layouts.find(({ hasSentences }) => hasSentences);
    if (split)
      throw new InputError(
        `${split.table.name} has a record for each sentence. Score it without --sentences or --prefixes.`,
      );
  }

  column(name: string): (row: Row) => string {
    const cells = new Map(this.layouts.map((layout) => [layout, layout.field(name)]));
    return (row) => cells.get((row as ScoredSourceRow).layout)?.(row) ?? '';
  }

  /**
   * Each part of a Spark job numbers its rows from 1, and here they are numbered on. Rows may have been sorted, so a part
   * is known by a number that comes again: it starts there, or with the file that has it.
   */
  async *rows(): AsyncGenerator<ScoredSourceRow> {
    let [before, last] = [0, 0];
    const seen = new Set<string>();
    const keyOf = ({ row, result }: ScoredSourceRow) => `${row} ${result.column ?? ''}`;
    const startPartAt = (row: ScoredSourceRow) => {
      if (!seen.has(keyOf(row))) return;
      before = last;
      seen.clear();
    };
    for (const layout of this.layouts) {
      for await (const row of this.rowsIn(layout)) {
        startPartAt(row);
        if (seen.size === 0) break;
      }
      for await (const row of this.rowsIn(layout)) {
        startPartAt(row);
        seen.add(keyOf(row));
        last = Math.max(last, before + row.row);
        yield { ...row, row: before + row.row };
      }
    }
  }

  private async *rowsIn(layout: Layout): AsyncGenerator<ScoredSourceRow> {
    for await (const source of layout.table.rows()) {
      const { row = source.row, skipped, themes, ...result } = this.resultOf(layout, source);
      yield {
        ...source,
        row,
        layout,
        result: { ...result, skipped: skipped ?? undefined, themes: themes ?? undefined },
      };
    }
  }

  private resultOf(layout: Layout, row: Row): v.InferOutput<typeof RECORD> {
    const { success, output } = v.safeParse(RECORD, layout.recordOf(row));
    const isOnScale = (emotion: Emotion, score = NaN) =>
      score >= boundsOf(emotion).min && score <= boundsOf(emotion).max;
    if (
      success &&
      (output.scores ? this.emotions.every((each) => isOnScale(each, output.scores?.[each])) : output.skipped)
    )
      return output;
    throw new InputError(
      `Line ${row.line} of ${layout.table.name} is not a row as "undertone analyze" writes it, with a score for ${this.emotions.join(', ')} or a reason in "skipped".`,
    );
  }
}
