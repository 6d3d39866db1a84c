/** The passages whose narration names feelings again and again. What characters say of theirs is not the author telling. */
import { counted, itemAt } from '../../../base';
import { toldIn } from '../../../emotion';
import { speechIn } from '../characters/speech';
import type { BookSentence } from '../book';
import { indicesOf, wordsIn, type ScoredBook } from '../scored-book';
import type { Finding, SentenceRun } from '../types';
import { heaviestRuns } from './runs';
import { describeLength, limitFor, sceneAt, storyIn } from './story';

/** A passage gains by each named feeling what it loses by this many words. */
const WORDS_PER_FEELING = 50;
/** In named feelings: what a passage must have beyond that rate, and how far it may fall behind it on the way. */
const WEIGHT = { least: 5, maxFall: 2 };
/** One word that comes again and again is mostly meant to. */
const MIN_DIFFERENT_WORDS = { scene: 5, novel: 11 };
const MAX_FINDINGS = 2;
const MAX_QUOTED = 5;

function namedIn({ text, speaker }: BookSentence): string[] {
  const spans = toldIn(text);
  if (spans.length === 0) return [];
  const quotations = speaker === undefined ? [] : speechIn([text]).quotations;
  // The middle of a long speech has no quotation marks of its own.
  if (speaker !== undefined && (quotations.length === 0 || /^[^"“‘']*["”](?!\p{L})/u.test(text))) return [];
  return spans
    .filter(({ start }) => !quotations.some((each) => each.start <= start && start < each.end))
    .map(({ start, end }) => text.slice(start, end).toLowerCase());
}

export function tellingFindings(book: ScoredBook): Finding[] {
  const named = book.sentences.map((sentence) => (sentence.skipped ? [] : namedIn(sentence)));
  const weightOf = (index: number) => itemAt(named, index).length - wordsIn(book, [index]) / WORDS_PER_FEELING;
  const wordsOf = (run: SentenceRun) => indicesOf(run).flatMap((index) => itemAt(named, index));
  const minWords = limitFor(book, MIN_DIFFERENT_WORDS);
  return heaviestRuns(storyIn(book, book.scenes), weightOf, WEIGHT.maxFall)
    .filter((run) => run.weight >= WEIGHT.least && new Set(wordsOf(run)).size >= minWords)
    .slice(0, MAX_FINDINGS)
    .map(({ first, count }) => {
      const [indices, words] = [indicesOf({ first, count }), wordsOf({ first, count })];
      const quoted = [...new Set(words)].slice(0, MAX_QUOTED).map((word) => `“${word}”`);
      const text =
        `In ${sceneAt(book, first)}, the narration names a feeling ${counted(words.length, 'time')} in ` +
        `${describeLength(book, indices)}: ${quoted.join(', ')}${new Set(words).size > MAX_QUOTED ? ' and more' : ''}.`;
      return { kind: 'telling', text, first, count };
    });
}
