import { join } from 'node:path';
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
      return [
        {
          measure: `Peak memory of the scorer process, over ${String(SCREENS)} screens of bands and the whole arc`,
          own: `${figure(peak())} MB`,
          peer: `Before it loads the model: ${figure(bare)} MB`,
        },
      ];
    } finally {
      worker.dispose();
    }
  });
}
