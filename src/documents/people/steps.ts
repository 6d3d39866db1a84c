import { namesSpeakers, type TextFormat } from '../kinds';
import type { Paragraph } from '../prose/prose-document';
import { mentionsOf, type Mention } from './mentions';
import { speechOf } from './speech';

/** A paragraph of prose, in its place in the book. */
export interface PlacedParagraph {
  readonly paragraph: Paragraph;
  readonly format: TextFormat;
  readonly chapter: number;
  readonly scene: number;
}

/** What is given to one person: a speech, which is one speaker's part of a paragraph or of several, or a sentence of narration. */
export interface Step {
  readonly isSpeech: boolean;
  /** Among the book's. A speech may have narration between them. */
  readonly sentences: number[];
  readonly paragraph: number;
  /** A later one, if the speech goes on over several. */
  lastParagraph: number;
  readonly chapter: number;
  readonly scene: number;
  readonly mentions: Mention[];
  /** What names the speaker of a speech: a dialogue tag, or a script's cue. */
  tag?: Mention;
  readonly isCued: boolean;
  text: string;
  /** Its tag, or else the first person to act or to be named outside its quotation marks. The cast sets it. */
  lead?: Mention;
}

export function stepsOf(paragraphs: readonly PlacedParagraph[]): Step[] {
  const steps: Step[] = [];
  let first = 0;
  let leftOpen: Step | undefined;
  paragraphs.forEach(({ paragraph, format, chapter, scene }, index) => {
    const speech = speechOf(paragraph);
    const mentions = paragraph.sentences.map((): Mention[] => []);
    for (const mention of mentionsOf(speech)) mentions[mention.sentence]?.push(mention);
    let turn = speech.quotations[0]?.start === 0 && leftOpen?.scene === scene ? leftOpen : undefined;
    paragraph.sentences.forEach(({ text, speaker: cue, skipped }, at) => {
      // Its names must not reach a report.
      if (skipped === 'switched off') return;
      const own = cue === undefined ? (mentions[at] ?? []) : [];
      const isSpeech = cue !== undefined || (!namesSpeakers(format) && speech.sentences[at]?.isSpoken === true);
      const tag = cue === undefined ? tagAmong(own) : { ...CUE, text: cue };
      if (isSpeech && turn && !(tag && turn.tag && areTwo(tag, turn.tag))) {
        turn.sentences.push(first + at);
        turn.mentions.push(...own);
        turn.text += ` ${text}`;
        turn.lastParagraph = index;
        if (!turn.tag || (tag?.form === 'name' && turn.tag.form !== 'name')) turn.tag = tag;
        return;
      }
      const step: Step = {
        isSpeech,
        sentences: [first + at],
        paragraph: index,
        lastParagraph: index,
        chapter,
        scene,
        mentions: tag && cue !== undefined ? [tag] : [...own],
        tag: isSpeech ? tag : undefined,
        isCued: cue !== undefined,
        text,
      };
      steps.push(step);
      if (isSpeech) turn = step;
    });
    leftOpen = speech.goesOn ? turn : undefined;
    first += paragraph.sentences.length;
  });
  return steps;
}

const CUE = {
  form: 'name',
  gender: 0,
  use: 'tag',
  sentence: 0,
  opens: false,
  acts: false,
  isThing: false,
  isNew: false,
  isApposed: false,
} as const;

function tagAmong(mentions: readonly Mention[]): Mention | undefined {
  const tags = mentions.filter(({ use }) => use === 'tag');
  return tags.find(({ form }) => form === 'name') ?? tags.at(-1);
}

/** Whether two tags in one paragraph are of different speakers. */
function areTwo(a: Mention, b: Mention): boolean {
  if (a.form === b.form) return a.text !== b.text;
  return a.form === 'I' || b.form === 'I' || a.gender * b.gender < 0;
}
