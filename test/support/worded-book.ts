import { NO_PROJECT } from '../../src/documents/project/project';
import { EMOTIONS } from '../../src/emotion/emotions';
import { GENRES } from '../../src/emotion/reference';
import { Manuscript } from '../../src/features/book/service';
import { BOOK_EMOTIONS } from '../../src/features/book/types';

export const VIEW = { emotions: BOOK_EMOTIONS, split: 'none', points: true, genre: 'fiction' } as const;

/** What a word does to its sentence's scores. */
const WORDS = {
  screamed: { tension: 0.9, valence: -0.6 },
  dozed: { tension: 0 },
  wept: { valence: -0.8 },
  laughed: { valence: 0.8 },
  swore: { anger: 0.95 },
};
const percentiles = Array.from({ length: 99 }, (_, at) => (at + 1) / 100);

function readingOf({ text }, emotions) {
  const found = Object.entries(WORDS).flatMap(([word, scores]) => (text.includes(word) ? scores : []));
  const scores = Object.assign({ tension: 0.3 }, ...found);
  return Object.fromEntries(
    emotions.map((each) => [each, { score: scores[each] ?? 0, quantiles: new Float32Array() }]),
  );
}

const MODELS = {
  emotions: EMOTIONS,
  reference: () => ({
    weak: [],
    percentiles: Object.fromEntries(
      GENRES.map((genre) => [genre, Object.fromEntries(EMOTIONS.map((emotion) => [emotion, percentiles]))]),
    ),
  }),
  provenance: () => ({}),
  openCache: () => ({ get: () => [], put: () => undefined }),
  openScorer: async () => ({
    read: async (passages, { emotions }) => passages.map((each) => readingOf(each, emotions)),
  }),
};

/** A book whose scores come from a few words, so that a test can give it any shape. Files are texts by their paths. */
export async function wordedBook(files, { project = {}, earlier = undefined } = {}): Promise<Manuscript> {
  const filesOf = (texts) => Object.entries(texts).map(([path, content]) => ({ path, content }));
  const manuscript = new Manuscript(MODELS);
  const revision = earlier && { name: 'HEAD', files: filesOf(earlier) };
  manuscript.open({
    title: 'Book',
    project: { ...NO_PROJECT, ...project },
    notices: [],
    files: filesOf(files),
    revision,
  });
  while (manuscript.waiting > 0) await manuscript.advance(1000);
  return manuscript;
}

/** Sentences that all have one verb, and otherwise little in common. */
export function sentences(verb: string, from: number, count: number): string[] {
  return Array.from({ length: count }, (_, at) => from + at).map(
    (id) => `The guest${id} ${verb} near door${id} with friend${id} on day${id}.`,
  );
}
