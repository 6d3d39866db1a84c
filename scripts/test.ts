// Usage: npm test | npm run test:{fast,model,faults,installs} [-- VITEST_ARGUMENTS] | npm run test:editor [-- TITLE_PATTERN]
import { constants } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '../src/base/errors';
import type { Tally } from '../test/editor/harness/contract';
import { runEditorSuite } from '../test/editor/harness/editor-suite';
import { buildBundles } from './steps/bundles';
import { ROOT, TEST_CACHE } from './steps/paths';
import { main } from './steps/programs';
import { fetchModels } from './steps/models';
import { runTiers } from './steps/vitest';

const [tier = 'all', ...args] = process.argv.slice(2);

/** A step that cannot run counts as one failure. */
function countAsFailure(error: unknown): Tally {
  console.error(causeOf(error));
  return { passed: 0, failed: 1 };
}

/**
 * The editor suite often leaves a core idle, so the model tier runs beside it and gives way to it. The other two tiers
 * have tests with deadlines, so they do not compete with it.
 */
async function runEveryTier(): Promise<Tally[]> {
  const vitestArgs = args.length > 0 ? ['--passWithNoTests', ...args] : [];
  const first = await runTiers(['fast', 'faults'], vitestArgs).catch(countAsFailure);
  const model = runTiers(['model'], vitestArgs, constants.priority.PRIORITY_BELOW_NORMAL).catch(countAsFailure);
  const editor = runEditorSuite(ROOT, process.env.GREP, model).catch(countAsFailure);
  return [first, await model, await editor];
}

async function runAskedTiers(): Promise<Tally[]> {
  if (tier !== 'fast') {
    await buildBundles();
    await fetchModels('small', 'themes');
  }
  if (tier === 'all') return runEveryTier();
  return [await (tier === 'editor' ? runEditorSuite(ROOT, args[0] ?? process.env.GREP) : runTiers([tier], args))];
}

main(async () => {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  // A home that is named also keeps the tests out of the user's data folder.
  if (!process.env.UNDERTONE_HOME) process.env.UNDERTONE_HOME = join(TEST_CACHE, 'store');
  const tallies = await runAskedTiers().catch((error: unknown) => [countAsFailure(error)]);
  const total = (kind: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[kind], 0);
  console.log(`\n${String(total('passed'))} passed, ${String(total('failed'))} failed`);
  if (total('failed') > 0) process.exitCode = 1;
});
