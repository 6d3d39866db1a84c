import type { Line, LineReader } from '../lines';
import { hasClosingMark } from '../sentence-ends';
import { isPlainName, isRole, mayBeName, tidied } from './names';
import { SPELLED_STAMP } from './stamps';
import { spokenFrom, type Part } from './turns';

/** One way in which a program opens a turn. */
export interface Opening {
  /** Its group `name` is the speaker. */
  readonly pattern: RegExp;
  /** The pattern is for two lines, with a line feed between them. */
  readonly hasTwoLines?: boolean;
  readonly isName: (name: string) => boolean;
  /**
   * What shows that a file is of this kind: the layout alone, which prose does not have; a few people who take turns; or
   * only a clock that starts from zero. The last, and a name such as "Interviewer", show it for every layout.
   */
  readonly proof: 'layout' | 'turns' | 'clock';
}

interface Turn {
  readonly index: number;
  readonly name: string;
  /** All before its speech. */
  readonly opening: string;
}

const MAX_NAME_LINE = 120;
/** Every opening has a colon or a time, and most lines of prose have neither. */
const SIGN_OF_OPENING = /[:\d]/;
/** A clock near zero, or YouTube's stamp. */
const OF_RECORDING = new RegExp(String.raw`(?<![\d:])0{1,2}:(?:0{1,2}:)?\d+(?![\d:])|^${SPELLED_STAMP}`);
const MIN_TURNS_TAKEN = 4;
/** A transcript has at most this many paragraphs for each turn. A story that quotes a chat has more. */
const MAX_PARAGRAPHS = { layout: 5, turns: 2, clock: 5 };
/** Of paragraphs above the first turn, as a count and as a share of the turns. */
const MAX_PREAMBLE = 5;
const MAX_PREAMBLE_SHARE = 1 / 3;
/** A longer line is a paragraph. */
const MAX_WRAPPED_LENGTH = 200;

export function opening(pattern: string, proof: Opening['proof'], more: Partial<Opening> = {}): Opening {
  const isName = proof === 'clock' ? isPlainName : mayBeName;
  return { pattern: new RegExp(String.raw`^[\uFEFF\u200E]{0,2}${pattern}`), proof, isName, ...more };
}

/** `length` counts in the opening's last line. */
function match({ pattern, hasTwoLines, isName }: Opening, text: string, next: () => string | undefined) {
  if (hasTwoLines && text.length > MAX_NAME_LINE) return undefined;
  const lines = hasTwoLines ? `${text}\n${next() ?? ''}` : text;
  const found = SIGN_OF_OPENING.test(lines) ? pattern.exec(lines.replaceAll('\u00A0', ' ')) : null;
  const name = tidied(found?.groups?.name ?? '');
  if (!found || (found.groups?.name !== undefined && !isName(name))) return undefined;
  return { name, opening: found[0], length: found[0].length - (hasTwoLines ? text.length + 1 : 0) };
}

/** The turn that opens at a line. */
export function turnAt(form: Opening | undefined, line: Line, reader: LineReader): Part | undefined {
  const found = form && match(form, line.text, () => reader.after(line)?.text);
  if (!found) return undefined;
  const last = (form.hasTwoLines ? reader.after(line) : undefined) ?? line;
  return { ...spokenFrom(last, found.length), speaker: found.name };
}

const candidates = new WeakMap<readonly string[], number[]>();

/** The lines at which a turn might open. They are found once, for all the forms that a file is tried in. */
function candidatesIn(top: readonly string[]): number[] {
  const hasSign = (index: number) => SIGN_OF_OPENING.test(top[index] ?? '');
  const indices = candidates.get(top) ?? [...top.keys()].filter((index) => hasSign(index) || hasSign(index + 1));
  candidates.set(top, indices);
  return indices;
}

/** Those with no speech do not count, so that a timetable or a list of songs has none. */
export function turnsIn(form: Opening | undefined, top: readonly string[]): Turn[] {
  if (!form) return [];
  const found = new Map(candidatesIn(top).map((index) => [index, match(form, top[index] ?? '', () => top[index + 1])]));
  return [...found].flatMap(([index, turn]) => {
    if (!turn) return [];
    const last = index + (form.hasTwoLines ? 1 : 0);
    const below = /\S/.test(top[last + 1] ?? '') ? last + 1 : last + 2;
    const speech = `${top[last]?.slice(turn.length) ?? ''}${found.get(below) ? '' : (top[below] ?? '')}`;
    return /\S/.test(speech) ? [{ ...turn, index }] : [];
  });
}

/** The index of the form that names the most speakers of turns, or −1. The earlier of two wins a tie. */
export function commonestOf(forms: readonly Opening[], top: readonly string[]): number {
  const counts = forms.map((form) => turnsIn(form, top).filter(({ name }) => name !== '').length);
  const most = Math.max(...counts);
  return most > 0 ? counts.indexOf(most) : -1;
}

/** Whether a file that starts with these lines is a transcript of this form, and not prose that has a few such lines. */
export function isProven(form: Opening | undefined, top: readonly string[]): boolean {
  const turns = turnsIn(form, top);
  const [first] = turns;
  if (!form || !first) return false;
  const opens = new Set(turns.map(({ index }) => index));
  const paragraphs = top.flatMap((text, index) => {
    const isLast = text.length > MAX_WRAPPED_LENGTH || !/\S/.test(top[index + 1] ?? '');
    return isLast && !opens.has(index) && hasClosingMark(text.trimEnd()) ? [index] : [];
  });
  const preamble = paragraphs.filter((index) => index < first.index).length;
  const names = new Set(turns.map(({ name }) => name));
  const [isTimed, hasRole] = [OF_RECORDING.test(first.opening), [...names].some(isRole)];
  if (isTimed && preamble === 0 && (hasRole || form.proof === 'layout')) return true;
  if (turns.length === 1 || paragraphs.length > MAX_PARAGRAPHS[form.proof] * (turns.length + 1)) return false;
  if (hasRole || (isTimed && preamble <= turns.length)) return true;
  if (preamble > Math.min(MAX_PREAMBLE, MAX_PREAMBLE_SHARE * turns.length)) return false;
  const takeTurns = turns.length >= MIN_TURNS_TAKEN && names.size > 1 && names.size <= (2 / 3) * turns.length;
  const areNames = turns.filter(({ name }) => isPlainName(name)).length > turns.length / 2;
  return form.proof === 'layout' ? hasSomeone(turns) : form.proof === 'turns' && takeTurns && areNames;
}

/** A diary's "Woke up" and "Good news" stand where names would, but come only once. */
function hasSomeone(turns: readonly Turn[]): boolean {
  const names = turns.flatMap(({ name }) => name || []);
  return names.some((name) => !/ \p{Ll}/u.test(name)) || new Set(names).size < names.length;
}
