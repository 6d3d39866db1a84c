import { decodeString } from 'micromark-util-decode-string';
import { coverAddresses } from '../addresses';
import { HIDDEN, type Mask } from '../mask';
import { hideStress } from '../plain/mask';
import { TIME } from './stamps';

const SOUND = String.raw`(?:inaudible|unintelligible|indistinct|unclear|cross-?talk|overlap|laugh|chuckl|giggl|sigh|cough|sniff|sob(?:s|bing)|cr(?:ies|ying)|pause|silence|music|applause|noise|clears throat|interrupt|phonetic|ph\b|sic\b)`;
const MANNER = String.raw`(?:long|short|brief|slight|small|little|big|deep|heavy|soft|quiet|loud|nervous|background|general|group|both|all|everyone|audience|instrumental|upbeat|and|plays|playing|continues|fades|speech|voices|talking|sec(?:ond)?s?|\d[\d:.]*s?)`;
/** In round brackets, which speakers' own asides have too, every word must be a note's. Someone may be named, as in "(Ana laughs)". */
const ROUND = String.raw`\((?:${MANNER} |(?!no)\w+ (?=\w+s\b)(?!noises))?${SOUND}\w{0,5}(?:,? (?:${MANNER}|\w+ly|${SOUND}\w{0,5})){0,2}\)`;
const SQUARE = String.raw`\[(?!(?:not?|nobody|never|I|we|my) )(?:\w+ )?${SOUND}\w{0,5}(?:,? [\w:.]+){0,2}\]`;
/** What a transcriber adds: a sound or a gap in brackets, or the time. Other brackets hold words, as "[my sister]" does. */
const NOTE = new RegExp(String.raw`${ROUND}|${SQUARE}|[[(](?:${TIME}|\.{1,3}|…)[\])]|#${TIME}-\d#`, 'gi');
/** In captions: a tag, a subtitler's position code, any sound or direction, and the signs for music. */
const CAPTION_MARKUP =
  /<\/?(?:[a-zA-Z]|\d+:)[^<>\n]{0,200}>|\{\\[^{}]{0,100}\}|\[[^[\]]{0,100}\]|\([\p{Lu}\s,'’-]{4,100}\)|^[ \t-]*\([^()]{0,100}\)[ \t]*$|[♪♫]/gmu;
const ENTITY = /&#?\w{1,30};/g;

export function maskSpeech(mask: Mask): void {
  mask.coverMatches(NOTE, HIDDEN);
  coverAddresses(mask);
  hideStress(mask);
}

export function maskCaptions(mask: Mask): void {
  mask.coverMatches(CAPTION_MARKUP, HIDDEN);
  for (const { 0: entity, index: start } of mask.text.matchAll(ENTITY))
    mask.decode({ start, end: start + entity.length }, decodeString(entity));
  maskSpeech(mask);
}

/** Roughly what the masks leave of a line, to tell whether its sentence goes on. */
export function withoutNotes(text: string): string {
  return text.replace(CAPTION_MARKUP, '').replace(NOTE, '').trim();
}
