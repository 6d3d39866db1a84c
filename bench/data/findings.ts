/** Findings on real books, each with a twin that is placed at random, as a blind judge sees them. */
import { itemAt, seededRandom, type Random, type Span } from '../../src/base';
import type { ScorerProvider } from '../../src/emotion';
import type { Book } from '../../src/features/book/book';
import { BOOK_EMOTIONS, type Finding } from '../../src/features/book/types';
import { scoredText } from '../scored-book';
import { novelText } from './novels';

export const BOOK_VIEW = { emotions: BOOK_EMOTIONS, split: 'none', points: true, genre: 'fiction' } as const;

export interface PlacedFinding extends Span, Omit<Finding, 'text'> {
  /** It tells the finding from every other, and from itself in another place. */
  readonly key: string;
  readonly novel: string;
  readonly book: Book;
  readonly isRandom: boolean;
}

export async function placedFindings(models: ScorerProvider, data: string, novel: string): Promise<PlacedFinding[]> {
  const manuscript = await scoredText(models, novelText(data, novel));
  const [{ book }, random] = [manuscript.study, seededRandom(1)];
  const placed = ({ kind, first, count, character }: Finding, isRandom: boolean) => {
    const [{ start }, { end }] = [itemAt(book.sentences, first), itemAt(book.sentences, first + count - 1)];
    return {
      key: [novel, kind, start, end].join(' '),
      novel,
      book,
      isRandom,
      kind,
      first,
      count,
      character,
      start,
      end,
    };
  };
  return manuscript
    .report(BOOK_VIEW)
    .findings.flatMap((each) => [placed(each, false), placed(twinOf(each, book, random), true)]);
}

/** Of the same kind and length: at another place, of another scene, or of another main character. */
function twinOf(finding: Finding, { sentences, scenes, characters }: Book, random: Random): Finding {
  const pick = <Item>(items: readonly Item[]) => itemAt(items, Math.floor(random() * items.length));
  if (finding.kind === 'level-scene') return { ...finding, ...pick(scenes.filter(({ count }) => count >= 30)) };
  const first = Math.floor(random() * (sentences.length - finding.count));
  if (finding.character === undefined) return { ...finding, first };
  const { name } = pick(characters.slice(0, 8).filter((each) => each.isNamed && each.name !== finding.character));
  const own = [...sentences.keys()].filter((index) => sentences[index]?.about === name);
  return { ...finding, character: name, first: Math.min(pick(own), sentences.length - finding.count) };
}
