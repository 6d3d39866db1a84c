import { execFileSync } from 'node:child_process';
import { basename, join, resolve } from 'node:path';
import { bookText } from '../../scripts/steps/chapters';
import { quantilesOf } from '../../src/base/lists';
import { LABELS, readTsv, ROOT } from '../data/files';

const DEFAULT_SENTENCES = 2000;

/** What every measure is given. */
export interface Bench {
  readonly novel?: string;
  readonly threads: number;
  readonly rounds: number;
  /** For the peers' converted models. */
  readonly cache: string;
  readonly python?: string;
  /** Another built checkout, which is the baseline of the rows that compare two builds. */
  readonly against?: string;
}

/** A line of the table. */
export interface Row {
  readonly measure: string;
  readonly own: string;
  readonly peer?: string;
  /** Undertone's figure over the baseline's. */
  readonly ratio?: number;
}

export function rowText({ measure, own, peer = '', ratio }: Row): string {
  return `| ${[measure, own, peer, ratio === undefined ? '' : `${figure(ratio)}×`].join(' | ')} |`;
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** The median, and the range of the rounds. */
export function spread(values: readonly number[], unit: string): string {
  const [least = '', middle = '', most = ''] = quantilesOf(values, [0, 0.5, 1]).map(figure);
  return `${middle} ${unit}${least === most ? '' : ` (${least}–${most})`}`;
}

export function sourceOf({ novel }: Pick<Bench, 'novel'>): string {
  if (novel !== undefined) return bookText(novel);
  const [, ...rows] = readTsv(LABELS, 'books-train.tsv');
  return rows
    .slice(0, DEFAULT_SENTENCES)
    .map((row) => row.at(-1))
    .join('\n\n');
}

/** The text over and over, cut to a number of words. */
export function wordsOf(source: string, count: number): string {
  const words = source.trim().split(/(?<=\s)(?=\S)/);
  return Array.from({ length: count }, (_, at) => words[at % words.length]?.replace(/(?<=\S)$/, '\n\n')).join('');
}

/** Runs a program that prints JSON. */
export function jsonFrom(program: string, args: readonly string[], input?: unknown): unknown {
  // A relative path is the caller's, and the child starts in another folder.
  const output = execFileSync(basename(program) === program ? program : resolve(program), args, {
    cwd: join(ROOT, 'models', 'training'),
    input: JSON.stringify(input ?? null),
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  return JSON.parse(output);
}
