/** Exported and copied chats: WhatsApp, iMessage, Zoom, Slack, Teams, Discord, Telegram and IRC. */

import { isBlank, type Line, type LineReader } from '../lines';
import { hasClosingMark } from '../sentence-ends';
import { interviewTurnsIn, isFromTranscriber } from './interview';
import { isPlainName, mayBeName, NAME } from './names';
import { commonestOf, isProven, opening, turnAt, turnsIn } from './openings';
import { isFromIMessage, isNotice, isPlaceholder } from './placeholders';
import { CLOCK, DATE, HALF_DAY, IMESSAGE_STAMP } from './stamps';
import { scannerOf, spokenFrom, type Part } from './turns';

const WHEN = String.raw`(?:${DATE},?(?: [^\d\s]{1,4})?\s${CLOCK}|${CLOCK}, ${DATE})`;
const DAY = String.raw`(?:(?:Today|Yesterday|[A-Z][a-z]+day|[A-Z][a-z]{2} \d{1,2}(?:st|nd|rd|th)?(?:, \d{4})?|${DATE}|\d{1,2}/\d{1,2}),? (?:at )?)?`;
/** A time of day that is not the start of a recording. */
const TIME_OF_DAY = String.raw`(?:\d{1,2}:\d\d(?::\d\d)?${HALF_DAY}|(?!00)\d\d:\d\d)`;
const COLON = String.raw`\s?:(?:\s+|$)`;
/** An address book can call someone anything, but a notice such as `Ana changed the subject to "Re: us"` has quotation marks. */
const isContact = (name: string) => name !== '' && !/["“]/.test(name);

const WHATSAPP = opening(String.raw`(?:\[${WHEN}\]|${WHEN}(?: [-–]|:))\s(?:${NAME}${COLON})?`, 'layout', {
  isName: isContact,
});
const ZOOM = opening(
  String.raw`(?:${DATE} )?${CLOCK}\s{1,4}From\s{1,4}${NAME}(?:\s{1,4}[Tt]o\s{1,4}[^:]{1,100}?)?\s{0,2}${COLON}`,
  'layout',
  { isName: isContact },
);
const IMESSAGE = opening(String.raw`${IMESSAGE_STAMP}(?: \(Read by [^()]*\))?\s*\n${NAME}\s*$`, 'layout', {
  hasTwoLines: true,
  isName: (name) => isPlainName(name) || (mayBeName(name) && !hasClosingMark(name)),
});
/** A reply is written twice: indented below what it answers, and again in its own place. */
const THREADED_COPY = new RegExp(`^ {4}${IMESSAGE_STAMP}`);
const FORMS = [
  WHATSAPP,
  IMESSAGE,
  ZOOM,
  // Zoom's cloud recordings, IRC, Telegram, Teams and Discord
  opening(String.raw`${CLOCK}\t${NAME}:(?:\t|\s*$)`, 'layout', { isName: isContact }),
  opening(String.raw`\[?(?:${DATE} )?${CLOCK}\]? <[@+ ]?${NAME}>\s`, 'layout'),
  opening(String.raw`${NAME}, \[${WHEN}\]\s*$`, 'layout'),
  opening(String.raw`\[${DAY}${TIME_OF_DAY}\] ${NAME}(?:${COLON}|\s*$)`, 'layout'),
  // A help desk's live chat, and LINE
  opening(String.raw`\(${DAY}${TIME_OF_DAY}\) ${NAME}${COLON}`, 'layout'),
  opening(String.raw`${CLOCK}\t${NAME}\t`, 'turns'),
  // Slack puts a status emoji after some names.
  opening(String.raw`${NAME}(?: ?:[\w+-]{1,40}:)?(?:\s{2,4}| — |\s(?=\[))\[?${DAY}${TIME_OF_DAY}\]?\s*$`, 'layout'),
  opening(String.raw`${NAME},? ${DAY}\d{1,2}:\d\d${HALF_DAY}\s*$`, 'turns'),
  opening(String.raw`${NAME}\s*\n(?:\s{1,4}${DAY}${TIME_OF_DAY}|${DAY}\d{1,2}:\d\d${HALF_DAY})\s*$`, 'layout', {
    hasTwoLines: true,
    isName: (name) => isPlainName(name) || /^[\w.-]+\w$/.test(name),
  }),
];

const MIN_NAMED_SHARE = 1 / 4;

const styleOf = (top: readonly string[]) => commonestOf(FORMS, top);

export function isChat(top: readonly string[]): boolean {
  const form = FORMS[styleOf(top)];
  if (!isProven(form, top)) return false;
  const turns = turnsIn(form, top);
  // A diary has dates too, and no names.
  if (form === WHATSAPP) return turns.filter(({ name }) => name !== '').length >= MIN_NAMED_SHARE * turns.length;
  // From its tenth minute on, a recording's stamps look like times of day.
  const rivals = form === ZOOM ? 0 : interviewTurnsIn(top);
  return rivals === 0 || (turns.length >= rivals && !top.some(isFromTranscriber));
}

function partAt(line: Line, reader: LineReader, style: number): Part {
  if (FORMS[style] === IMESSAGE && THREADED_COPY.test(line.text))
    return { last: reader.lastWhile(line, (next) => !isBlank(next)), starts: 'break' };
  const turn = turnAt(FORMS[style], line, reader) ?? unnamedAt(line, style);
  const part: Part = turn ? { ...turn, starts: 'break' } : spokenFrom(line, 0);
  const text = part.last.text.slice(part.speechAt).trim();
  const isCopy = !turn && ![WHATSAPP, IMESSAGE, ZOOM].some((form) => form === FORMS[style]);
  const isUnspoken =
    (part.speaker === '' && isNotice(text)) ||
    isPlaceholder(text, isCopy) ||
    (FORMS[style] === IMESSAGE && isFromIMessage(text));
  return isUnspoken ? { last: part.last, speaker: part.speaker, starts: 'break' } : part;
}

/** A line of WhatsApp's whose colon follows no name. */
function unnamedAt(line: Line, style: number): Part | undefined {
  return FORMS[style] === WHATSAPP && WHATSAPP.pattern.test(line.text) ? { last: line, speaker: '' } : undefined;
}

export const scanChat = scannerOf({ styleOf, partAt, breaksAtLines: true });
