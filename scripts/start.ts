import { copyFile, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildBundles } from './steps/bundles';
import { findEditor } from './steps/installed-editor';
import { CLI, ROOT } from './steps/paths';
import { hasDisplay, main, succeeds } from './steps/programs';
import { fetchModels } from './steps/models';
import { packVsix } from './steps/vsix';

const SAMPLE = 'media/sample.md';

async function openSample(editor: string): Promise<boolean> {
  // A copy, so that trying a rewrite does not change the clone.
  const copy = join(await mkdtemp(join(tmpdir(), 'undertone-')), 'sample.md');
  await copyFile(join(ROOT, SAMPLE), copy);
  console.log(`Opening a copy of ${SAMPLE} with ${editor}`);
  return succeeds(editor, ['--new-window', `--extensionDevelopmentPath=${ROOT}`, copy]);
}

async function showInTerminal(reason: string): Promise<void> {
  console.log(`${reason}, so here is the sample in the terminal.\n\n$ node dist/cli.js analyze ${SAMPLE}`);
  if (!(await succeeds(process.execPath, [CLI, 'analyze', SAMPLE])))
    throw new Error('The sample could not be analysed.');
  console.log('\nBuilding the extension package.');
  const vsix = await packVsix();
  console.log(`\nTo install it, choose "Extensions: Install from VSIX" in VS Code, or run:\n`);
  console.log(`  code --install-extension "${vsix}"`);
}

main(async () => {
  await buildBundles();
  await fetchModels('small');
  const editor = findEditor();
  if (editor === undefined) await showInTerminal('No editor was found');
  else if (!hasDisplay()) await showInTerminal('There is no display');
  else if (!(await openSample(editor))) await showInTerminal('The editor did not start');
});
