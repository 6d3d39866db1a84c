import { lastOf, straightened, wordsOf, type Sentence, type Span } from '../../base';
import { opensWithDialogueTag } from '../../documents/prose/dialogue';
import { wordSpans } from '../../documents/prose/prose';
import { hasClosingMark } from '../../documents/prose/sentence-ends';
import type { Excerpt } from './excerpt';
import { curled } from './splice';

/** What closes a quotation, a bracket or markup. */
const CLOSERS = String.raw`["'”’)\]}*_~]`;
/** A closer, or the sentence's last mark, which an editor or its user put there before the words were written. */
const CLOSES = new RegExp(String.raw`^[,.!?…]*${CLOSERS}+(?![\p{L}\p{N}]|${CLOSERS})|^[.!?…]+$`, 'u');
const LEADING_CLOSERS = new RegExp(`^${CLOSERS}*`);
const OPENS_SENTENCE = /^\s*["'“‘(*_]*(?!I\b)\p{Lu}/u;
const QUOTATION_MARK = /["“”]|‘|(?<![\p{L}\p{N}])'|['’](?![\p{L}\p{N}])/u;
const ENDS_IN_WORD = /[\p{L}\p{N}]$/u;

/**
 * The cursor's offset into a sentence's source, if words are missing there. A sentence that is left open runs into whatever
 * follows it, so the parser cannot tell. `source` reaches at least to the cursor.
 */
export function gapAt(source: string, sentence: Sentence, cursor: number): number | undefined {
  const words = wordSpans(sentence).map(({ start, end }) => ({
    start: start - sentence.start,
    end: end - sentence.start,
  }));
  const opening = textUpTo(sentence.text, words, cursor);
  const [head, tail] = [source.slice(0, cursor), source.slice(cursor)];
  if (!/\p{L}/u.test(opening) || hasClosingMark(opening)) return undefined;
  const isSpaced = /\s$/.test(head) && /^\s/.test(tail);
  const splitsWord = ENDS_IN_WORD.test(head) && /^[\p{L}\p{N}]/u.test(tail);
  const runsOn = sentence.finished && !splitsWord && OPENS_SENTENCE.test(tail);
  return tail === '' || isSpaced || runsOn || CLOSES.test(tail) ? cursor : undefined;
}

/** The prose whose source lies before `offset`. `words` has the source of each word of `text`. */
function textUpTo(text: string, words: readonly Span[], offset: number): string {
  const index = words.findLastIndex(({ start }) => start < offset);
  const [inSource, inText] = [words[index], wordsOf(text)[index]];
  if (!inSource || !inText) return '';
  return text.slice(0, inSource.end <= offset ? inText.end : inText.start + offset - inSource.start);
}

/** The place in an excerpt where an ending goes. */
export class Gap {
  /** The prose before it. */
  readonly opening: string;
  /** The part of that which belongs to the sentence that is to be ended. */
  readonly lastSentence: string;
  /** No space follows the last word, which may therefore be only begun. */
  readonly touchesWord: boolean;
  /** The text after it closes a quotation, so the ending must not. */
  readonly isInQuotation: boolean;
  private readonly head: string;
  private readonly tail: string;

  constructor({ source, text, words, sentences, frame }: Excerpt, offset: number) {
    [this.head, this.tail] = [source.slice(0, offset), source.slice(offset)];
    this.opening = textUpTo(text, words, offset);
    this.lastSentence = this.opening.slice(text.length - lastOf(sentences).text.length) || this.opening;
    this.touchesWord = offset <= source.length && /\p{L}$/u.test(this.head) && /\p{L}$/u.test(this.opening);
    const following = this.tail + frame.after;
    const mark = following.search(QUOTATION_MARK);
    this.isInQuotation = mark >= 0 && CLOSES.test(following.slice(mark));
  }

  /** An ending with the quotation marks of the prose that leads up to it. */
  styled(ending: string, before: string): string {
    const { opening } = this;
    return /[‘’“”]/.test(before + opening)
      ? curled(straightened(opening) + ending).slice(straightened(opening).length)
      : ending;
  }

  /** The excerpt's source with an ending, whose last marks give way to those that are there already. */
  filledWith(ending: string): string {
    const { head, tail } = this;
    const inside = this.isInQuotation ? ending.replace(/["'”’]+$/, '') : ending;
    const closes = CLOSES.test(tail);
    const rest = closes ? tail.replace(LEADING_CLOSERS, '') : '';
    const isPunctuated = /^[,.;:!?…]/.test(rest);
    const goesOn = /^\s+\p{Ll}/u.test(rest) || opensWithDialogueTag(rest.trimStart());
    const fitted = isPunctuated
      ? inside.replace(/[.!?…]+(?=["'”’]*$)/, '')
      : goesOn
        ? inside.replace(/\.$/, ',')
        : inside;
    return head.trimEnd() + fitted + (closes || /^(?:\s|$)/.test(tail) ? '' : ' ') + tail;
  }
}
