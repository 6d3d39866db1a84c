import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/options';
import { causeOf, InputError } from '../../src/core/errors';
import type { Precision } from '../../src/core/graph';
import { READER_SIZE } from '../../src/core/models';
import { defaultThreads } from '../../src/runtime/session';
import { shippedEngine } from '../engine';
import { mean } from '../../src/statistics/averages';
import type { Request, Timing } from './run';

const MOST_THREADS = 256;
const CPU_INFO = '/proc/cpuinfo';

async function timingOf(request: Request): Promise<Timing> {
  console.error(`Timing ${request.precision}`);
  await (await shippedEngine({ precision: request.precision })).prepare('reader', READER_SIZE);
  const output = execFileSync(
    process.execPath,
    [...process.execArgv, join(__dirname, 'run.ts'), JSON.stringify(request)],
    { encoding: 'utf8', maxBuffer: Infinity, stdio: ['ignore', 'pipe', 'inherit'] },
  );
  return JSON.parse(output) as Timing;
}

function describeCpu(): string {
  const name = cpus()[0]?.model.trim() ?? 'An unknown CPU';
  if (process.arch !== 'x64' || !existsSync(CPU_INFO)) return name;
  return `${name}, ${/avx(?:512)?_vnni/.test(readFileSync(CPU_INFO, 'utf8')) ? 'with' : 'without'} VNNI`;
}

function rowOf(precision: Precision, timing: Timing): string {
  const cells = [
    precision,
    timing.seconds.toFixed(1),
    (timing.tokens / timing.seconds).toFixed(0),
    timing.sentenceMilliseconds.map((value) => value.toFixed(0)).join('; '),
    timing.loadSeconds.toFixed(2),
    timing.peakMegabytes.toFixed(0),
  ];
  return `| ${cells.join(' | ')} |`;
}

async function main(): Promise<void> {
  const command = new Command('npm run bench --')
    .description('Times the int8 reader beside the same graph in fp32, with bands for every word.')
    .argument('[novel]', 'a text file (default: 2,000 sentences of models/training/labels/books-train.tsv)')
    .option('--threads <count>', 'for the model', wholeNumber(1, MOST_THREADS), defaultThreads())
    .parse();
  const [novel] = command.args;
  const { threads } = command.opts<{ threads: number }>();
  if (novel !== undefined && !existsSync(novel)) throw new InputError(`${novel} does not exist.`);
  const int8 = await timingOf({ precision: 'int8', novel, threads });
  const fp32 = await timingOf({ precision: 'fp32', novel, threads });
  const error = mean(int8.scores.map((score, index) => Math.abs(score - (fp32.scores[index] ?? NaN))));
  console.log(`${describeCpu()}; ${String(threads)} threads; Node ${process.versions.node}.
${String(int8.sentences)} sentences, ${String(int8.tokens)} tokens.

| Products | Whole text, s | Tokens/s | One sentence, ms: median; 95% | Loading, s | Peak memory, MB |
|---|---|---|---|---|---|
${rowOf('int8', int8)}
${rowOf('fp32', fp32)}

int8 is ${(fp32.seconds / int8.seconds).toFixed(2)} times as fast, and its scores are ${error.toFixed(4)} from fp32's on average.`);
}

main().catch((error: unknown) => {
  console.error(causeOf(error));
  process.exitCode = error instanceof InputError ? 2 : 1;
});
