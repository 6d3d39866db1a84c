import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { TEST_CACHE } from '../../../scripts/steps/paths';
import { findProgram, hasDisplay } from '../../../scripts/steps/programs';
import { causeOf } from '../../../src/base/errors';
import { EDITOR_VERSION } from './code-server-install';
import type { SuiteRun } from './editor-suite';
import { createProfile } from './profile';

/** How long the download server may stay silent. Short, so that a machine that cannot reach it soon moves on. */
const SILENCE_MS = 5000;
const EXECUTABLE = 0o755;

/** Runs the suite in desktop VS Code, downloaded on first use. */
export async function runOnDesktop(run: SuiteRun): Promise<void> {
  const headless = process.platform === 'linux' && !hasDisplay();
  if (headless && findProgram(['xvfb-run']) === undefined) {
    throw new Error('VS Code needs a display or xvfb-run (apt-get install xvfb xauth)');
  }
  const editor = await downloadAndUnzipVSCode({
    version: `1.${EDITOR_VERSION}`,
    cachePath: join(TEST_CACHE, 'vscode'),
    timeout: SILENCE_MS,
  }).catch((error: unknown) => {
    throw new Error(`VS Code could not be downloaded (${causeOf(error)})`, { cause: error });
  });
  const wrapper = join(run.folder, 'on-virtual-display');
  if (headless) await writeFile(wrapper, '#!/bin/sh\nexec xvfb-run -a "$TEST_EDITOR" "$@"\n', { mode: EXECUTABLE });
  await runTests({
    vscodeExecutablePath: headless ? wrapper : editor,
    extensionDevelopmentPath: run.developmentPath,
    extensionTestsPath: run.testsPath,
    // Inherited from another editor, ELECTRON_RUN_AS_NODE would start this one as a bare Node.
    extensionTestsEnv: { ...run.env, TEST_EDITOR: editor, ELECTRON_RUN_AS_NODE: undefined },
    launchArgs: [run.workspace, '--disable-gpu', ...(await createProfile(run.folder))],
  });
}
