/** Times one writer in a process of its own, so that its peak memory is its own. */
import { DEFAULT_COUNT } from '../../../src/features/rewrite/types';
import type { JudgedInput } from '../../data/rewrites';
import { shippedEngine } from '../../engine';
import { drafterOf, LOCAL_SYSTEMS, rewritten, type LocalSystem } from '../../judging/systems';

export interface TimingRequest {
  readonly system: LocalSystem;
  readonly inputs: readonly JudgedInput[];
}

export interface WriterTiming {
  readonly loadSeconds: number;
  /** The seconds to each input's first version, and to its end. */
  readonly first: number[];
  readonly all: number[];
  readonly gigabytes: number;
}

async function time({ system, inputs }: TimingRequest): Promise<WriterTiming> {
  const engine = await shippedEngine({ mayConvert: false });
  let start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const models = {
    generator: await engine.openGenerator(LOCAL_SYSTEMS[system].writer),
    scorer: await engine.openScorer(),
  };
  const loadSeconds = elapsed();
  const [first, all]: [number[], number[]] = [[], []];
  for (const input of inputs) {
    let arrived: number | undefined;
    start = performance.now();
    await rewritten(models.scorer, drafterOf(system, models), input, DEFAULT_COUNT, {
      onPartial: () => (arrived ??= elapsed()),
    });
    first.push(arrived ?? elapsed());
    all.push(elapsed());
  }
  return { loadSeconds, first, all, gigabytes: (process.resourceUsage().maxRSS * 1024) / 1e9 };
}

void time(JSON.parse(process.argv[2] ?? '') as TimingRequest).then((timing) => {
  console.log(JSON.stringify(timing));
});
