import { wordsOf, type Sentence, type Span } from '../../base';
import { toldIn } from '../../emotion';
import { FORMATS, type TextFormat } from '../kinds';
import { placeSentences, readBlock, textOf } from './block-sentences';
import { sourceSpan } from './offset-map';
import { Outline } from './outline';
import { TextBuffer } from './text-buffer';

export { skipReasonOf } from './language';

/** Never throws. The spans are sorted, disjoint and in bounds. */
export function readProse(source: string, format: TextFormat): Sentence[] {
  const sentences: Sentence[] = [];
  for (const block of new Outline(new TextBuffer(source), FORMATS[format]).from(0)) {
    sentences.push(...placeSentences(readBlock(textOf(source, block), block, FORMATS[format]), block));
  }
  return sentences;
}

/** The source span of each item of `wordsOf(sentence.text)`. */
export function wordSpans(sentence: Sentence): Span[] {
  return wordsOf(sentence.text).map((word) => placeInSource(sentence, word));
}

/** The source span of each item of `toldIn(sentence.text)`. A sentence that is skipped has none. */
export function toldSpans(sentence: Sentence): Span[] {
  return sentence.skipped ? [] : toldIn(sentence.text).map((words) => placeInSource(sentence, words));
}

function placeInSource(sentence: Sentence, words: Span): Span {
  const { start, end } = sourceSpan(sentence, words);
  return { start: sentence.start + start, end: sentence.start + end };
}
