import { sumOf, type Span } from '../../base';
import { opensSentence } from '../../documents/prose/abbreviations';
import { SPEECH_VERBS } from '../../documents/prose/dialogue';
import type { Paragraph } from '../../documents/prose/prose-document';
import { UNKNOWN } from './types';

export type Pronoun = 'he' | 'she';

/** What one paragraph's own words say of who speaks in it. */
export interface Speech {
  readonly quotations: readonly Span[];
  /** The name in its dialogue tags. `UNKNOWN` if they name several. */
  readonly tagged?: string;
  /** Failing a name, the pronoun that its tag or its first other sentence begins with. */
  readonly pronoun?: Pronoun;
  /** Outside the quotations, how many more of its pronouns are he or his than are she. */
  readonly leaning: number;
  /** The names that begin its other sentences. */
  readonly actors: readonly string[];
  /** Its last quotation is left open, so the speaker goes on in the next paragraph. */
  readonly goesOn: boolean;
}

const VERB = `(?:${[...SPEECH_VERBS].join('|')}|went on|broke in|put in|burst out)\\b`;
const TITLE = String.raw`(?:(?:Mrs?|Ms|Dr|St|Prof|Rev|Capt|Col|Lt|Sgt|Mme|Mlle)\.|\p{Lu}\.) `;
const WORD = String.raw`[OD]['’]\p{Lu}\p{L}+|\p{Lu}[\p{L}\p{M}-]*\p{L}(?:['’]\p{Lu}\p{L}+)?`;
const NAME = String.raw`(?:${TITLE})*(?:${WORD})(?: (?:de |van |von )?(?:${WORD})){0,2}`;
const ROLE = String.raw`(?:[Tt]he|my|his|her) (?:(?:old|young|little|big|fat|tall|first|second|elder|younger) ){0,2}(?:${NAME}|(?!other|latter|former)\p{Ll}+)`;
const SUBJECT = String.raw`(?:${ROLE}|${NAME}(?:['’]s \p{Ll}+)?|I)(?![\p{L}'’])`;
const ADVERB = String.raw`(?:(?:\p{Ll}+ly|had|would|almost|then) )?`;

const TAGS_AFTER = [
  new RegExp(String.raw`^[,\s—]*(?!told|tells)${VERB} (?:(?:poor|old|little|young) )?(${SUBJECT})`, 'u'),
  new RegExp(String.raw`^[,\s—]*(${SUBJECT}) ${ADVERB}${VERB}(?! nothing| no more| not\b| of\b)`, 'u'),
];
/** After a comma, any verb makes a tag. */
const LOOSE_TAG = new RegExp(String.raw`^\s*(?:(${SUBJECT}) \p{Ll}+|\p{Ll}+ed (${SUBJECT}))`, 'u');
const TAG_BEFORE = new RegExp(
  String.raw`(?:^|[.,;!?] |\b(?:and|but|when|then) )(${SUBJECT}) ${ADVERB}${VERB}[^.!?]{0,60}[,:]\s*$`,
  'u',
);
const ACTOR = new RegExp(String.raw`(?:^\s*|(?<!\b(?:Mrs?|Dr))[.!?] )(${NAME}|I)(?= \p{Ll})`, 'gu');
const PRONOUN = new RegExp(String.raw`^[,\s—]*(?:${VERB} )?(s?he)\b`, 'imu');

const ELISION = String.raw`(?![Tt]is\b|[Tt]w|em\b|cause\b|til\b|bout\b|\d)`;
const QUOTATION = new RegExp(
  [
    '“[^”]*”?|"[^"]*"?|«[^»]*»?',
    String.raw`(?<![\p{L}\p{N}.,!?])[‘']${ELISION}\S.{0,2000}?[,.!?…—-]['’](?!\p{L})|^‘${ELISION}.*`,
    String.raw`^[—―].*?(?:[,!?](?= (?:${VERB}|(?:s?he|${SUBJECT}) ${VERB}))|$)`,
  ].join('|'),
  'gu',
);
const NEAR = 200;

export function speechIn(paragraph: string): Speech {
  const quotations = Array.from(paragraph.matchAll(QUOTATION))
    .filter((match) => isSpoken(match, paragraph))
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length }));
  const gaps = [...quotations, { start: paragraph.length }].map(({ start }, at) =>
    paragraph.slice(quotations[at - 1]?.end ?? 0, start),
  );
  const tags = quotations.flatMap(({ end }, at) => {
    const [before = '', after = ''] = [gaps[at]?.slice(-NEAR), gaps[at + 1]?.slice(0, NEAR)];
    const mark = paragraph.slice(end - 2, end);
    const following =
      mark.includes('.') && !/^\s*\p{Ll}/u.test(after)
        ? []
        : [...TAGS_AFTER, ...(mark.includes(',') ? [LOOSE_TAG] : [])];
    const match = following.map((pattern) => pattern.exec(after)).find(Boolean) ?? TAG_BEFORE.exec(before);
    return nameIn(match?.[1] ?? match?.[2]);
  });
  const [tagged, another] = new Set(tags);
  const narration = gaps.join('\n');
  const pronoun = PRONOUN.exec(narration)?.[1]?.toLowerCase();
  const countOf = (pattern: RegExp) => narration.match(pattern)?.length ?? 0;
  return {
    quotations,
    pronoun: pronoun === 'he' || pronoun === 'she' ? pronoun : undefined,
    leaning: countOf(/\b(?:he|his|himself)\b/gi) - countOf(/\b(?:she|her|herself)\b/gi),
    tagged: another === undefined ? tagged : UNKNOWN,
    actors: gaps.flatMap((gap) => Array.from(gap.matchAll(ACTOR), ([, name]) => nameIn(name)).flat()),
    goesOn: quotations.length > 0 && gaps.at(-1) === '' && !/["”’'»]$/.test(paragraph) && !/^[—―]/.test(paragraph),
  };
}

/** A title or a word in scare quotes is not. */
function isSpoken({ 0: text, index }: RegExpExecArray, paragraph: string): boolean {
  const opensSpeech =
    /^.\P{L}*\p{Lu}/u.test(text) || /(?:^|[,.:;!?—])\s*$/.test(paragraph.slice(Math.max(0, index - 3), index));
  const isBareWords = /[\p{L}\p{N}]["”’'»]$/u.test(text) && paragraph[index + text.length] !== ',';
  return opensSpeech && (!isBareWords || text.length === paragraph.length);
}

/** Without a "Then" that begins its sentence. "She" is no name. */
function nameIn(subject = ''): string[] {
  if (/^(?:his|her) /.test(subject)) return [UNKNOWN];
  if (/^(?:the|my) /i.test(subject)) return [subject.charAt(0).toLowerCase() + subject.slice(1)];
  const words = subject.split(' ');
  const name = subject !== 'I' && opensSentence(subject) ? words.slice(1).join(' ') : subject;
  return name ? [name] : [];
}

/** A sentence is dialogue if this share of it is in quotation marks, or if it starts with them. */
const SPOKEN_SHARE = 1 / 3;

const speeches = new WeakMap<Paragraph, Speech>();

/** Worked out once for each paragraph. */
export function speechOf(paragraph: Paragraph): Speech {
  const speech = speeches.get(paragraph) ?? speechIn(paragraph.sentences.map(({ text }) => text).join(' '));
  speeches.set(paragraph, speech);
  return speech;
}

/** For each sentence of a paragraph, whether it is dialogue. */
export function spokenIn(paragraph: Paragraph): boolean[] {
  const { quotations } = speechOf(paragraph);
  let end = -1;
  return paragraph.sentences.map(({ text }) => {
    const start = end + 1;
    end = start + text.length;
    const quoted = sumOf(quotations, (span) => Math.max(0, Math.min(end, span.end) - Math.max(start, span.start)));
    return quoted >= SPOKEN_SHARE * text.length || quotations.some((span) => span.start <= start && start < span.end);
  });
}
