/** Times one writer in a process of its own, so that its peak memory is its own. */
import { DEFAULT_ALPHA, DEFAULT_COUNT } from '../../../src/features/rewrite/types';
import type { ModelSize } from '../../../src/models/sizes';
import { shippedEngine } from '../../engine';
import { METHODS, type MethodName } from './methods';
import type { Task } from './tasks';

export interface TimingRequest {
  readonly writer: ModelSize;
  readonly methods: readonly MethodName[];
  readonly tasks: readonly Task[];
}

export interface WriterTiming {
  readonly loadSeconds: number;
  /** For each method: the seconds to each task's first candidate and to its end, and the peak of memory by then. */
  readonly runs: readonly { first: number[]; all: number[]; gigabytes: number }[];
}

async function time({ writer, methods, tasks }: TimingRequest): Promise<WriterTiming> {
  const engine = await shippedEngine({ mayConvert: false });
  let start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const models = { generator: await engine.openGenerator(writer), scorer: await engine.openScorer() };
  const loadSeconds = elapsed();
  const runs = [];
  for (const method of methods) {
    const [first, all]: [number[], number[]] = [[], []];
    for (const task of tasks) {
      let arrived: number | undefined;
      start = performance.now();
      const target = { ...task, alpha: DEFAULT_ALPHA, count: DEFAULT_COUNT, seed: 0 };
      await METHODS[method](models, task, target, { onPartial: () => (arrived ??= elapsed()) });
      first.push(arrived ?? elapsed());
      all.push(elapsed());
    }
    runs.push({ first, all, gigabytes: (process.resourceUsage().maxRSS * 1024) / 1e9 });
  }
  return { loadSeconds, runs };
}

void time(JSON.parse(process.argv[2] ?? '') as TimingRequest).then((timing) => {
  console.log(JSON.stringify(timing));
});
