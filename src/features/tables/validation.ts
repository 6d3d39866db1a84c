import { grouped, InputError } from '../../base';
import { measureFor } from '../../base/statistics/agreement';
import { bootstrap } from '../../base/statistics/bootstrap';
import { parseCode } from '../../documents/table/answers';
import type { Row, RowSource } from '../../documents/table/rows';
import { titleOf, type Emotion, type ScorerProvider } from '../../emotion';
import { unescaped } from '../../presentation/export/lines';
import { scoreRows } from './score-rows';
import { MAX_SAMPLED, type Agreement } from './types';

/** A row that the analyst has coded, and the model has scored. */
export interface Coded {
  readonly code: number;
  readonly score: number;
  readonly text: string;
}

const MIN_CODED = 20;

function agreementOf(emotion: Emotion, rows: readonly Coded[]): Agreement {
  if (rows.length < MIN_CODED)
    throw new InputError(
      `${titleOf(emotion)} is coded in ${rows.length} rows that can be scored. Code at least ${MIN_CODED}.`,
    );
  const codes = new Set(rows.map(({ code }) => code));
  if (codes.size === 1)
    throw new InputError(
      `Every row has the same code for ${emotion}, so there is nothing to agree with. Draw a larger sample.`,
    );
  const { measure, of: agreement } = measureFor([...codes]);
  const of = (scoreOf: (row: Coded) => number) =>
    bootstrap(rows, (drawn) => agreement(drawn.map((row) => ({ score: scoreOf(row), code: row.code }))));
  return { emotion, measure, rows: rows.length, ...of(({ score }) => score), baseline: of(({ text }) => text.length) };
}

async function codedRows(table: RowSource, emotions: readonly Emotion[]): Promise<Map<Row, (number | undefined)[]>> {
  const cells = emotions.map((emotion) => table.column(emotion));
  const rows = new Map<Row, (number | undefined)[]>();
  for await (const row of table.rows()) {
    const codes = cells.map((cellOf) => parseCode(cellOf(row)));
    const wrong = emotions[codes.findIndex(Number.isNaN)];
    if (wrong)
      throw new InputError(`Line ${row.line} of ${table.name} has a code for ${wrong} that is no number, yes or no.`);
    if (codes.some((code) => code !== undefined)) rows.set(row, codes);
    if (rows.size > MAX_SAMPLED) throw new InputError(`${table.name} has over ${grouped(MAX_SAMPLED)} coded rows.`);
  }
  if (rows.size === 0) throw new InputError(`No row of ${table.name} has been coded yet.`);
  return rows;
}

/** How well the scores agree with each column of codes that is named after an emotion. */
export async function checkSample(models: ScorerProvider, table: RowSource, column: string) {
  const cellOf = table.column(column);
  const emotions = models.emotions.filter((emotion) => table.columns.some((name) => name.toLowerCase() === emotion));
  if (emotions.length === 0)
    throw new InputError(`${table.name} has no column of codes. Name one after its emotion, such as "valence".`);
  const codes = await codedRows(table, emotions);
  const coded = emotions.map((): Coded[] => []);
  const options = { textOf: (row: Row) => unescaped(cellOf(row)), language: 'english', emotions } as const;
  for await (const chunk of scoreRows(await models.openScorer(), codes.keys(), options))
    for (const { row, text, scores } of chunk)
      emotions.forEach((emotion, index) => {
        const [code, score] = [codes.get(row)?.[index], scores?.[emotion]];
        if (code !== undefined && score !== undefined) coded[index]?.push({ code, score, text });
      });
  const checks = emotions.flatMap((emotion, index) => {
    const rows = coded[index] ?? [];
    return rows.length > 0 ? { agreement: agreementOf(emotion, rows), texts: rows.map(({ text }) => text) } : [];
  });
  if (checks.length === 0) throw new InputError(`No coded row of ${table.name} can be scored.`);
  return { checks, provenance: models.provenance(emotions) };
}
