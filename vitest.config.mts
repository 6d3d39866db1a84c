import { availableParallelism, homedir } from 'node:os';
import { join, normalize } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

/** The source finds its workers and models relative to its bundles, also when a test runs it unbundled. */
const asIfInDist: Plugin = {
  name: 'as-if-in-dist',
  transform: (code, id) =>
    normalize(id).startsWith(join(import.meta.dirname, 'src')) && code.includes('__dirname')
      ? { code: code.replaceAll('__dirname', JSON.stringify(join(import.meta.dirname, 'dist'))), map: null }
      : undefined,
};

const tier = (name: string, options = {}) => ({
  extends: true as const,
  test: { name, include: [`test/${name}/**/*.test.ts`], ...options },
});

export default defineConfig({
  plugins: [asIfInDist],
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // By default a machine with two cores would run one file at a time.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    env: {
      // The files fill the cores between them, so a command's further threads would only spin.
      UNDERTONE_THREADS: '1',
      // Also when vitest is run directly, no test sees the user's emotions or token.
      UNDERTONE_HOME: process.env.UNDERTONE_HOME || join(homedir(), '.cache', 'undertone-test', 'store'),
      HF_TOKEN: '',
      HF_HUB_OFFLINE: '',
    },
    projects: [
      tier('fast'),
      // A worker keeps its modules from file to file, and with them the models that it has loaded.
      tier('model', { isolate: false, testTimeout: 300_000 }),
      tier('faults', { globalSetup: 'test/faults/tiny-install.ts' }),
      tier('installs', { testTimeout: 900_000 }),
    ],
  },
});
