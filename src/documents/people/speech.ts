import { matchesOf, sumOf, type Span } from '../../base';
import { SPEECH_VERBS } from '../prose/dialogue';
import type { Paragraph } from '../prose/prose-document';

/** Which of a paragraph's words are said aloud. Offsets count in `text`. */
export interface Speech {
  /** Its sentences, with a space between them. */
  readonly text: string;
  readonly sentences: readonly (Span & { readonly isSpoken: boolean })[];
  readonly quotations: readonly Span[];
  /** Its last quotation is left open, so the speaker goes on in the next paragraph. */
  readonly goesOn: boolean;
}

const VERB = `(?:${[...SPEECH_VERBS].join('|')})\\b`;
const ELISION = String.raw`(?![Tt]is\b|[Tt]w(?:as|ere|ill|ould)|em\b|cause\b|til\b|bout\b|\d)`;
const QUOTATION = new RegExp(
  [
    '“[^”]*”?|"[^"]*"?|«[^»]*»?',
    String.raw`(?<![\p{L}\p{N}.,!?])[‘']${ELISION}\S.{0,2000}?[,.!?…—–-]['’](?!\p{L})|^‘${ELISION}.*`,
    String.raw`^[—―].*?(?:[,!?](?= (?:[\p{L}.]+ ){0,3}${VERB})|$)`,
  ].join('|'),
  'gu',
);

/** A sentence is dialogue if this share of it is in quotation marks, if it starts with them, or if a tag leads to them. */
const SPOKEN_SHARE = 1 / 3;
const LEAD_IN = new RegExp(String.raw`\b${VERB}[^.!?]{0,40}[,:] $`, 'u');

const speeches = new WeakMap<Paragraph, Speech>();

/** Worked out once for each paragraph. */
export function speechOf(paragraph: Paragraph): Speech {
  const speech = speeches.get(paragraph) ?? speechIn(paragraph.sentences.map(({ text }) => text));
  speeches.set(paragraph, speech);
  return speech;
}

function speechIn(texts: readonly string[]): Speech {
  const text = texts.join(' ');
  const quotations = matchesOf(QUOTATION, text)
    .filter((match) => isSaid(match, text))
    .map(({ 0: words, index }) => ({ start: index, end: index + words.length }));
  let [next, first] = [0, 0];
  const sentences = texts.map(({ length }) => {
    const [start, end] = [next, next + length];
    next = end + 1;
    while ((quotations[first]?.end ?? Infinity) <= start) first++;
    let last = first;
    while ((quotations[last]?.start ?? Infinity) < end) last++;
    const own = quotations.slice(first, last);
    const isSpoken =
      sumOf(own, (span) => Math.min(end, span.end) - Math.max(start, span.start)) >= SPOKEN_SHARE * length ||
      own.some((span) => span.start <= start || LEAD_IN.test(text.slice(Math.max(start, span.start - 60), span.start)));
    return { start, end, isSpoken };
  });
  const goesOn = quotations.at(-1)?.end === text.length && !/["”’'»]$/.test(text) && !/^[—―]/.test(text);
  return { text, sentences, quotations, goesOn };
}

/** A title or a word in scare quotes is not. */
function isSaid({ 0: text, index }: RegExpExecArray, paragraph: string): boolean {
  const opensSpeech =
    /^.\P{L}*\p{Lu}/u.test(text) || /(?:^|[,.:;!?—])\s*$/.test(paragraph.slice(Math.max(0, index - 3), index));
  const isBareWords = /[\p{L}\p{N}]["”’'»]$/u.test(text) && paragraph[index + text.length] !== ',';
  return opensSpeech && (!isBareWords || text.length === paragraph.length);
}
