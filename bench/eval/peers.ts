import { spawnSync } from 'node:child_process';
import { basename, join, resolve } from 'node:path';
import vader from 'vader-sentiment';
import { causeOf, UndertoneError } from '../../src/base/errors';
import { ROOT } from '../data/files';
import { TextCache } from './text-cache';

export const PEER_NAMES = ['VADER', 'DistilBERT SST-2'];

/** Starting PyTorch takes seconds, so batches are large. */
const TEXTS_PER_BATCH = 1000;

/** In −1..1. */
export type ValenceOf = (text: string) => number;

/** As models/training/recipe/peers names them. */
export type PeerModel = 'distilbert' | 'surprisal';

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
  const cache = await peerOutputs('distilbert', set, texts, options);
  return [
    (text) => vader.SentimentIntensityAnalyzer.polarity_scores(text).compound,
    cache.missing(texts).length === 0 ? (text) => cache.get(text)[0] ?? NaN : undefined,
  ];
}

/** A cache with a model's numbers for these inputs. Without Python it holds only what it held before. */
export async function peerOutputs(
  model: PeerModel,
  set: string,
  inputs: readonly string[],
  { cache: folder, python, threads }: PeerOptions,
): Promise<TextCache> {
  const cache = new TextCache(join(folder, model, set));
  if (python !== undefined) {
    await cache.fill(inputs, TEXTS_PER_BATCH, (batch, left) => {
      console.error(`${model} on ${set}: ${String(left)} to go`);
      return Promise.resolve(runInPython(model, batch, python, threads));
    });
  }
  return cache;
}

function runInPython(model: PeerModel, inputs: readonly string[], python: string, threads?: number): number[][] {
  const flags = threads === undefined ? [] : ['--threads', String(threads)];
  // A relative path is the caller's, and the child starts in another folder.
  const program = basename(python) === python ? python : resolve(python);
  const { error, status, stdout } = spawnSync(program, ['-m', 'recipe.peers', model, ...flags], {
    cwd: join(ROOT, 'models', 'training'),
    input: JSON.stringify(inputs),
    stdio: ['pipe', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  if (status === 0) return JSON.parse(stdout) as number[][];
  const cause = error ? causeOf(error) : `exit status ${String(status)}`;
  throw new UndertoneError(`The ${model} model could not be run with ${python} (${cause}).`);
}
