import type { Sentence, Span } from '../../base';
import { cutToLength } from './cuts';
import type { Block, Format } from './format';
import { hasWords, isForeignParagraph, isForeignSentence } from './language';
import { Mask, OBJECT } from './mask';
import { sourceSpan, visibleText } from './offset-map';
import type { PlacedBlock } from './outline';
import { hasClosingMark, splitSentences } from './sentence-ends';
import { decodeStyledLetters } from './styled-letters';
import type { TextBuffer } from './text-buffer';

/** About 250 tokens. */
const MAX_SENTENCE_LENGTH = 1000;
const RUN_ON_CUTS = [/[;:](?= )/g, /,["'”’]?(?= )|—|--/g, /\S(?= (?:and|but|so|then|because) )/g, /\S(?= )/g];
const PASSAGE = /[^\uFDD3]+/g;
const WRAPPED_OBJECT = /\(\uFDD1+\)|<\uFDD1+>|"\uFDD1+"|“\uFDD1+”/g;
const UNSEEN = /[\s\uFDD0]/;

/** A sentence whose offsets count from the start of its block. */
export type BlockSentence = Pick<Sentence, 'start' | 'end' | 'text' | 'finished' | 'skipped' | 'offsets'>;

/** A block's stretch of the source, with spaces in its gaps. */
export function textOf(source: Pick<TextBuffer, 'slice'>, { start, end, gaps = [] }: Block): string {
  let text = '';
  for (const gap of gaps) {
    text += source.slice(start + text.length, Math.min(gap.start, end));
    text = text.padEnd(Math.min(gap.end, end) - start);
  }
  return text + source.slice(start + text.length, end);
}

export function readBlock(source: string, { kind, continued }: PlacedBlock, format: Format): BlockSentence[] {
  const mask = new Mask(source);
  format.mask(mask);
  decodeStyledLetters(mask);
  mask.coverMatches(WRAPPED_OBJECT, OBJECT);
  const sentences: BlockSentence[] = [];
  for (const { 0: passage, index } of mask.text.matchAll(PASSAGE)) {
    const closed = kind !== 'prose' || (continued && index + passage.length === source.length);
    const visible = visibleText(passage, 'keep');
    const foreign = isForeignParagraph(visible.text);
    const units = unitsOf(visible.text);
    for (const unit of units) {
      const inner = sourceSpan(visible, unit);
      const floor = sentences.at(-1)?.end ?? 0;
      const { start, end } = balanced({ start: index + inner.start, end: index + inner.end }, mask, floor);
      const { text, offsets } = visibleText(mask.text.slice(start, end), 'drop');
      if (!hasWords(text)) continue;
      const finished = closed || unit !== units.at(-1) || hasClosingMark(visible.text.slice(unit.start, unit.end));
      const sentence = { start, end, text, finished, offsets };
      sentences.push(foreign || isForeignSentence(text) ? { ...sentence, skipped: 'not English' } : sentence);
    }
  }
  return sentences;
}

/** A label's words are no sentences. */
export function placeSentences(sentences: readonly BlockSentence[], block: PlacedBlock): Sentence[] {
  const { start, scene, kind, speaker, quoted, off } = block;
  if (kind === 'label') return [];
  const shared = {
    scene,
    kind,
    ...(kind === 'cell' && { cell: start }),
    ...(quoted && { quoted }),
    ...(speaker !== undefined && { speaker }),
    ...(off && { skipped: 'switched off' as const }),
  };
  return sentences.map((sentence) => ({
    ...sentence,
    start: start + sentence.start,
    end: start + sentence.end,
    ...shared,
  }));
}

function unitsOf(text: string): Span[] {
  return splitSentences(text)
    .flatMap((sentence) => cutToLength(text, sentence, MAX_SENTENCE_LENGTH, RUN_ON_CUTS))
    .map(({ start, end }) => ({
      start: text[start] === ' ' ? start + 1 : start,
      end: text[end - 1] === ' ' ? end - 1 : end,
    }));
}

/** Widens a span over each pair of delimiters that holds some of its prose and none of a neighbour's. */
function balanced(span: Span, { text, pairs }: Mask, floor: number): Span {
  if (pairs.length === 0) return span;
  let { start, end } = span;
  let [left, right] = [start, end];
  while (left > floor && UNSEEN.test(text.charAt(left - 1))) left--;
  while (UNSEEN.test(text.charAt(right))) right++;
  for (const pair of pairs) {
    if (pair.start < left || pair.end > right || pair.end <= span.start || pair.start >= span.end) continue;
    start = Math.min(start, pair.start);
    end = Math.max(end, pair.end);
  }
  return { start, end };
}
