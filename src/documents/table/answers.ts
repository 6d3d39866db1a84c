/** What of a table's cell is scored. */
import type { Sentence, SkipReason } from '../../base';
import type { TextFormat } from '../kinds';
import { hasWords, isForeignParagraph, isForeignScript, isPlainlyEnglish, isPlainlyForeign } from '../prose/language';
import { readProse } from '../prose/prose';
import { plainCell } from './plain-cell';
import type { ColumnLanguage } from './rows';
import { wordlessAnswer } from './wordless';

export interface Answer {
  /** Empty if it is skipped. */
  readonly sentences: readonly Sentence[];
  readonly skipped?: SkipReason;
}

/** What people and programs put where there is nothing to say. "No" and "Nothing" can be answers. */
const NO_ANSWERS = [
  String.raw`#?n\s?[/.\\]?\s?a|nan|null|nil|none|undefined|blank|missing|skip(?:ped)?|x+|[-–—_.?/]+`,
  String.raw`#(?:value|ref|name|div/0|num)`,
  String.raw`nope|nah|no,? thank(?:s| you)|no (?:(?:further|other|more) )?(?:comments?|answer|response|opinion|idea)`,
  String.raw`idk|dk|dunno|unsure|not sure|(?:i )?(?:do not|don['’]?t) know|(?:i )?(?:cannot|can['’]?t) (?:say|think of any(?:thing)?)`,
  String.raw`(?:not applicable|n/a|(?:does not|doesn['’]?t) apply)(?: (?:to|for) (?:me|us))?|not (?:answered|available)`,
  String.raw`(?:i have )?nothing (?:(?:else |more |further )?to (?:add|say)|else|more|further|comes to mind)`,
  String.raw`(?:none|nothing|not) at (?:this time|the moment)|(?:see|as|same as) (?:above|previous(?: answer)?)`,
  String.raw`(?:prefer|rather) not (?:to )?(?:say|answer)`,
];
const NO_ANSWER = new RegExp(String.raw`^[\s([<]*(?:${NO_ANSWERS.join('|')})[\s)\]>.!?]*$`, 'i');
const MAX_NO_ANSWER_LENGTH = 40;
/** A row of no more words than this is too short to have a language of its own. */
const SHORT_WORDS = 5;
/** Rows are put together into samples this long, in words, to tell their column's language. */
const SAMPLE_WORDS = 30;
const MAX_SAMPLES = 2000;

function lengthOf(text: string): number {
  return text.match(/[\p{L}\p{M}'’]+/gu)?.length ?? 0;
}

export function absenceOf(text: string): SkipReason | undefined {
  const trimmed = text.trim();
  if (trimmed === '') return 'empty';
  if (trimmed.length <= MAX_NO_ANSWER_LENGTH && NO_ANSWER.test(trimmed)) return 'no answer';
  return hasWords(trimmed) ? undefined : 'no words';
}

/** Finds a column's language from its rows, which are shown to it in turn. */
export class LanguagePoll {
  private pending = '';
  private rows = 0;
  private samples = 0;
  /** How many more rows were in foreign samples than in English ones. */
  private lead = 0;

  add(text: string): void {
    if (this.samples === MAX_SAMPLES || absenceOf(text) || isForeignScript(text)) return;
    this.pending += ` ${text}`;
    this.rows++;
    if (lengthOf(this.pending) >= SAMPLE_WORDS) this.count();
  }

  get language(): ColumnLanguage {
    this.count();
    return this.lead > 0 ? 'other' : 'english';
  }

  private count(): void {
    this.lead += isForeignParagraph(this.pending) ? this.rows : -this.rows;
    this.samples++;
    [this.pending, this.rows] = ['', 0];
  }
}

/** A row with some English in it is scored on that. Without a `format`, HTML and quoted mail are left out of a plain text. */
export function answerOf(cell: string, language: ColumnLanguage, format?: TextFormat): Answer {
  if (format) return answerIn(cell, language, format);
  const { text, placed } = plainCell(cell);
  const answer = answerIn(text, language, 'text');
  return { ...answer, sentences: answer.sentences.map(placed) };
}

function answerIn(text: string, language: ColumnLanguage, format: TextFormat): Answer {
  const wordless = wordlessAnswer(text);
  if (wordless) return { sentences: [wordless] };
  const absence = absenceOf(text);
  if (absence) return { sentences: [], skipped: absence };
  const words = lengthOf(text);
  const isShort = words <= SHORT_WORDS;
  if (language === 'other' && words > 0 && (isShort || !isPlainlyEnglish(text)))
    return { sentences: [], skipped: 'not English' };
  const all = readProse(text, format).map((sentence) =>
    isShort && sentence.skipped === 'not English' && !isPlainlyForeign(sentence.text)
      ? { ...sentence, skipped: undefined }
      : sentence,
  );
  const sentences = all.filter(({ skipped }) => !skipped);
  return sentences.length > 0 ? { sentences } : { sentences, skipped: all[0]?.skipped ?? 'no words' };
}

const WORDS = new Map(
  Object.entries({ yes: 1, y: 1, true: 1, no: 0, n: 0, false: 0, positive: 1, neutral: 0, negative: -1 }),
);

/** Undefined for a blank, and NaN for what is no code. */
export function parseCode(typed: string): number | undefined {
  const text = typed.trim().toLowerCase().replace('−', '-').replace(',', '.');
  return text === '' ? undefined : (WORDS.get(text) ?? (/^[+-]?\d*\.?\d+$/.test(text) ? Number(text) : NaN));
}
