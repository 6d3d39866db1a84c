import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Tally } from '../../test/editor/harness/contract';
import { ROOT } from './paths';
import { succeeds } from './programs';

interface VitestReport {
  readonly numPassedTests: number;
  readonly numFailedTests: number;
  readonly testResults: readonly { status: string; assertionResults: readonly { status: string }[] }[];
}

/** Runs some tiers with vitest's `args`. A file that fails outside its tests, by not loading for example, counts as one failure. */
export async function runTiers(tiers: readonly string[], args: readonly string[], priority?: number): Promise<Tally> {
  const path = join(ROOT, 'out', `vitest-${String(process.pid)}.json`);
  await mkdir(dirname(path), { recursive: true });
  const vitest = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${path}`];
  const projects = tiers.map((tier) => `--project=${tier}`);
  const succeeded = await succeeds(process.execPath, [vitest, 'run', ...projects, ...reporters, ...args], { priority });
  const report = JSON.parse(await readFile(path, 'utf8')) as VitestReport;
  await rm(path);
  const brokenFiles = report.testResults.filter(
    (file) => file.status === 'failed' && file.assertionResults.every((test) => test.status !== 'failed'),
  );
  const failed = report.numFailedTests + brokenFiles.length;
  return { passed: report.numPassedTests, failed: Math.max(failed, succeeded ? 0 : 1) };
}
