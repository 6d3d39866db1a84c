import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { buildBundles } from '../../scripts/steps/bundles';
import { DIST } from '../../scripts/steps/paths';
import type { ScorerMethods } from '../../src/hosts/rpc/methods';
import { WorkerProcess } from '../../src/hosts/rpc/worker-process';
import { SCORER_SIZE } from '../../src/models/sizes';
import { ROOT } from '../data/files';
import { shippedEngine } from '../engine';
import { megabytesOf } from '../timing';
import { figure, sourceOf, type Bench, type Row } from './bench';
import { withEmptyCache } from './empty-cache';

const SCREEN_CHARACTERS = 4000;
const SCREENS = 30;
const SETTLING_MS = 30_000;
const IDLE_SECONDS = 30;

/** The editor's scorer process, through a day's kinds of work on one document. It needs Linux's /proc. */
export async function measureWorker(bench: Bench): Promise<Row[]> {
  if (process.platform !== 'linux') return [{ measure: 'The scorer process', own: 'measured on Linux only' }];
  await buildBundles();
  const engine = await shippedEngine();
  await engine.prepare('scorer', SCORER_SIZE);
  return withEmptyCache(engine.store, async (home) => {
    const settings = { home, scorerFolder: join(ROOT, 'models', 'reader'), threads: Math.max(1, bench.threads - 1) };
    const worker = new WorkerProcess<ScorerMethods>('scorer', settings, { folder: DIST });
    const peak = () => megabytesOf(worker.pid, 'VmHWM');
    /** In hundredths of a second, of all its threads. */
    const ticks = () => {
      const stat = readFileSync(`/proc/${String(worker.pid)}/stat`, 'utf8');
      const [user, system] = stat.split(') ')[1]?.split(' ').slice(11) ?? [];
      return Number(user) + Number(system);
    };
    try {
      const text = sourceOf(bench);
      const view = { uri: 'novel', version: 1, emotion: 'valence', genre: 'fiction' } as const;
      const bare = await worker.call('close', view).then(peak, peak);
      await worker.call('load', {});
      await worker.call('open', { ...view, format: 'text', text });
      for (let screen = 0; screen < SCREENS; screen++) {
        const start = Math.floor((screen * text.length) / SCREENS);
        await worker.call('sentencesIn', { ...view, spans: [{ start, end: start + SCREEN_CHARACTERS }], views: true });
      }
      while ((await worker.call('arc', view)).waiting);
      const most = peak();
      await setTimeout(SETTLING_MS);
      const before = ticks();
      await setTimeout(1000 * IDLE_SECONDS);
      const idle = (ticks() - before) / IDLE_SECONDS;
      return [
        {
          measure: `Peak memory of the scorer process, over ${String(SCREENS)} screens of bands and the whole arc`,
          own: `${figure(most)} MB`,
          peer: `Before it loads the model: ${figure(bare)} MB`,
        },
        {
          measure: `Its use of a core when idle, over ${String(IDLE_SECONDS)} s`,
          own: `${figure(idle)}%`,
        },
      ];
    } finally {
      worker.dispose();
    }
  });
}
