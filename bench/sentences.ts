import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { causeOf } from '../src/base/errors';
import { readProse } from '../src/documents/prose/prose';

/** A paragraph and its true sentences. */
interface Case {
  readonly text: string;
  readonly sentences: readonly string[];
}

/** Gives the offsets at which a paragraph's sentences end. */
type Splitter = (text: string) => number[];

export interface SentenceEndScores {
  readonly set: string;
  readonly splitter: string;
  readonly cases: number;
  /** Paragraphs with every boundary right. */
  readonly exact: number;
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
const SPLITTERS: Record<string, Splitter> = {
  Undertone: (text) => readProse(text, 'text').map(({ end }) => end),
  'Intl.Segmenter': (text) => Array.from(segmenter.segment(text), ({ index, segment }) => index + segment.length),
};

/** Scores both splitters on `golden_rules` and `ud_ewt` in the data folder. */
function measureSentenceEnds(data: string): SentenceEndScores[] {
  const sets = {
    golden_rules: JSON.parse(readFileSync(join(data, 'golden_rules', 'golden_rules_en.json'), 'utf8')) as Case[],
    ud_ewt: paragraphsOf(readFileSync(join(data, 'ud_ewt', 'en_ewt-ud-dev.conllu'), 'utf8')),
  };
  return Object.entries(sets).flatMap(([set, cases]) =>
    Object.entries(SPLITTERS).map(([splitter, split]) => ({ set, splitter, ...score(cases, split) })),
  );
}

function paragraphsOf(conllu: string): Case[] {
  return conllu
    .split(/^# new(?:par|doc).*$/m)
    .map((paragraph) => paragraph.match(/(?<=^# text = ).*/gm) ?? [])
    .filter((sentences) => sentences.length > 0)
    .map((sentences) => ({ text: sentences.join(' '), sentences }));
}

/** Boundaries are placed by counting characters other than white space. A paragraph's own end is not counted. */
function score(cases: readonly Case[], split: Splitter): Omit<SentenceEndScores, 'set' | 'splitter'> {
  const inkOf = (text: string) => text.replace(/\s/g, '').length;
  let [exact, right, predicted, wanted] = [0, 0, 0, 0];
  for (const { text, sentences } of cases) {
    const truth = new Set(sentences.slice(1).map((_, index) => inkOf(sentences.slice(0, index + 1).join(''))));
    const ends = split(text).map((end) => inkOf(text.slice(0, end)));
    const found = new Set(ends.filter((end) => end > 0 && end < inkOf(text)));
    const hits = [...found].filter((end) => truth.has(end)).length;
    if (hits === truth.size && hits === found.size) exact++;
    right += hits;
    predicted += found.size;
    wanted += truth.size;
  }
  const f1 = (2 * right) / (predicted + wanted);
  return { cases: cases.length, exact, precision: right / predicted, recall: right / wanted, f1 };
}

function main(): void {
  const { data } = parseArgs({ options: { data: { type: 'string' } } }).values;
  if (data === undefined) throw new Error('Usage: tsx bench/sentences.ts --data DIR');
  console.log('| Set | Splitter | Exact cases | Precision | Recall | F1 |\n|---|---|---|---|---|---|');
  for (const { set, splitter, cases, exact, precision, recall, f1 } of measureSentenceEnds(data)) {
    const shares = [precision, recall, f1].map((share) => share.toFixed(3));
    console.log(`| ${[set, splitter, `${String(exact)} of ${String(cases)}`, ...shares].join(' | ')} |`);
  }
}

if (/sentences\.ts$/.test(process.argv[1] ?? '')) {
  try {
    main();
  } catch (error) {
    console.error(causeOf(error));
    process.exitCode = 2;
  }
}
