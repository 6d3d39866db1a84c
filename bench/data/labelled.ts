import { crc32 } from 'node:zlib';
import { InputError } from '../../src/base/errors';
import { wordsOf } from '../../src/base/words';
import { isBuiltIn, type Emotion } from '../../src/emotion/emotions';
import { LABELS, readCsv, readLines, readTsv } from './files';
import type { LabelledScene } from './labelled-scenes';

/** The labelled sets, each row whole and on its set's own scale. */

export type HeldOut = 'dev' | 'test';

export interface Rated {
  readonly text: string;
  readonly valence: number;
}

export interface EmoBankRow extends Rated {
  readonly arousal: number;
  readonly category: string;
}

export interface BookRow extends Rated {
  /** From 0 (none) to 3 (strong). */
  readonly determination: number;
}

export interface Comment {
  readonly text: string;
  /** Names from `goEmotionNames`, or "neutral". */
  readonly labels: readonly string[];
}

export interface ContrastPair {
  readonly kind: string;
  readonly emotion: Emotion;
  readonly higher: string;
  readonly lower: string;
}

/** What the file has in place of its one missing sentence. */
const ANDERSEN_MISSING_TEXT = 'nan';

const hasWords = ({ text }: { text: string }) => wordsOf(text).length > 0;

export function andersen(data: string): Rated[] {
  return readCsv<'text' | 'valence'>(data, 'andersen', 'andersen.csv')
    .map(({ text, valence }) => ({ text, valence: Number(valence) }))
    .filter((row) => hasWords(row) && row.text !== ANDERSEN_MISSING_TEXT);
}

export function emoBank(data: string, split: HeldOut): EmoBankRow[] {
  const categories = new Map(readTsv(data, 'emobank', 'meta.tsv').map(([id, , category]) => [id, category]));
  return readCsv<'id' | 'split' | 'V' | 'A' | 'text'>(data, 'emobank', 'emobank.csv')
    .filter((row) => row.split === split)
    .map(({ id, text, V, A }) => ({
      text,
      valence: Number(V),
      arousal: Number(A),
      category: categories.get(id) ?? 'other',
    }))
    .filter(hasWords);
}

export function labelledBooks(split: HeldOut): BookRow[] {
  return readTsv(LABELS, `books-${split}.tsv`)
    .slice(1)
    .map(([, valence, , feelings = '', text = '']) => ({
      text,
      valence: Number(valence),
      determination: Number(/determination(\d)/.exec(feelings)?.[1] ?? 0),
    }));
}

/** Split as models/training/recipe/datasets.py does. Each request is scored whole. */
export function politeRequests(data: string, split: HeldOut): LabelledScene[] {
  const file = 'en_train.csv';
  return readCsv<'sentence' | 'score'>(data, 'politeness', file)
    .filter(({ sentence }) => crc32(sentence) % 10 === (split === 'test' ? 0 : 1))
    .map(({ sentence: text, score }, index) => ({
      file,
      number: String(index),
      sentences: [{ context: [], text, labels: { harshness: -Number(score) } }],
    }));
}

/** The 27, in the set's order. */
export function goEmotionNames(data: string): Emotion[] {
  return readLines(data, 'goemotions', 'emotions.txt').filter(isBuiltIn);
}

export function goEmotions(data: string, split: HeldOut): Comment[] {
  const names = readLines(data, 'goemotions', 'emotions.txt');
  return readTsv(data, 'goemotions', `${split}.tsv`)
    .map(([text = '', ids = '']) => ({ text, labels: ids.split(',').flatMap((id) => names[Number(id)] ?? []) }))
    .filter(hasWords);
}

export function contrastPairs(split: HeldOut): ContrastPair[] {
  return readTsv(LABELS, `pairs-${split}.tsv`)
    .slice(1)
    .map(([kind = '', emotion = '', higher = '', lower = '']) => {
      if (!isBuiltIn(emotion)) throw new InputError(`pairs-${split}.tsv names an unknown emotion, "${emotion}".`);
      return { kind, emotion, higher, lower };
    });
}
