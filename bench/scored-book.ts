import { NO_PROJECT } from '../src/documents/project/project';
import type { ScorerProvider } from '../src/emotion';
import { Manuscript } from '../src/features/book/service';

const SENTENCES_PER_TURN = 400;

/** A plain text as a book, with every sentence scored. Scores are kept in the store's cache. */
export async function scoredText(models: ScorerProvider, content: string): Promise<Manuscript> {
  const manuscript = new Manuscript(models);
  manuscript.open({ title: '', project: NO_PROJECT, notices: [], files: [{ path: 'novel.txt', content }] });
  while (manuscript.waiting > 0) await manuscript.advance(SENTENCES_PER_TURN);
  return manuscript;
}
