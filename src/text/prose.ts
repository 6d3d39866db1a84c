import type { Sentence, TextFormat } from '../core/sentence';
import type { Span } from '../core/span';
import { wordsOf } from '../core/words';
import { placeSentence, readBlock } from './block-sentences';
import { FORMATS } from './known-formats';
import { sourceSpan } from './offset-map';
import { Outline } from './outline';

export { skipReasonOf } from './language';

const MARKDOWN_PATH = /\.(?:md|markdown|mdown|mkd|mkdn|mdx|qmd|rmd)$/i;

/** Never throws. The spans are sorted, disjoint and in bounds. */
export function readProse(source: string, format: TextFormat): Sentence[] {
  const sentences: Sentence[] = [];
  for (const block of new Outline(source, FORMATS[format]).from(0)) {
    for (const sentence of readBlock(source.slice(block.start, block.end), block, FORMATS[format])) {
      sentences.push(placeSentence(sentence, block));
    }
  }
  return sentences;
}

/** The source span of each item of `wordsOf(sentence.text)`. */
export function wordSpans(sentence: Sentence): Span[] {
  return wordsOf(sentence.text).map((word) => {
    const { start, end } = sourceSpan(sentence, word);
    return { start: sentence.start + start, end: sentence.start + end };
  });
}

export function formatOfPath(name: string): TextFormat {
  return MARKDOWN_PATH.test(name) ? 'markdown' : 'text';
}
