/** WebVTT and SRT, which differ in little but their header. The parsers on npm give no positions. */

import { decodeString } from 'micromark-util-decode-string';
import type { Line, LineReader } from '../lines';
import { switchOf } from '../switches';
import { isPlainName, LABEL, mayBeName, tidied } from './names';
import { TIME } from './stamps';
import { filledLineAfter, scannerOf, spokenFrom, type Part } from './turns';

/** The second form is YouTube's SBV. What may follow are a cue's settings. */
const TIMING = new RegExp(String.raw`^\s{0,8}${TIME}(?:[ \t]{0,4}--?>[ \t]{0,4}|,)${TIME}(?:\s+\w+:\S+){0,8}\s*$`);
const HEADER = /^\uFEFF?WEBVTT(?:\s|$)/;
const UNSPOKEN_BLOCK = /^(?:NOTE(?:\s|$)|(?:STYLE|REGION)\s*$)/;
/** A number, or what Teams gives a cue. */
const IDENTIFIER = /^\uFEFF?(?:\d+|[\da-f-]{30,40}\S{0,20})\s*$/;
/** Webex names a cue after its speaker. */
const NAMING_IDENTIFIER = /^\d+ "([^"]{1,100})" \(\d+\)/;
const VOICE = /^\s{0,8}(?:- ?)?<v(?:\.[^\s>]{1,60})?[ \t]([^>]{1,100})>/;
const TAGS = String.raw`(?:<(?:[ibu]|font[^<>]{0,100})>|\{\\[^{}]{0,100}\}){0,4}`;
/** A dash or ">>" marks a change of speaker. */
const LEAD = new RegExp(String.raw`^\s{0,8}${TAGS}(?<change>(?:[-–—](?![-\d])|>>+|(?:&gt;){2,3}) ?)?${TAGS}`);
const TIMED_WORD = /<[\d:.]{5,12}><c>/;
const MAX_NAME_LENGTH = 60;

/** A film names few speakers, Zoom names one in each cue, and Teams once gave the name a line. YouTube shows each line twice. */
const [FILM, LABELLED, NAME_BELOW, ROLLING] = [0, 1, 2, 3];

export function isWebVtt(top: readonly string[]): boolean {
  return HEADER.test(top.find((text) => /\S/.test(text)) ?? '');
}

/** A title may come before the first cue. */
export function hasCues(top: readonly string[]): boolean {
  const filled = top.filter((text) => /\S/.test(text));
  return filled.slice(0, 4).some((text) => TIMING.test(text));
}

function styleOf(top: readonly string[]): number {
  if (top.some((text) => TIMED_WORD.test(text)) && top.some((text) => text.includes('align:start position:0%')))
    return ROLLING;
  const filled = top.filter((text) => /\S/.test(text));
  const cues = filled.flatMap((text, at) => (TIMING.test(text) ? [filled.slice(at + 1, at + 3)] : []));
  const inMost = (test: (lines: string[]) => boolean) => cues.filter(test).length > cues.length / 2;
  if (inMost(([first = '']) => mayBeName(tidied(LABEL.exec(first)?.groups?.name ?? '')))) return LABELLED;
  const isNamedBelow = ([first = '', second = '']: string[]) => isPlainName(tidied(first)) && /\p{Ll}/u.test(second);
  const hasHeader = isWebVtt(top) || filled.some((text) => IDENTIFIER.test(text));
  return !hasHeader && inMost(isNamedBelow) ? NAME_BELOW : FILM;
}

function partAt(line: Line, reader: LineReader, style: number): Part {
  const { text } = line;
  if (TIMING.test(text)) return cueAt(line, reader, style);
  if (!/\S/.test(text)) {
    const last = unspokenEnd(reader.after(line), reader) ?? line;
    return { last, speaker: NAMING_IDENTIFIER.exec(last.text)?.[1] };
  }
  const header = line.start === 0 ? unspokenEnd(line, reader) : undefined;
  if (header) return { last: header };
  // The blank line between two cues may be missing.
  if (IDENTIFIER.test(text) && isTiming(reader.after(line))) return { last: line };

  const [voiced, voice] = VOICE.exec(text) ?? [];
  if (voiced && voice)
    return { ...spokenFrom(line, voiced.length), speaker: tidied(decodeString(voice)), starts: 'cue', isBrief: true };
  const lead = LEAD.exec(text);
  const [after, isChange] = [lead?.[0].length ?? 0, lead?.groups?.change !== undefined];
  const label = LABEL.exec(text.slice(after));
  const name = tidied(label?.groups?.name ?? '');
  if (label && (isPlainName(name) || (style === LABELLED && mayBeName(name)))) {
    const isBrief = style === FILM && name === name.toUpperCase();
    return { ...spokenFrom(line, after + label[0].length), speaker: name, starts: 'cue', isBrief };
  }
  return isChange ? { ...spokenFrom(line, after), speaker: '', starts: 'break' } : spokenFrom(line, 0);
}

function cueAt(timing: Line, reader: LineReader, style: number): Part {
  const first = style === NAME_BELOW ? filledLineAfter(timing, reader) : reader.after(timing);
  if (!first || isTiming(first) || switchOf(first.text)) return { last: timing, starts: 'cue' };
  if (style === ROLLING && !TIMED_WORD.test(first.text)) return { last: first, starts: 'cue' };
  const name = style === NAME_BELOW && first.text.length <= MAX_NAME_LENGTH ? tidied(first.text) : '';
  const isNamed = isPlainName(name) || (mayBeName(name) && !name.endsWith('.'));
  return isNamed ? { last: first, speaker: name, starts: 'cue' } : { last: timing, starts: 'cue' };
}

/** The end of the header, note, style or cue's name that a paragraph starts with. */
function unspokenEnd(first: Line | undefined, reader: LineReader): Line | undefined {
  if (!first || !/\S/.test(first.text) || isTiming(first) || switchOf(first.text)) return undefined;
  if (HEADER.test(first.text) || UNSPOKEN_BLOCK.test(first.text))
    return reader.lastWhile(first, (next) => /\S/.test(next.text) && !isTiming(next));
  if (IDENTIFIER.test(first.text)) return isTiming(filledLineAfter(first, reader)) ? first : undefined;
  return isTiming(reader.after(first)) ? first : undefined;
}

function isTiming(line: Line | undefined): boolean {
  return line !== undefined && TIMING.test(line.text);
}

export const scanCaptions = scannerOf({ styleOf, partAt });
