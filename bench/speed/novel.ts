import { join } from 'node:path';
import { buildBundles } from '../../scripts/steps/bundles';
import { mean } from '../../src/base/lists';
import { readProse } from '../../src/documents/prose/prose';
import type { Precision } from '../../src/models/graph';
import { SCORER_SIZE } from '../../src/models/sizes';
import { shippedEngine } from '../engine';
import { alternate, median } from '../timing';
import { figure, jsonFrom, sourceOf, spread, type Bench, type Row } from './bench';
import type { Request, Timing } from './time-reader';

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
  for (const precision of ['int8', 'fp32'] as const)
    await (await shippedEngine({ precision })).prepare('scorer', SCORER_SIZE);
  const own =
    (precision: Precision, isTeam = false) =>
    () => {
      const request: Request = { precision, isTeam, source, threads };
      return jsonFrom(process.execPath, [...process.execArgv, join(__dirname, 'time-reader.ts')], request) as Timing;
    };
  const peer = (program: string, precision: Precision) => (): Timing => {
    const args = ['-m', 'recipe.peers.classifier', precision, '--threads', String(threads), '--cache', cache];
    return { seconds: jsonFrom(program, args, texts) as number, scores: [] };
  };
  const peers = python === undefined ? [] : PEERS.map(([precision, name]) => [name, peer(python, precision)] as const);
  const runs = await alternate<string, Timing>(bench.rounds, {
    team: own('int8', true),
    ...Object.fromEntries(peers),
    int8: own('int8'),
    fp32: own('fp32'),
  });

  const secondsOf = (name: string) => runs[name]?.map(({ seconds }) => seconds) ?? [];
  const rowOf = (name: string, title: string): Row => ({
    measure: `${figure(source.split(/\s+/).length)} words, every prefix, five emotions`,
    own: spread(secondsOf('team'), 's'),
    peer: `${title}: ${runs[name] ? spread(secondsOf(name), 's') : 'not run'}`,
    ratio: runs[name] && median(secondsOf('team')) / median(secondsOf(name)),
  });
  const [rounded = [], exact = []] = ['int8', 'fp32'].map((name) => runs[name]?.[0]?.scores);
  const error = mean(rounded.map((score, index) => Math.abs(score - (exact[index] ?? NaN))));
  return [
    ...PEERS.map(([, name]) => rowOf(name, name)),
    rowOf('int8', 'The same scorer in one process, as in the editor'),
    rowOf('fp32', `In one process and fp32, where scores differ by ${error.toFixed(4)} on average`),
  ];
}
