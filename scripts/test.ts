// Usage: npm test | npm run test:unit [-- VITEST_ARGUMENTS] | npm run test:editor [-- TITLE_PATTERN]
import { join } from 'node:path';
import { causeOf } from '../src/base/errors';
import type { Tally } from '../test/editor/harness/contract';
import { runEditorSuite } from '../test/editor/harness/editor-suite';
import { buildBundles } from './steps/bundles';
import { ROOT, TEST_CACHE } from './steps/paths';
import { main } from './steps/programs';
import { fetchSmallModel } from './steps/small-model';
import { runUnitTests } from './steps/unit-tests';

const [part, ...args] = process.argv.slice(2);

/** A step that cannot run counts as one failure. */
function countAsFailure(error: unknown): Tally {
  console.error(causeOf(error));
  return { passed: 0, failed: 1 };
}

async function runParts(): Promise<Tally[]> {
  await buildBundles();
  await fetchSmallModel();
  const tallies = [];
  if (part !== 'editor') tallies.push(await runUnitTests(args).catch(countAsFailure));
  if (part !== 'unit') {
    const grep = (part === 'editor' ? args[0] : undefined) ?? process.env.GREP;
    tallies.push(await runEditorSuite(ROOT, grep).catch(countAsFailure));
  }
  return tallies;
}

main(async () => {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  if (!process.env.UNDERTONE_HOME) process.env.UNDERTONE_HOME = join(TEST_CACHE, 'store');
  const tallies = await runParts().catch((error: unknown) => [countAsFailure(error)]);
  const total = (kind: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[kind], 0);
  console.log(`\n${String(total('passed'))} passed, ${String(total('failed'))} failed`);
  if (total('failed') > 0) process.exitCode = 1;
});
