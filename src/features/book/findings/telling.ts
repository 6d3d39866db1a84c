/** The passages whose narration names feelings again and again. What characters say of theirs is not the author telling. */
import { counted, firstIndexWhere, itemAt } from '../../../base';
import { toldIn } from '../../../emotion';
import { speechOf } from '../../../documents/people/speech';
import type { BookSentence } from '../book';
import { indicesOf, wordsIn, type ScoredBook } from '../scored-book';
import type { Finding, SentenceRun } from '../types';
import { heaviestRuns } from './runs';
import { describeLength, limitFor, sceneAt } from './story';

/** A passage gains by each named feeling what it loses by this many words. */
const WORDS_PER_FEELING = 50;
/** In named feelings: what a passage must have beyond that rate, and how far it may fall behind it on the way. */
const WEIGHT = { least: 5, maxFall: 2 };
/** One word that comes again and again is mostly meant to. */
const MIN_DIFFERENT_WORDS = { scene: 5, novel: 11 };
const MAX_QUOTED = 5;

function namedIn({ paragraphs }: ScoredBook, { text, start, paragraph: index }: BookSentence): string[] {
  const spans = toldIn(text);
  const { paragraph } = itemAt(paragraphs, index);
  const at = firstIndexWhere(paragraph.sentences, (sentence) => sentence.start >= start);
  if (spans.length === 0 || paragraph.sentences[at]?.speaker !== undefined) return [];
  const { sentences, quotations } = speechOf(paragraph);
  const isQuoted = (offset: number) =>
    (quotations[firstIndexWhere(quotations, ({ end }) => end > offset)]?.start ?? Infinity) <= offset;
  return spans
    .filter((span) => !isQuoted(itemAt(sentences, at).start + span.start))
    .map((span) => text.slice(span.start, span.end).toLowerCase());
}

export function tellingFindings(book: ScoredBook): Finding[] {
  const named = book.sentences.map((sentence) => (sentence.skipped ? [] : namedIn(book, sentence)));
  const weightOf = (index: number) => itemAt(named, index).length - wordsIn(book, [index]) / WORDS_PER_FEELING;
  const wordsOf = (run: SentenceRun) => indicesOf(run).flatMap((index) => itemAt(named, index));
  const minWords = limitFor(book, MIN_DIFFERENT_WORDS);
  return heaviestRuns(book.scenes, weightOf, WEIGHT.maxFall)
    .filter((run) => run.weight >= WEIGHT.least && new Set(wordsOf(run)).size >= minWords)
    .map(({ first, count }) => {
      const [indices, words] = [indicesOf({ first, count }), wordsOf({ first, count })];
      const quoted = [...new Set(words)].slice(0, MAX_QUOTED).map((word) => `“${word}”`);
      const text =
        `In ${sceneAt(book, first)}, the narration names a feeling ${counted(words.length, 'time')} in ` +
        `${describeLength(book, indices)}: ${quoted.join(', ')}${new Set(words).size > MAX_QUOTED ? ' and more' : ''}.`;
      return { kind: 'telling', text, first, count };
    });
}
