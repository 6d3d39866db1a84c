import { spawnSync } from 'node:child_process';
import { basename, join, resolve } from 'node:path';
import vader from 'vader-sentiment';
import { causeOf, UndertoneError } from '../../src/core/errors';
import { ROOT } from '../data/files';
import { TextCache } from './text-cache';

export const PEER_NAMES = ['VADER', 'DistilBERT SST-2'];

/** Starting PyTorch takes seconds, so batches are large. */
const TEXTS_PER_BATCH = 1000;

/** In −1..1. */
export type ValenceOf = (text: string) => number;

export interface PeerOptions {
  readonly cache: string;
  /** An interpreter with the packages of models/training/requirements.lock. */
  readonly python?: string;
  readonly threads?: number;
}

/** In the order of `PEER_NAMES`. DistilBERT is undefined when it has to be run and there is no Python. */
export async function runPeers(
  set: string,
  texts: readonly string[],
  options: PeerOptions,
): Promise<(ValenceOf | undefined)[]> {
  const { python, threads } = options;
  const cache = new TextCache(join(options.cache, 'distilbert', set));
  if (python !== undefined) {
    await cache.fill(texts, TEXTS_PER_BATCH, (batch, left) => {
      console.error(`DistilBERT on ${set}: ${String(left)} to go`);
      return Promise.resolve(distilBert(batch, python, threads).map((score) => [score]));
    });
  }
  return [
    (text) => vader.SentimentIntensityAnalyzer.polarity_scores(text).compound,
    cache.missing(texts).length === 0 ? (text) => cache.get(text)[0] ?? NaN : undefined,
  ];
}

function distilBert(texts: readonly string[], python: string, threads?: number): number[] {
  const flags = threads === undefined ? [] : ['--threads', String(threads)];
  // A relative path is the caller's, and the child starts in another folder.
  const program = basename(python) === python ? python : resolve(python);
  const { error, status, stdout } = spawnSync(program, ['-m', 'recipe.peers.distilbert', ...flags], {
    cwd: join(ROOT, 'models', 'training'),
    input: JSON.stringify(texts),
    stdio: ['pipe', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  if (status === 0) return JSON.parse(stdout) as number[];
  const cause = error ? causeOf(error) : `exit status ${String(status)}`;
  throw new UndertoneError(`DistilBERT could not be run with ${python} (${cause}).`);
}
