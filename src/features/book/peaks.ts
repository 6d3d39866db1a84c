/** The passages at which a book's line is highest and lowest. */
import { groupBy, highest, itemAt, quantilesOf, sumOf } from '../../base';
import { titleOf } from '../../emotion';
import { smoothedLine } from '../../presentation/charts/arc-sampling';
import { columnsOf, type Table } from '../../presentation/table';
import { describeLines, passageCell, rangeOf } from './passages';
import { indicesOf, quoteCell, scoreAt, scoreCell, wordsIn, type ScoredBook } from './scored-book';
import type { BookView, SentenceRun } from './types';

const MAX_LISTED = 5;
/** The line is worked out at every sentence, unless that takes more steps than this. Then it is at fewer. */
const MAX_STEPS = 2e5;
const MIN_SAMPLES = 1000;
/** A passage runs on while the line keeps this share of its rise from the book's median. */
const SHOULDER = 0.7;
/** A peak rises by this much, and by this share of the highest one's rise. */
const MIN_RISE = { score: 0.01, share: 0.3 };
/** Less is a remark or a title page, and no passage. */
const MIN_PASSAGE = { sentences: 3, words: 15 };
/** A shorter sentence says little of its passage, and is quoted only if there is no other. */
const MIN_QUOTED_WORDS = 8;

/** `rise` is how far the line is from its median at a sentence: upward for peaks, and downward for troughs. */
interface Point {
  readonly index: number;
  readonly rise: number;
}

export function peaksTable(book: ScoredBook, { emotions: [emotion = 'valence'], reach }: Required<BookView>): Table {
  const scores = book.sentences.map((_, index) => scoreAt(book, index, emotion));
  const line = smoothedLine(
    scores,
    { first: 0, last: scores.length - 1 },
    Math.max(MIN_SAMPLES, MAX_STEPS / reach),
    reach,
  ).flatMap(([index, level]) => (level === null ? [] : { index, level }));
  const [median = 0] = quantilesOf(
    line.map(({ level }) => level),
    [0.5],
  );
  const rowsOf = (name: string, sign: 1 | -1) => {
    const points = line.map(({ index, level }) => ({ index, rise: sign * (level - median) }));
    return humpsOf(book, points, reach).map(({ rise, ...run }) => {
      const all = indicesOf(run).filter((index) => scores[index] !== null);
      const long = all.filter((index) => wordsIn(book, [index]) >= MIN_QUOTED_WORDS);
      const [quoted = run.first] = highest(long.length > 0 ? long : all, 1, (index) => sign * (scores[index] ?? 0));
      const range = rangeOf(book, run);
      return [
        passageCell(book, run),
        { text: name },
        { text: range ? describeLines(book, range) : '', isNumber: true },
        scoreCell(emotion, median + sign * rise),
        quoteCell(book, quoted),
      ];
    });
  };
  return {
    id: 'peaks',
    title: 'Peaks and troughs',
    note: `The passages in which the line of ${emotion} is highest and lowest, with the height that it reaches and a sentence from each.`,
    columns: [...columnsOf(['Where', 'Kind'], ['Place', titleOf(emotion)]), { text: 'Sentence' }],
    rows: [...rowsOf('Peak', 1), ...rowsOf('Trough', -1)],
  };
}

/** The highest parts of a line, the highest first. Each lies in one chapter, and no two are within the line's reach. */
function humpsOf(book: ScoredBook, points: readonly Point[], reach: number): (SentenceRun & { rise: number })[] {
  const tops = points.flatMap(({ rise }, at) =>
    rise >= MIN_RISE.score && rise >= Math.max(points[at - 1]?.rise ?? 0, points[at + 1]?.rise ?? 0) ? at : [],
  );
  const humps: (SentenceRun & { rise: number })[] = [];
  const taken = new Set<number>();
  for (const top of highest(tops, Infinity, (at) => itemAt(points, at).rise)) {
    const { index, rise } = itemAt(points, top);
    if (humps.length === MAX_LISTED || rise < MIN_RISE.share * (humps[0]?.rise ?? 0)) break;
    if (taken.has(top) || humps.some(({ first, count }) => index >= first - reach && index < first + count + reach))
      continue;
    const isInside = (at: number) => (points[at]?.rise ?? 0) >= SHOULDER * rise;
    let [from, to] = [top, top];
    while (isInside(from - 1) && !taken.has(from - 1)) from--;
    while (isInside(to + 1) && !taken.has(to + 1)) to++;
    // A bump on the side of a higher peak is a part of that one.
    const isOwn = !isInside(from - 1) && !isInside(to + 1);
    for (let at = from; at <= to; at++) taken.add(at);
    const hump = isOwn ? passageOf(book, points.slice(from, to + 1)) : undefined;
    if (hump) humps.push(hump);
  }
  return highest(humps, Infinity, ({ rise }) => rise);
}

/** The line runs on across chapters, so this is the chapter's part that holds most of a hump, made up to a passage. */
function passageOf(book: ScoredBook, hump: readonly Point[]): (SentenceRun & { rise: number }) | undefined {
  const parts = groupBy(hump, ({ index }) => itemAt(book.chapters, itemAt(book.sentences, index).chapter));
  const [chapter, points] = itemAt(
    highest([...parts], 1, ([, own]) => sumOf(own, ({ rise }) => rise)),
    0,
  );
  let [first, end] = [itemAt(points, 0).index, itemAt(points, points.length - 1).index + 1];
  const run = () => ({ first, count: end - first });
  while (end - first < MIN_PASSAGE.sentences || wordsIn(book, indicesOf(run())) < MIN_PASSAGE.words) {
    if (end - first === chapter.count) return undefined;
    [first, end] = [Math.max(chapter.first, first - 1), Math.min(chapter.first + chapter.count, end + 1)];
  }
  return { ...run(), rise: points.reduce((most, { rise }) => Math.max(most, rise), 0) };
}
