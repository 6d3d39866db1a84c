/** Transcripts that name each turn's speaker: Otter, Teams, Google Meet, Rev and the like, and those that people type. */

import { frontMatterEnd } from '../front-matter';
import type { Line, LineReader } from '../lines';
import { isDivision } from '../plain/headings';
import { scanPlainText } from '../plain/scan';
import { isSceneBreak } from '../scene-break';
import { hasClosingMark } from '../sentence-ends';
import { COLON, isField, isPlainName, isRole, LABEL, NAME, tidied } from './names';
import { commonestOf, isProven, opening, turnAt, turnsIn } from './openings';
import { BRACKETED, SPELLED_STAMP, STAMP, TIME } from './stamps';
import { scannerOf, spokenFrom, type Part } from './turns';

/** The name ends in a colon, so that a turn which lacks its stamp is still found. */
const WITH_COLON = [
  opening(String.raw`(?:${BRACKETED}|(?=\d+:\d+:)${STAMP})[\s:|–-]{1,6}${NAME}${COLON}`, 'layout'),
  opening(String.raw`${STAMP}[\s:|–-]{1,6}${NAME}${COLON}`, 'turns'),
  opening(String.raw`${NAME}\s{0,4}${BRACKETED}${COLON}`, 'layout'),
  opening(String.raw`${NAME} ${TIME}${COLON}`, 'clock'),
  opening(String.raw`${NAME}${COLON}${TIME}(?:\s{2,8}|\t|\s*$)`, 'clock'),
  opening(String.raw`\[${NAME}\]${COLON}`, 'turns'),
  opening(String.raw`${NAME}${COLON}(?:${BRACKETED}\s*)?`, 'turns'),
];
const FORMS = [
  ...WITH_COLON,
  opening(String.raw`\s{0,4}${NAME}(?:\s{2,8}|\t)${TIME}\s*$`, 'layout'),
  opening(String.raw`\[${NAME}\] ${TIME}\s*$`, 'layout'),
  opening(String.raw`\s{0,4}${NAME}(?: [-–|])? ${STAMP}\s*$`, 'clock'),
  opening(String.raw`${NAME}(?:\s${BRACKETED}|\s{2,8}${TIME})\s*`, 'clock'),
  opening(String.raw`${STAMP}(?: [-–|])?\s{1,4}${NAME}\s*$`, 'clock'),
  opening(String.raw`${NAME}\s*\n\s*${STAMP}\s*$`, 'clock', { hasTwoLines: true }),
  // Premiere counts frames.
  opening(String.raw`(?:\d\d[:;]){3}\d\d - (?:\d\d[:;]){3}\d\d\s*\n${NAME}\s*$`, 'layout', {
    hasTwoLines: true,
    isName: isPlainName,
  }),
];
/** Whisper and YouTube give stamps and no names. */
const NAMELESS = opening(String.raw`(?:${SPELLED_STAMP}|${STAMP}(?:\s+|$))`, 'clock');

/** "10:30 was too late" starts with no stamp. */
const LEADING_STAMP = new RegExp(
  String.raw`^\s{0,8}(?:${SPELLED_STAMP}|(?:${BRACKETED}|(?=\d+:\d+:|0\d?:)${STAMP})(?:[\s:|–-]{1,6}|$)|${STAMP}\s*$)`,
);
const FROM_THE_PROGRAM =
  /^[\s#*]{0,8}(?:Transcribed by (?:https?:|\w+\.\w)|Transcription ended after \d|This editable transcript was computer generated|[^.!?:]{1,80} (?:started|stopped) transcription\s*$|(?<name>[^.!?:]{1,80}) (?:joined|left) the meeting\s*$|\[?End of (?:transcript|recording|audio|interview)\]?\s*$)/i;
const BULLET = /^\s{0,8}[-*•]\s+/;
/** In characters: the title, date, keywords and list of speakers end within this. */
const MAX_HEADER_LENGTH = 3000;
const MAX_HEADING_LENGTH = 80;
/** Four words in a row in lower case, or a sentence's end. A title, a date or a list of keywords has neither. */
const RUNNING_TEXT = /(?: \p{Ll}[\p{L}'’]*){4}|\p{Ll}{4}[.!?] \p{Lu}/u;

function styleOf(top: readonly string[]): number {
  const style = commonestOf(FORMS, top);
  return isProven(FORMS[style], top) || !isProven(NAMELESS, top) ? style : -1;
}

export function isInterview(top: readonly string[]): boolean {
  return interviewTurnsIn(top) > 0;
}

/** Zero unless the lines are of an interview. */
export function interviewTurnsIn(top: readonly string[]): number {
  const form = FORMS[styleOf(top)] ?? NAMELESS;
  return isProven(form, top) ? turnsIn(form, top).length : 0;
}

/** Whether a line is a notice of Otter, Teams or Google Meet. */
export function isFromTranscriber(text: string): boolean {
  const notice = FROM_THE_PROGRAM.exec(text);
  const name = notice?.groups?.name;
  return notice !== null && (name === undefined || isPlainName(tidied(name)));
}

function partAt(line: Line, reader: LineReader, style: number): Part {
  const { text } = line;
  if (!/\S/.test(text)) return { last: line };
  if (isFromTranscriber(text)) return { last: line, starts: 'break' };
  const header =
    line.start < MAX_HEADER_LENGTH ? (frontMatterEnd(line, reader) ?? headerEnd(line, reader, style)) : undefined;
  if (header) return { last: header, starts: 'break' };
  const turn = stampedAt(line, reader, style);
  if (turn) return { ...turn, starts: 'cue' };
  const isHeading = text.length <= MAX_HEADING_LENGTH && (/^#+ /.test(text) || isDivision(text));
  const scan = isSceneBreak(text) || isHeading ? scanPlainText(line, reader) : undefined;
  if (scan?.breaksScene) return { last: scan.last, scan };
  const bullet = BULLET.exec(text)?.[0];
  return bullet ? { ...spokenFrom(line, bullet.length), starts: 'break' } : spokenFrom(line, 0);
}

/** A line that starts with a name, a stamp or both. */
function stampedAt(line: Line, reader: LineReader, style: number): Part | undefined {
  const turn = turnAt(FORMS[style], line, reader);
  if (turn) return turn;
  const stamp = LEADING_STAMP.exec(line.text)?.[0].length ?? 0;
  const label = style < WITH_COLON.length ? LABEL.exec(line.text.slice(stamp)) : undefined;
  const name = tidied(label?.groups?.name ?? '');
  if (label && isPlainName(name)) return { ...spokenFrom(line, stamp + label[0].length), speaker: name };
  return stamp > 0 ? spokenFrom(line, stamp) : undefined;
}

/** The end of a paragraph above the first turn, unless it reads as a sentence. */
function headerEnd(line: Line, reader: LineReader, style: number): Line | undefined {
  const start = firstTurnOf(reader, style)?.start ?? 0;
  if (start <= line.start) return undefined;
  const last = reader.lastWhile(line, (next) => next.start < start && /\S/.test(next.text));
  const isRunning = (each: Line) => !isField(labelOf(each)) && RUNNING_TEXT.test(each.text);
  const isProse = isRunning(line) || reader.lastWhile(line, (next) => !isRunning(next)).start < last.start;
  return isProse || hasClosingMark(last.text.trimEnd()) ? undefined : last;
}

function firstTurnOf(reader: LineReader, style: number): Line | undefined {
  let hasFields = false;
  for (let line = reader.from(0); line && line.start < MAX_HEADER_LENGTH; line = reader.after(line)) {
    hasFields ||= isField(labelOf(line));
    const { speaker = 'Anyone' } = stampedAt(line, reader, style) ?? { speaker: '' };
    // "Second interview: the ward" is no turn, nor is "Interviewer: Sam Reed" beside "Date: 3 May".
    if (speaker === '' || (style === WITH_COLON.length - 1 && !isPlainName(speaker))) continue;
    if (!namesRole(line) || !(hasFields || isField(labelOf(reader.after(line))))) return line;
  }
  return undefined;
}

function namesRole(line: Line): boolean {
  const value = tidied(line.text.replace(LABEL, ''));
  return isRole(labelOf(line)) && isPlainName(value) && /[ \d]/.test(value) && !hasClosingMark(value);
}

function labelOf(line: Line | undefined): string {
  return tidied(LABEL.exec(line?.text ?? '')?.groups?.name ?? '');
}

export const scanInterview = scannerOf({ styleOf, partAt });
