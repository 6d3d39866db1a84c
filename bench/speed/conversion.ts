import { execFileSync } from 'node:child_process';
import { link, mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { buildBundles } from '../../scripts/steps/bundles';
import { CLI } from '../../scripts/steps/paths';
import { ModelStore } from '../../src/models/store/model-store';
import { figure, type Bench, type Row } from './bench';

/** Node reports no child's processor time, so the child prints its own. Its threads load this too. */
const PRINT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(1, JSON.stringify(process.resourceUsage())));
`)}`;

/** `models fetch large` with the download done, which checks the files and converts them. Each build runs once. */
export async function measureConversion({ against, cache }: Bench): Promise<Row[]> {
  await buildBundles();
  const store = new ModelStore();
  await store.fetch('large');
  const usageOf = (cli: string) => withUnconverted(store, cache, (home) => convertWith(cli, home));
  const own = await usageOf(CLI);
  const other = against === undefined ? undefined : await usageOf(join(against, 'dist', 'cli.js'));
  const rowOf = (measure: string, key: keyof typeof own, unit: string): Row => ({
    measure,
    own: `${figure(own[key])} ${unit}`,
    peer: `The other build: ${other ? `${figure(other[key])} ${unit}` : 'not run'}`,
    ratio: other && own[key] / other[key],
  });
  return [
    rowOf('Converting `large`, in processor time', 'seconds', 's'),
    rowOf('The peak memory of that conversion', 'megabytes', 'MB'),
  ];
}

function convertWith(cli: string, home: string): { seconds: number; megabytes: number } {
  console.error(`Converting with ${cli}`);
  const output = execFileSync(
    process.execPath,
    ['--import', PRINT_USAGE, cli, 'models', 'fetch', 'large', '--offline'],
    {
      env: { ...process.env, UNDERTONE_HOME: home },
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output) as NodeJS.ResourceUsage;
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

/** Lends a store with links to `large` and no graph. It is below `parent`, since the system's temporary folder may be in memory. */
async function withUnconverted<T>(store: ModelStore, parent: string, work: (home: string) => T): Promise<T> {
  await mkdir(parent, { recursive: true });
  const home = await mkdtemp(join(parent, 'conversion-'));
  try {
    const folder = new ModelStore({ home }).backboneFolder('large');
    await mkdir(folder, { recursive: true });
    for (const { name } of store.describe('large').files) {
      const [source, target] = [join(store.backboneFolder('large'), name), join(folder, name)];
      // A hard link cannot cross disks, and a symbolic one needs a privilege on Windows.
      await link(source, target).catch(() => symlink(source, target));
    }
    return work(home);
  } finally {
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
