import { groupBy, grouped, InputError, quantilesOf, sumOf } from '../../base';
import { answerOf, parseCode } from '../../documents/table/answers';
import type { RowSource } from '../../documents/table/rows';
import type { Example } from '../../emotion';

const MIN_EXAMPLES = 40;
const MIN_UNLIKE = 10;
/** So that learning stays within a few minutes. */
const MAX_EXAMPLES = 3000;
const MAX_CHARACTERS = 600_000;

export interface ExampleColumns {
  readonly column: string;
  readonly label: string;
  /** The label of the rows that have the emotion, where labels are names. */
  readonly positive?: string;
}

/** The rows that have a label, and a text that can be scored. */
export async function examplesIn(
  table: RowSource,
  { column, label, positive }: ExampleColumns,
): Promise<{ examples: Example[]; notices: string[] }> {
  const [textOf, labelOf] = [table.column(column), table.column(label)];
  const folded = (text: string) => text.trim().toLowerCase();
  const examples: Example[] = [];
  let characters = 0;
  for await (const row of table.rows()) {
    const [text, typed] = [textOf(row).trim(), folded(labelOf(row))];
    const code = positive === undefined || typed === '' ? parseCode(typed) : Number(typed === folded(positive));
    if (Number.isNaN(code))
      throw new InputError(
        `Line ${row.line} of ${table.name} has a label that is no number, yes or no. If the labels are names, say with --positive which one has the emotion.`,
      );
    if (code === undefined || answerOf(text, 'english').skipped) continue;
    checkSize(examples.push({ text, label: code }), (characters += text.length));
  }
  const left = `${grouped(table.count - examples.length)} of ${grouped(table.count)} rows`;
  const notices = examples.length < table.count ? [`Left out for want of a label or an English text: ${left}.`] : [];
  return { examples, notices: [...table.notices, ...notices] };
}

function checkSize(count: number, characters: number): void {
  if (count <= MAX_EXAMPLES && characters <= MAX_CHARACTERS) return;
  throw new InputError(
    `An emotion is learned from at most ${grouped(MAX_EXAMPLES)} examples and ${grouped(MAX_CHARACTERS)} characters. Take a sample.`,
  );
}

/** Each text once, since a copy would be tested on after being learned. Refuses too few. */
export function distinctExamples(examples: readonly Example[]): Example[] {
  checkSize(
    examples.length,
    sumOf(examples, ({ text }) => text.length),
  );
  const copies = groupBy(
    examples.filter(({ text }) => !answerOf(text, 'english').skipped),
    ({ text }) =>
      text
        .toLowerCase()
        .replace(/[\s\p{P}]+/gu, ' ')
        .trim(),
  );
  // The lower median, which unlike a mean keeps yes-or-no labels to two values.
  const distinct = Array.from(copies.values(), (same) => ({
    text: same[0]?.text ?? '',
    label:
      quantilesOf(
        same.map(({ label }) => label),
        [0.5],
      )[0] ?? 0,
  }));
  if (distinct.length < MIN_EXAMPLES)
    throw new InputError(
      `There are ${distinct.length} different labelled texts. It takes at least ${MIN_EXAMPLES}, and a few hundred are better.`,
    );
  const commonest = Math.max(...Array.from(groupBy(distinct, ({ label }) => label).values(), ({ length }) => length));
  if (distinct.length - commonest < MIN_UNLIKE)
    throw new InputError(
      `All but ${distinct.length - commonest} examples have the same label. It takes at least ${MIN_UNLIKE} with the emotion and ${MIN_UNLIKE} without.`,
    );
  return distinct;
}
