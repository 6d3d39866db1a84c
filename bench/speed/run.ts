/** Times one precision of the reader, and prints a `Timing`. It has a process to itself, so that the memory is its own. */
import { sum } from '../../src/core/lists';
import { DEFAULT_EMOTIONS } from '../../src/core/emotions';
import type { Precision } from '../../src/core/graph';
import { READER_SIZE } from '../../src/core/models';
import { readInOrder } from '../../src/engine/read-in-order';
import { Tokenizer } from '../../src/runtime/tokenizer';
import { readProse } from '../../src/text/prose';
import { bookText, sample } from '../data/corpora';
import { LABELS, readTsv } from '../data/files';
import { shippedEngine } from '../engine';
import { quantilesOf } from '../../src/statistics/averages';

export interface Request {
  readonly precision: Precision;
  readonly novel?: string;
  readonly threads: number;
}

export interface Timing {
  readonly sentences: number;
  readonly tokens: number;
  readonly loadSeconds: number;
  readonly seconds: number;
  /** To read one sentence alone, as after a keystroke: the median and the 95th percentile. */
  readonly sentenceMilliseconds: readonly number[];
  readonly peakMegabytes: number;
  /** For each sentence, its default emotions. */
  readonly scores: readonly number[];
}

const SINGLE_SENTENCES = 200;
const DEFAULT_SENTENCES = 2000;
const OPTIONS = { emotions: DEFAULT_EMOTIONS, prefixes: true };

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function labelledSentences(): string {
  const [, ...rows] = readTsv(LABELS, 'books-train.tsv');
  return rows
    .slice(0, DEFAULT_SENTENCES)
    .map((row) => row.at(-1))
    .join('\n\n');
}

async function time({ precision, novel, threads }: Request): Promise<Timing> {
  const source = novel === undefined ? labelledSentences() : bookText(novel);
  const engine = await shippedEngine({ precision, threads, mayConvert: false });
  const loading = engine.openReader();
  const loadSeconds = await secondsOf(() => loading);
  const reader = await loading;

  const texts: string[] = [];
  const scores: number[] = [];
  const seconds = await secondsOf(async () => {
    for await (const chunk of readInOrder(reader, readProse(source, 'text'), (sentence) => [sentence], OPTIONS)) {
      for (const { text, reading } of chunk.flatMap(({ read }) => read)) {
        texts.push(text);
        scores.push(...DEFAULT_EMOTIONS.map((emotion) => reading[emotion]?.score ?? NaN));
      }
    }
  });
  const singles: number[] = [];
  for (const text of sample(texts, SINGLE_SENTENCES))
    singles.push(1000 * (await secondsOf(() => reader.read([text], OPTIONS))));

  const peakMegabytes = process.resourceUsage().maxRSS / 1024;
  const tokenizer = new Tokenizer(engine.store.backboneFolder(READER_SIZE));
  return {
    sentences: texts.length,
    tokens: sum(texts.map((text) => tokenizer.sentence(text).tokens.length)),
    loadSeconds,
    seconds,
    sentenceMilliseconds: quantilesOf(singles, [0.5, 0.95]),
    peakMegabytes,
    scores,
  };
}

void time(JSON.parse(process.argv[2] ?? '') as Request).then((timing) => {
  console.log(JSON.stringify(timing));
});
