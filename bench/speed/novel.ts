import { join } from 'node:path';
import { buildBundles } from '../../scripts/steps/bundles';
import { readProse } from '../../src/documents/prose/prose';
import { SCORER_SIZE } from '../../src/models/sizes';
import { shippedEngine } from '../engine';
import { alternate, median } from '../timing';
import { figure, jsonFrom, sourceOf, spread, type Bench, type Row } from './bench';
import type { Request } from './time-reader';

const PEERS = [
  ['int8', 'RoBERTa-base, int8, ONNX Runtime'],
  ['fp32', 'RoBERTa-base, fp32, PyTorch'],
] as const;

/** Bands for every word and five emotions, beside one score a sentence. Only the helpers count their loading. */
export async function measureNovel(bench: Bench): Promise<Row[]> {
  const { threads, python, cache } = bench;
  const source = sourceOf(bench);
  const texts = [...new Set(readProse(source, 'text').flatMap(({ text, skipped }) => (skipped ? [] : text)))];
  await buildBundles();
  await (await shippedEngine()).prepare('scorer', SCORER_SIZE);
  const request: Request = { source, threads };
  const own = () => jsonFrom(process.execPath, [...process.execArgv, join(__dirname, 'time-reader.ts')], request);
  const peer = (program: string, precision: string) => () => {
    const args = ['-m', 'recipe.peers.classifier', precision, '--threads', String(threads), '--cache', cache];
    return jsonFrom(program, args, texts);
  };
  const peers = python === undefined ? [] : PEERS.map(([precision, name]) => [name, peer(python, precision)] as const);
  const runs = await alternate<string, unknown>(bench.rounds, { own, ...Object.fromEntries(peers) });

  const secondsOf = (name: string) => runs[name]?.map(Number) ?? [];
  return PEERS.map(([, name]) => ({
    measure: `${figure(source.split(/\s+/).length)} words, every prefix, five emotions`,
    own: spread(secondsOf('own'), 's'),
    peer: `${name}: ${runs[name] ? spread(secondsOf(name), 's') : 'not run'}`,
    ratio: runs[name] && median(secondsOf('own')) / median(secondsOf(name)),
  }));
}
