import { wordSet } from '../../../base';

/** For a pattern that finds a speaker. What it matches has yet to pass as a name. */
export const NAME = String.raw`(?<name>[^\s:[][^:\t]{0,59}?)`;
/** It may close the name's bold type. */
export const COLON = String.raw`[*_]{0,2} ?:[*_]{0,2}(?:\s+|$)`;
/** WhisperX puts the name in brackets. */
export const LABEL = new RegExp(
  String.raw`^\s{0,8}(?:\[(?=[^[\]]{1,60}\]:))?${NAME}(?:(?<=^\s{0,8}\[[^\]]{1,60})\])?${COLON}`,
);

const MAX_WORDS = 6;
const MAX_PLAIN_WORDS = 4;
/** Words that make a clause of what they stand in. */
const CLAUSE_WORDS =
  wordSet(`is was are were be been am i'm it it's that that's this these there here here's you we they me
  said says say told asked thing things like what so but to at by about until if not no yes`);
/** What comes before a colon in mail, forms, notes and speech, and is nobody. */
const NOBODY = wordSet(`from to cc bcc sent date subject re title name age time place location duration topic notes note
  summary keywords speakers attendees participants comment comments pros cons example examples source warning tip step
  chapter part act scene day input output problem solution status ps listen look remember see well okay ok yes no so now
  first second third finally again also then but and wait translation update edit
  dear dearest rule mood action decision
  monday tuesday wednesday thursday friday saturday sunday today yesterday`);
const NAME_WORD = /^(?:[\p{Lu}\p{Lo}\d#][\p{L}\p{M}\d'’.,_-]*|de|del|van|von|der|da|di|la|le|bin|al|[-|&/])$/u;
const ROLE =
  /^(?:interview(?:er|ee)|moderator|facilitator|researcher|participant|respondent|(?:unknown )?speaker)[ _]?\w{0,3}$/i;

/** Without bold type, direction marks, a script's (V.O.), or the tilde that WhatsApp puts before a stranger. */
export function tidied(name: string): string {
  return name
    .replace(/\*|^_+|_+$|[\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g, '')
    .replace(/^~|\((?:V\.O\.|O\.S\.|CONT['’]D)\)/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Pronouns or a firm in brackets say nothing about whether the rest is a name. */
function wordsIn(name: string): string[] {
  return name.replace(/ ?\([^()]*\)/g, '').split(' ');
}

function startsWithNobody([first = '']: readonly string[]): boolean {
  return NOBODY.has(first.toLowerCase().replace(/[.,]/g, ''));
}

/** Whether someone might go by it in a meeting, as by "sam's iPad". */
export function mayBeName(name: string): boolean {
  const words = wordsIn(name);
  const isClause = words.length > 1 && words.some((word) => CLAUSE_WORDS.has(word.replace('’', "'")));
  if (/\d, \d{4}$/.test(name)) return false;
  if (startsWithNobody(words) && (words.length === 1 || /\d/.test(name))) return false;
  return (
    /^[\p{L}\p{N}+][^!?"“”<>]*$/u.test(name) && /\p{L}|\d{3}/u.test(name) && words.length <= MAX_WORDS && !isClause
  );
}

/** Whether it looks like a name wherever it stands. */
export function isPlainName(name: string): boolean {
  const words = wordsIn(name);
  return (
    /^[\p{Lu}\p{Lo}]/u.test(name) &&
    !/\p{L}{5}\.$|,$/u.test(name) &&
    !startsWithNobody(words) &&
    words.length <= MAX_PLAIN_WORDS &&
    words.every((word) => NAME_WORD.test(word))
  );
}

/** Whether it is a label such as "Date". */
export function isField(label: string): boolean {
  return startsWithNobody(wordsIn(label));
}

/** "Interviewer" or "Speaker 2", which only a transcript calls anyone. */
export function isRole(name: string): boolean {
  return ROLE.test(name);
}
