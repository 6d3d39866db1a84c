import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { buildBundles } from '../../scripts/steps/bundles';
import { CLI } from '../../scripts/steps/paths';
import { UndertoneError } from '../../src/base/errors';
import { sum } from '../../src/base/lists';
import { SCORER_SIZE } from '../../src/models/sizes';
import { shippedEngine } from '../engine';
import { megabytesOf } from '../timing';
import { figure, sourceOf, wordsOf, type Bench, type Row } from './bench';

const POLL_MS = 500;

/** The peaks of a process and its children, added up. NaN without Linux's /proc. */
function peakOf(pid = 0): number {
  const path = `/proc/${String(pid)}/task/${String(pid)}/children`;
  const children = existsSync(path) ? (readFileSync(path, 'utf8').match(/\d+/g) ?? []) : [];
  return sum([pid, ...children.map(Number)].map((each) => megabytesOf(each, 'VmHWM')));
}

/** `analyze --prefixes` on one endless paragraph, at the usual size and at ten times that. Each is run once. */
export async function measureScale(bench: Bench): Promise<Row[]> {
  await buildBundles();
  await (await shippedEngine()).prepare('scorer', SCORER_SIZE);
  const run = async (words: number) => {
    console.error(`Reading ${figure(words)} words`);
    const input = wordsOf(sourceOf(bench), words).replace(/\s+/g, ' ');
    const start = performance.now();
    const args = [CLI, 'analyze', '-', '--prefixes', '--format', 'jsonl'];
    const child = spawn(process.execPath, args, { stdio: ['pipe', 'ignore', 'inherit'] });
    child.stdin.end(input);
    let megabytes = NaN;
    const poll = setInterval(() => (megabytes = peakOf(child.pid) || megabytes), POLL_MS);
    await once(child, 'exit');
    clearInterval(poll);
    if (child.exitCode !== 0) throw new UndertoneError('The command line failed.');
    return { seconds: (performance.now() - start) / 1000, megabytes };
  };
  const [usual, huge] = [await run(100_000), await run(1_000_000)];
  const rowOf = (measure: string, key: keyof typeof usual, unit: string): Row => ({
    measure,
    own: `${figure(huge[key])} ${unit}`,
    peer: `100,000 words: ${figure(usual[key])} ${unit}`,
    ratio: huge[key] / usual[key],
  });
  return [
    rowOf('A million words in one paragraph, on the command line', 'seconds', 's'),
    rowOf('Its peak memory, with its helper processes', 'megabytes', 'MB'),
  ];
}
