/** What the findings on a story share: which parts of a book are the story, and how a passage is put into words. */
import { grouped, itemAt } from '../../../base';
import { namesSpeakers } from '../../../documents/kinds';
import { nameOfScene, type Book } from '../book';
import { wordsIn } from '../scored-book';
import type { Division, SentenceRun } from '../types';

const NOT_STORY =
  /^(?:table of )?(?:contents|introduction|preface|foreword|afterword|dedication|acknowledge?ments?|about the author|author['’]s note|notes|glossary|appendix|bibliography|copyright|also by)\b/i;

/** Those of a book's chapters or scenes that are neither front or back matter nor part of a transcript. */
export function storyIn({ sentences, chapters }: Book, divisions: readonly Division[]): Division[] {
  return divisions.filter(({ first }) => {
    const { chapter, file } = itemAt(sentences, first);
    const isTranscript = namesSpeakers(file.format) && file.format !== 'fountain';
    return !isTranscript && !NOT_STORY.test(itemAt(chapters, chapter).title);
  });
}

/** The scene in which a sentence lies: “The Storm”, or chapter XV. */
export function sceneAt(book: Book, index: number): string {
  const name = nameOfScene(book, itemAt(book.sentences, index).scene).replace(/\.(?=,|$)/, '');
  if (/^(?:chapter )?[\dIVXLC]+(?:, scene \d+)?$/i.test(name)) return `chapter ${name.replace(/^chapter /i, '')}`;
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
