/** Writes models/reader/corpus.tsv, the unlabelled sentences on which a learned emotion's bands are fitted. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sample } from '../data/corpora';
import { LABELS, readTsv, ROOT } from '../data/files';

/** The rows before this one were partly chosen for their words of feeling. */
const FIRST_RANDOM_ROW = 5270;

const books = readTsv(LABELS, 'books-train.tsv').slice(1);
const written = readTsv(LABELS, 'written-train.tsv').slice(1);
const isSpeech = ([source = '']: string[]) => source.startsWith('sotu');
const ofKinds = (...kinds: string[]) => written.filter(([source = '']) => kinds.includes(source));
const parts: [genre: string, rows: string[][], count: number][] = [
  ['fiction', books.slice(FIRST_RANDOM_ROW).filter((row) => !isSpeech(row)), 700],
  ['fiction', ofKinds('fiction'), 300],
  ['speeches', books.filter(isSpeech), 300],
  ['conversation', ofKinds('comment'), 500],
  ['other', ofKinds('mail', 'essay', 'news'), 600],
];
const lines = parts.flatMap(([genre, rows, count]) => sample(rows, count).map((row) => `${genre}\t${row[4] ?? ''}\n`));
writeFileSync(join(ROOT, 'models', 'reader', 'corpus.tsv'), sample(lines, Infinity).join(''));
