/** This tier's global setup: Undertone as it would be built if its small model were the tiny backbone. */
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { FOR_NODE } from '../../scripts/steps/bundles';
import { DIST, ROOT } from '../../scripts/steps/paths';
import { writeBackbone, writeScorer } from './tiny-backbone';

const ENTRY_POINTS = {
  cli: 'src/hosts/cli/cli.ts',
  'worker-scorer': 'src/hosts/rpc/workers/scorer.ts',
  'worker-task': 'src/hosts/rpc/workers/task.ts',
};

function inPlaceOfShipped(manifest) {
  const load = () => ({ contents: JSON.stringify(manifest), loader: 'json' });
  return { name: 'manifest', setup: (bundler) => bundler.onLoad({ filter: /models[\\/]manifest\.json$/ }, load) };
}

export async function setup(project) {
  const root = mkdtempSync(join(tmpdir(), 'undertone-tiny-'));
  const [dist, backboneFolder, scorerFolder] = ['dist', 'backbone', 'models/reader'].map((path) => join(root, path));
  const manifest = writeBackbone(backboneFolder);
  const realScorerFolder = join(ROOT, 'models', 'reader');
  await writeScorer(scorerFolder, { backboneFolder, manifest, realScorerFolder, scratch: join(root, 'scratch') });
  const plugins = [inPlaceOfShipped(manifest)];
  await build({ ...FOR_NODE, absWorkingDir: ROOT, entryPoints: ENTRY_POINTS, outdir: dist, plugins });
  symlinkSync(join(DIST, 'node_modules'), join(dist, 'node_modules'), 'junction');
  project.provide('tiny', { dist, backboneFolder, scorerFolder, manifest });
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 5 });
}
