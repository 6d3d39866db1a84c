/** The rows that Qualtrics and SurveyMonkey put between a header and the first answer. */
import { folded } from './columns';

type Cells = readonly string[];

export interface Title {
  /** Empty if the column has none. */
  readonly name: string;
  /** What else the export calls it. */
  readonly alias?: string;
}

export interface SurveyHeader {
  readonly tool: 'Qualtrics' | 'SurveyMonkey';
  /** How many rows it has, the first included. */
  readonly length: number;
  readonly titles: readonly Title[];
}

export const MAX_HEADER_LINES = 3;

const IMPORT_ID = /^\{\s*["']ImportId["']\s*:/;
/** Qualtrics' own columns, and their names in its legacy export. Every answer has a digit in them. */
const QUALTRICS_COLUMN = /^(?:StartDate|EndDate|RecordedDate|ResponseI[dD]|Progress|Duration \(in seconds\))$/;
const QUESTION_NUMBER = /^(?:Q|QID)\d/;
/** What SurveyMonkey writes under a question that has one column. */
const ANSWER_KIND = /^(?:open-ended )?response$/;
const SURVEY_MONKEY_ID = /^(?:respondent|collector) ?id$/;

/** Undefined unless the first of these rows starts such a header. */
export function surveyHeaderOf([first = [], second = [], third = []]: readonly Cells[]): SurveyHeader | undefined {
  const importRow = [second, third].findIndex((cells) => cells.some((cell) => IMPORT_ID.test(cell)));
  if (importRow >= 0 || spellsOut(first, second) || asksQuestions(first, second, third)) {
    const titles = first.map((name, at) => ({ name, alias: importRow === 0 ? undefined : second[at] }));
    return { tool: 'Qualtrics', length: 2 + Math.max(0, importRow), titles };
  }
  return namesParts(first, second) ? { tool: 'SurveyMonkey', length: 2, titles: partTitles(first, second) } : undefined;
}

/** A workbook from Qualtrics has no row of import ids. It has "Start Date" under StartDate, in the survey's language. */
function spellsOut(first: Cells, second: Cells): boolean {
  if (first[0] === 'V1' && second[0] === 'ResponseID') return true;
  const own = first.flatMap((title, at) => (QUALTRICS_COLUMN.test(title) ? { title, below: second[at] ?? '' } : []));
  const joined = (text: string) => folded(text).replaceAll(' ', '');
  if (own.some(({ title, below }) => joined(title) === joined(below))) return true;
  return own.length > 2 && own.every(({ below }) => /^\D+$/.test(below));
}

/** With Qualtrics' own columns deleted, what is left is a question under each number. */
function asksQuestions(first: Cells, second: Cells, third: Cells): boolean {
  const numbered = first.flatMap((title, at) => (QUESTION_NUMBER.test(title) ? at : []));
  const countAsking = (cells: Cells) => numbered.filter((at) => /\?\s*(?:$|- )/.test(cells[at] ?? '')).length;
  const asking = countAsking(second);
  // Only an answer has an id, a date or a rating.
  const isAnswer = second.some((cell) => /\d/.test(cell) && !/\p{L}{3}/u.test(cell));
  return !isAnswer && asking > 1 && asking > numbered.length / 2 && countAsking(third) <= asking / 2;
}

/** SurveyMonkey's second row is blank under the ids, and names the kind or the parts of each question. */
function namesParts(first: Cells, second: Cells): boolean {
  const below = second.map(folded);
  const filled = below.filter(Boolean);
  const ids = first.flatMap((title, at) => (SURVEY_MONKEY_ID.test(folded(title)) ? at : []));
  if (filled.length === 0 || ids.some((at) => below[at])) return false;
  const kinds = filled.filter((cell) => ANSWER_KIND.test(cell));
  const hasUntitledPart = below.some((cell, at) => cell !== '' && !first[at]?.trim());
  return (
    ids.length > 1 ||
    (ids.length > 0 && kinds.length > 0) ||
    (kinds.includes('open-ended response') && (kinds.length === filled.length || below[0] === '' || hasUntitledPart))
  );
}

/** A question is written only above the first of its columns. */
function partTitles(first: Cells, second: Cells): Title[] {
  let question = '';
  return Array.from({ length: Math.max(first.length, second.length) }, (_, at) => {
    const [title, part] = [first[at]?.trim() ?? '', second[at]?.trim() ?? ''];
    question = title || question;
    if (part === '') return { name: title };
    if (title !== '' && ANSWER_KIND.test(folded(part))) return { name: title, alias: part };
    return title === '' ? { name: `${question} - ${part}`, alias: part } : { name: title, alias: `${title} - ${part}` };
  });
}
