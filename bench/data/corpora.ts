import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import splits from '../../models/training/labels/splits.json';
import { bookText } from '../../scripts/steps/chapters';
import { seededRandom } from '../../src/base/random';
import { readProse } from '../../src/documents/prose/prose';
import { withContext, type Passage } from '../../src/emotion/passage';
import type { Genre } from '../../src/emotion/reference';
import { LABELS, readCsv, readLines, readText, readTsv } from './files';
import { labelledScenes } from './labelled-scenes';
import { situations } from './situations';

/** Unlabelled sentences, on which the bands are fitted (train), recalibrated (dev) and judged (test). */

export type Split = 'train' | 'dev' | 'test';

/** `source` is the book, speech, comment or review. No source is in two splits. */
export interface Sourced {
  readonly source: string;
  readonly text: string;
}

export type SourcedPassage = Sourced & Passage;

const SAMPLE_SEED = 1;
/** Sentences are drawn in runs, so that most of their context is read anyway. */
const RUN_SENTENCES = 30;

/** A seeded sample of a genre's finished sentences. In fiction, each book has an equal part as far as it can fill it. */
export function corpus(data: string, genre: Genre, split: Split, count: number): SourcedPassage[] {
  const documents = DOCUMENTS[genre](data, split);
  if (genre !== 'fiction') return sampleRuns(documents, count);
  return documents.flatMap((book) => sampleRuns([book], Math.ceil(count / documents.length)));
}

/** Training text of the kinds that no genre covers: news, blogs, letters, mail, tweets and everyday accounts. */
export function otherCorpus(data: string, count: number): SourcedPassage[] {
  const sets = {
    emobank: readCsv<'split' | 'text'>(data, 'emobank', 'emobank.csv')
      .filter((row) => row.split === 'train')
      .map((row) => row.text),
    accounts: sample(situations(data), 4000).map(({ text }) => text),
    tweets: sample(readTsv(data, 'vader', 'tweets_GroundTruth.txt'), 1500).map((row) => row[2] ?? ''),
    written: readTsv(LABELS, 'written-train.tsv')
      .slice(1)
      .map((row) => row[4] ?? ''),
  };
  return sampleRuns(
    Object.entries(sets).flatMap(([source, texts]) => texts.map((text) => ({ source, text }))),
    count,
  );
}

/** Present-day fiction, answers and mails, which the public sets lack. */
export function writtenCorpus(count: number): SourcedPassage[] {
  const scenes = labelledScenes('train').filter(({ file }) => !file.startsWith('book-'));
  return sample(scenes, Infinity)
    .flatMap(({ file, sentences }) => sentences.map(({ context, text }) => ({ source: file, context, text })))
    .slice(0, count);
}

function sampleRuns(documents: readonly Sourced[], count: number): SourcedPassage[] {
  const runs = documents
    .map(sentencesOf)
    .flatMap((sentences) =>
      Array.from({ length: Math.ceil(sentences.length / RUN_SENTENCES) }, (_, run) =>
        sentences.slice(run * RUN_SENTENCES, (run + 1) * RUN_SENTENCES),
      ),
    );
  return sample(runs, Infinity).flat().slice(0, count);
}

export function sample<T>(items: readonly T[], count: number): T[] {
  const random = seededRandom(SAMPLE_SEED);
  const ranked = items.map((item) => ({ item, rank: random() })).sort((a, b) => a.rank - b.rank);
  return ranked.slice(0, count).map(({ item }) => item);
}

const DOCUMENTS: Record<Genre, (data: string, split: Split) => Sourced[]> = {
  fiction: (data, split) =>
    filesOf(data, 'gutenberg', split, splits.books).map(({ source, path }) => ({ source, text: bookText(path) })),
  speeches: (data, split) =>
    filesOf(data, 'sotu', split, splits.speeches).map(({ source, path }) => ({ source, text: readText(path) })),
  conversation: (data, split) =>
    readTsv(data, 'goemotions', `${split}.tsv`).map(([text = '', , source = '']) => ({ source, text })),
  reviews: (data, split) => [...restaurantReviews(data, split), ...productReviews(data, split)],
};

/** A file's name starts with its title or year. */
function filesOf(data: string, folder: string, split: Split, held: Record<'dev' | 'test', (string | number)[]>) {
  const splitOf = (source: string) =>
    (['dev', 'test'] as const).find((name) => held[name].map(String).includes(source)) ?? 'train';
  return readdirSync(join(data, folder))
    .sort()
    .map((name) => ({ source: name.split('_', 1)[0] ?? name, path: join(data, folder, name) }))
    .filter(({ source }) => splitOf(source) === split);
}

function restaurantReviews(data: string, split: Split): Sourced[] {
  const file = `dynasent-v1.1-round01-yelp-${split === 'train' ? 'dev' : 'test'}.jsonl`;
  return readLines(data, 'dynasent', file)
    .map((line) => JSON.parse(line) as { review_id: string; sentence: string })
    .map((row) => ({ source: row.review_id, text: row.sentence }))
    .filter(({ source }) => split === 'train' || splitByHash(source, ['dev', 'test']) === split);
}

function productReviews(data: string, split: Split): Sourced[] {
  return readTsv(data, 'vader', 'amazonReviewSnippets_GroundTruth.txt')
    .map(([id = '', , text = '']) => ({ source: `product-${id.split('_', 1)[0] ?? id}`, text }))
    .filter(({ source }) => splitByHash(source, ['train', 'train', 'train', 'dev', 'test']) === split);
}

function splitByHash(source: string, choices: readonly Split[]): Split | undefined {
  return choices[createHash('sha256').update(source).digest().readUInt32LE() % choices.length];
}

function sentencesOf({ source, text }: Sourced): SourcedPassage[] {
  return [...withContext(readProse(text, 'text'))]
    .filter((sentence) => sentence.finished && sentence.kind === 'prose' && !sentence.skipped)
    .map((sentence) => ({ source, context: sentence.context, text: sentence.text }));
}
