import { spawnSync } from 'node:child_process';
import { buildBundles } from '../../scripts/steps/bundles';
import { CLI } from '../../scripts/steps/paths';
import { UndertoneError } from '../../src/core/errors';
import { READER_SIZE } from '../../src/core/models';
import { shippedEngine } from '../engine';
import { figure, sourceOf, wordsOf, type Bench, type Row } from './bench';

const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** `analyze --prefixes` on one endless paragraph, at the usual size and at ten times that. Each is run once. */
export async function measureScale(bench: Bench): Promise<Row[]> {
  await buildBundles();
  await (await shippedEngine()).prepare('reader', READER_SIZE);
  const run = (words: number) => {
    console.error(`Reading ${figure(words)} words`);
    const input = wordsOf(sourceOf(bench), words).replace(/\s+/g, ' ');
    const args = ['--import', REPORT_PEAK, CLI, 'analyze', '-', '--prefixes', '--format', 'jsonl'];
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, { input, stdio: ['pipe', 'ignore', 'pipe'] });
    if (status !== 0) throw new UndertoneError(String(stderr));
    const kilobytes = Number(String(stderr).trim().split('\n').at(-1));
    return { seconds: (performance.now() - start) / 1000, megabytes: (kilobytes * 1024) / 1e6 };
  };
  const [usual, huge] = [run(100_000), run(1_000_000)];
  const rowOf = (measure: string, key: keyof typeof usual, unit: string): Row => ({
    measure,
    own: `${figure(huge[key])} ${unit}`,
    peer: `100,000 words: ${figure(usual[key])} ${unit}`,
    result: { value: huge[key] / usual[key], unit: '×' },
  });
  return [
    rowOf('A million words in one paragraph, on the command line', 'seconds', 's'),
    rowOf('Its peak memory', 'megabytes', 'MB'),
  ];
}
