/** What the findings on a story share: which parts of a book are the story, and how a passage is put into words. */
import { firstIndexWhere, grouped, itemAt } from '../../../base';
import { namesSpeakers } from '../../../documents/kinds';
import { nameOfScene, type Book } from '../book';
import { wordsIn, type ScoredBook } from '../scored-book';
import type { Division, SentenceRun } from '../types';

const NOT_STORY =
  /^(?:(?:table of )?contents|introduction|preface|foreword|afterword|dedication|acknowledge?ments?|about the author|author['’]s note|notes|glossary|appendix(?: \w)?|bibliography|copyright.*|also by .*)\.?$/i;

/**
 * The book without its front and back matter, its transcripts and what is switched off. `places` has the number in the
 * whole book of each sentence that is left. Chapters and scenes keep their numbers, so some may be empty.
 */
export function storyOf(book: ScoredBook): { story: ScoredBook; places: number[] } {
  const isMatter = book.chapters.map(({ title }) => NOT_STORY.test(title));
  const places = [...book.sentences.keys()].filter((index) => {
    const { chapter, file, skipped } = itemAt(book.sentences, index);
    const isTranscript = namesSpeakers(file.format) && file.format !== 'fountain';
    return !isTranscript && !isMatter[chapter] && skipped !== 'switched off';
  });
  const placeOf = (index: number) => firstIndexWhere(places, (place) => place >= index);
  const moved = ({ title, first, count }: Division) => ({
    title,
    first: placeOf(first),
    count: placeOf(first + count) - placeOf(first),
  });
  const story = {
    ...book,
    sentences: places.map((index) => itemAt(book.sentences, index)),
    summaries: places.map((index) => book.summaries[index]),
    chapters: book.chapters.map(moved),
    scenes: book.scenes.map(moved),
  };
  return { story, places };
}

/** The scene in which a sentence lies: “The Storm”, or chapter XV. */
export function sceneAt(book: Book, index: number): string {
  const name = nameOfScene(book, itemAt(book.sentences, index).scene).replace(/\.(?=,|$)/, '');
  if (/^(?:Chapter |CHAPTER )?[\dIVXLC]+(?:, scene \d+)?$/.test(name))
    return `chapter ${name.replace(/^chapter /i, '')}`;
  return `“${name.replaceAll('“', '‘').replaceAll('”', '’')}”`;
}

/** "about 1,200 words". */
export function describeLength(book: Book, indices: readonly number[]): string {
  return `about ${grouped(Number(wordsIn(book, indices).toPrecision(2)))} words`;
}

/** A book of this many words, or more, is a whole novel. */
const NOVEL_WORDS = 25_000;

/** A limit that rises from its value for one scene to that for a novel, in which a short passage is not worth a remark. */
export function limitFor(book: Book, { scene, novel }: { readonly scene: number; readonly novel: number }): number {
  return scene + (novel - scene) * Math.min(1, wordsIn(book, [...book.sentences.keys()]) / NOVEL_WORDS) ** 2;
}

/** Some sentences in a number of parts of about equal length. */
export function partsOf(indices: readonly number[], count: number): number[][] {
  const edge = (part: number) => Math.round((part * indices.length) / count);
  return Array.from({ length: count }, (_, part) => indices.slice(edge(part), edge(part + 1)));
}

export function runOf(indices: readonly number[]): SentenceRun {
  const first = itemAt(indices, 0);
  return { first, count: (indices.at(-1) ?? first) - first + 1 };
}
